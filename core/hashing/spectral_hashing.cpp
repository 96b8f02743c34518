#include "core/base/order.h"
#include "core/hashing/baselines.h"

#include <numbers>

namespace semblance {

// Along each principal axis the data is taken to be uniform. The Laplacian's eigenfunctions are
// then cosines, and each bit is the sign of one of the slowest.
Hasher fitSpectralHashing(const Matrix& data, Index bits, Random& random, Job& job) {
    const Projection principal = Projection::principal(data, bits, random, job);
    const Matrix points = principal(data);
    const Vector lowest = points.colwise().minCoeff();
    const Vector ranges = points.colwise().maxCoeff() - lowest;
    // Modes × axes.
    const Matrix frequencies = Column::LinSpaced(bits, 1, static_cast<float>(bits)) *
                               (std::numbers::pi_v<float> * ranges.cwiseInverse());
    const auto slowest = firstInOrder(frequencies.size(), bits, [&](Index a, Index b) {
        return std::pair(frequencies(a), a) < std::pair(frequencies(b), b);
    });
    return [=](const MatrixView& rows) {
        const Matrix offsets = principal(rows).rowwise() - lowest;
        Matrix values(rows.rows(), bits);
        for (Index bit = 0; const Index mode : slowest) {
            values.col(bit++) =
                (frequencies(mode) * offsets.col(mode % offsets.cols())).array().cos();
        }
        return values;
    };
}

} // namespace semblance
