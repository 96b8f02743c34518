#include "core/nn/dense_layer.h"

#include "core/base/panel_product.h"
#include "core/base/parallel.h"

#include <stdexcept>

namespace semblance {

DenseLayer::DenseLayer(const Matrix& weights, const Vector& bias)
    : outputs_(weights.rows()),
      panels_(Matrix::Zero((outputs_ + panelWidth - 1) / panelWidth,
                           (1 + weights.cols()) * panelWidth)) {
    for (Index output = 0; output < outputs_; ++output) {
        Eigen::Map<Matrix> panel(panels_.row(output / panelWidth).data(), 1 + weights.cols(),
                                 panelWidth);
        panel.col(output % panelWidth) << bias[output], weights.row(output).transpose();
    }
}

Matrix DenseLayer::operator()(const MatrixView& rows) const {
    if ((1 + rows.cols()) * panelWidth != panels_.cols()) {
        throw std::logic_error("the input does not fit the dense layer");
    }
    Matrix result(rows.rows(), panels_.rows() * panelWidth);
    parallelFor(panels_.rows(), [&](Index panel) {
        multiplyPanel({.rows = rows.rows(),
                       .depth = rows.cols(),
                       .left = rows.data(),
                       .leftRowStride = rows.outerStride(),
                       .panel = &panels_(panel, panelWidth),
                       .out = &result(0, panel * panelWidth),
                       .outStride = result.cols(),
                       .start = &panels_(panel, 0)});
    });
    result.conservativeResize(Eigen::NoChange, outputs_);
    return result;
}

} // namespace semblance
