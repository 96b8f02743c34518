#include "core/base/products.h"

#include "core/base/panel_product.h"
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

/// Whether multiplyByPanels() is the quicker. A deeper panel would not stay in the cache.
bool suitsPanels(Factor a, Factor b) {
    constexpr Index deepest = 2048;
    return !b.transposed && (b.cols() % panelWidth == 0 || b.cols() == panelWidth / 2) &&
           b.rows() <= deepest && a.rows() >= 32 && hasWideVectors();
}

Matrix multiplyByPanels(Factor a, Factor b) {
    Matrix result(a.rows(), b.cols());
    const Index width = std::min(panelWidth, b.cols());
    const Index panels = b.cols() / width;
    // The pieces must be even in number, or one of two cores would wait.
    const Index height = panels % 2 == 0 && a.rows() <= 256
                             ? a.rows()
                             : pieceSize(a.rows(), result.size() * a.cols());
    parallelFor((a.rows() + height - 1) / height * panels, [&](Index piece) {
        const Index row = piece / panels * height;
        const Index col = piece % panels * width;
        multiplyPanel({.rows = std::min(height, a.rows() - row),
                       .depth = a.cols(),
                       .width = width,
                       .left = a.at(row, 0),
                       .leftRowStride = a.transposed ? 1 : a.stride(),
                       .leftColumnStride = a.transposed ? a.stride() : 1,
                       .panel = b.at(0, col),
                       .panelStride = b.stride(),
                       .out = &result(row, col),
                       .outStride = b.cols()});
    });
    return result;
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
    if (suitsPanels(a, b)) {
        return multiplyByPanels(a, b);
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
    // A batch, or half of one, is small enough to turn, and then it is a panel.
    if ((a.rows() == panelWidth || a.rows() == panelWidth / 2) && hasWideVectors()) {
        return product(b, Matrix(a.transpose())).transpose();
    }
    return multiply({&a, false}, {&b, true});
}

Matrix columnProducts(const MatrixView& a, const MatrixView& b) {
    return multiply({&a, true}, {&b, false});
}

} // namespace semblance
