#include "core/hashing/projection.h"

#include "core/base/blob.h"
#include "core/base/principal_axes.h"
#include "core/base/products.h"
#include "core/base/rows.h"
#include "core/base/translate.h"

namespace semblance {

Projection Projection::principal(const Matrix& rows, Index count, Random& random, Job& job) {
    const Vector mean = meanRow(rows);
    Matrix axes = principalAxes(centredOn(rows, mean), count, random, job).axes;
    if (axes.rows() == 0) {
        throw Error(translate("the photos are all alike, so no codes can be learned from them"));
    }
    return {mean, std::move(axes)};
}

Projection Projection::fromBlob(ByteView blob) {
    BlobReader in(blob);
    Projection projection{in.matrix<Vector>(), in.matrix<Matrix>()};
    BlobReader::require(projection.axes.size() > 0 &&
                        projection.axes.cols() == projection.mean.size());
    return projection;
}

Bytes Projection::toBlob() const {
    BlobWriter out;
    out.matrix(mean);
    out.matrix(axes);
    return out.take();
}

Matrix Projection::operator()(const MatrixView& rows) const {
    return rowProducts(centredOn(rows, mean), axes);
}

Matrix normalMatrix(Index rows, Index cols, Random& random) {
    Matrix values(rows, cols);
    std::ranges::generate(elements(values), [&random] { return random.normal(); });
    return values;
}

} // namespace semblance
