#include "core/nn/float_layer.h"

#include "core/base/panel_product.h"

#include <array>

namespace semblance {

FloatLayer::FloatLayer(const OnnxLayer& layer, Then then)
    : outputs_(layer.weights.rows()), then_(then) {
    Index first = 0;
    while (first < outputs_) {
        const Index left = outputs_ - first;
        Index width = panelWidth;
        while (width > panelWidth / 4 && width - panelWidth / 4 >= left) {
            width /= 2;
        }
        const Index used = std::min(width, left);
        panels_.emplace_back(Matrix::Zero(layer.weights.cols(), width)).leftCols(used) =
            layer.weights.middleRows(first, used).transpose();
        first += width;
    }
    bias_.setZero(first).head(outputs_) = layer.bias;
}

Matrix FloatLayer::operator()(const MatrixView& rows) const {
    Matrix out(rows.rows(), outputs_);
    apply(std::array{rows.data()}, rows.rows(), rows.outerStride(), out.data());
    return out;
}

void FloatLayer::apply(std::span<const float* const> parts, Index count, Index stride,
                       float* out) const {
    // So few rows stay in the cache while the panels pass over them.
    constexpr Index rowsAtOnce = 48;
    const Index depth = panels_.front().rows() / std::ssize(parts);
    const bool isDirect = then_ == Then::Nothing && bias_.size() == outputs_;
    const float floor = then_ == Then::Rectify ? 0 : std::numeric_limits<float>::lowest();
    Matrix padded(isDirect ? 0 : rowsAtOnce, bias_.size());
    for (Index first = 0; first < count; first += rowsAtOnce) {
        const Index rows = std::min(rowsAtOnce, count - first);
        float* sums = isDirect ? out + first * outputs_ : padded.data();
        Index column = 0;
        for (const Matrix& panel : panels_) {
            for (Index part = 0; part < std::ssize(parts); ++part) {
                multiplyPanel({.rows = rows,
                               .depth = depth,
                               .width = panel.cols(),
                               .left = parts[part] + first * stride,
                               .leftRowStride = stride,
                               .panel = panel.row(part * depth).data(),
                               .panelStride = panel.cols(),
                               .out = sums + column,
                               .outStride = bias_.size(),
                               .start = (part == 0 ? bias_.data() : sums) + column,
                               .startStride = part == 0 ? 0 : bias_.size()});
            }
            column += panel.cols();
        }
        if (!isDirect) {
            Matrix::Map(out + first * outputs_, rows, outputs_) =
                padded.topLeftCorner(rows, outputs_).cwiseMax(floor);
        }
    }
}

} // namespace semblance
