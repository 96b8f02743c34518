#include "core/base/products.h"

#include "core/base/parallel.h"

#include <cblas.h>

#include <algorithm>
#include <mutex>

namespace semblance {
namespace {

/// A matrix as it enters a product.
struct Factor {
    const MatrixView* matrix;
    bool transposed;

    [[nodiscard]] Index rows() const { return transposed ? matrix->cols() : matrix->rows(); }
    [[nodiscard]] Index cols() const { return transposed ? matrix->rows() : matrix->cols(); }
    [[nodiscard]] int stride() const { return static_cast<int>(matrix->outerStride()); }
    [[nodiscard]] CBLAS_TRANSPOSE order() const { return transposed ? CblasTrans : CblasNoTrans; }
    [[nodiscard]] const float* at(Index row, Index col) const {
        return matrix->data() + (transposed ? col * stride() + row : row * stride() + col);
    }
};

/// An even number of equal pieces, large enough for OpenBLAS to run at its full rate.
Index pieceSize(Index length, Index operations) {
    constexpr Index worthSplitting = 500'000;
    if (operations < worthSplitting) {
        return length;
    }
    const Index pieces = 2 * ((length + 511) / 512);
    return (length + 8 * pieces - 1) / (8 * pieces) * 8;
}

Matrix multiply(Factor a, Factor b) {
    static std::once_flag threadsLimited;
    std::call_once(threadsLimited, openblas_set_num_threads, 1);

    if (a.cols() != b.rows()) {
        throw std::logic_error("the factors of a matrix product do not fit");
    }
    const Index operations = a.rows() * a.cols() * b.cols();
    if (operations == 0) {
        return Matrix::Zero(a.rows(), b.cols());
    }
    Matrix result(a.rows(), b.cols());
    const auto fill = [&](Index row, Index rows, Index col, Index cols) {
        cblas_sgemm(CblasRowMajor, a.order(), b.order(), static_cast<int>(rows),
                    static_cast<int>(cols), static_cast<int>(a.cols()), 1, a.at(row, 0), a.stride(),
                    b.at(0, col), b.stride(), 0, &result(row, col), static_cast<int>(b.cols()));
    };
    if (a.rows() >= b.cols()) {
        parallelPieces(a.rows(), pieceSize(a.rows(), operations),
                       [&](Index first, Index size) { fill(first, size, 0, b.cols()); });
    } else {
        parallelPieces(b.cols(), pieceSize(b.cols(), operations),
                       [&](Index first, Index size) { fill(0, a.rows(), first, size); });
    }
    return result;
}

} // namespace

Matrix product(const MatrixView& a, const MatrixView& b) {
    return multiply({&a, false}, {&b, false});
}

Matrix rowProducts(const MatrixView& a, const MatrixView& b) {
    return multiply({&a, false}, {&b, true});
}

Matrix columnProducts(const MatrixView& a, const MatrixView& b) {
    return multiply({&a, true}, {&b, false});
}

} // namespace semblance
