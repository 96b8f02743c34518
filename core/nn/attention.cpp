#include "core/nn/attention.h"

#include "core/base/parallel.h"
#include "core/nn/head_kernel.h"

namespace semblance {
namespace {

/// Each head's columns, at the start of `to` columns that are otherwise zero.
Matrix withHeadsOfWidth(const MatrixView& rows, Index heads, Index to) {
    const Index from = rows.cols() / heads;
    Matrix result = Matrix::Zero(rows.rows(), heads * to);
    for (Index head = 0; head < heads; ++head) {
        result.middleCols(head * to, std::min(from, to)) =
            rows.middleCols(head * from, std::min(from, to));
    }
    return result;
}

Matrix attendWithWholeHeads(const MatrixView& queries, const MatrixView& keysAndValues,
                            Index heads) {
    Matrix result(queries.rows(), queries.cols());
    parallelFor(heads, [&](Index head) {
        const Index first = head * headWidth;
        attendWithOneHead({.queryCount = queries.rows(),
                           .keyCount = keysAndValues.rows(),
                           .queries = queries.data() + first,
                           .queryStride = queries.outerStride(),
                           .keys = keysAndValues.data() + first,
                           .values = keysAndValues.data() + queries.cols() + first,
                           .keyStride = keysAndValues.outerStride(),
                           .out = result.data() + first,
                           .outStride = result.cols()});
    });
    return result;
}

} // namespace

Matrix attend(const MatrixView& queries, const MatrixView& keysAndValues, Index heads) {
    const Index size = queries.cols() / heads;
    if (size > headWidth || keysAndValues.cols() != 2 * queries.cols()) {
        throw std::logic_error("the heads do not fit the attention");
    }
    if (size == headWidth) {
        return attendWithWholeHeads(queries, keysAndValues, heads);
    }
    return withHeadsOfWidth(
        attendWithWholeHeads(withHeadsOfWidth(queries, heads, headWidth),
                             withHeadsOfWidth(keysAndValues, 2 * heads, headWidth), heads),
        heads, size);
}

} // namespace semblance
