#include "core/nn/dense_layer.h"

#include "core/base/parallel.h"

namespace semblance {

DenseLayer::DenseLayer(const Tensors& tensors, const std::string& name,
                       std::optional<Gelu> activation)
    : strips_(tensors.view<std::int8_t>(name + ".strips")),
      terms_(tensors.view<float>(name + ".terms")),
      gain_(tensors.has(name + ".gain") ? tensors.view<float>(name + ".gain")
                                        : std::span<const float>()),
      run_(static_cast<SumRun>(tensors.view<std::int8_t>(name + ".run").front())),
      activation_(activation) {}

Matrix DenseLayer::operator()(const MatrixView& rows) const {
    Matrix result(rows.rows(), outputs());
    multiply(rows, result, false);
    return result;
}

ByteScale DenseLayer::quantise(std::span<const float> row, Vector& scratch,
                               std::uint8_t* out) const {
    if (activation_) {
        activateRow(row, *activation_, scratch.data());
    } else if (!gain_.empty()) {
        standardiseRow(row, gain_.data(), scratch.data());
    } else if (std::ssize(row) == scratch.size()) {
        return quantiseRow(row, scratch.data(), out);
    } else {
        std::ranges::copy(row, scratch.data());
    }
    scratch.tail(scratch.size() - std::ssize(row)).setZero();
    return quantiseRow(elements(scratch), scratch.data(), out);
}

void DenseLayer::multiply(const MatrixView& rows, Matrix& out, bool accumulates) const {
    constexpr Index rowsAtOnce = 16;
    constexpr Index panelsAtOnce = 6;
    if (rows.cols() > depth() || out.rows() != rows.rows() || out.cols() != outputs()) {
        throw std::logic_error("the input does not fit the dense layer");
    }
    MatrixOf<std::uint8_t> bytes(rows.rows(), depth());
    std::vector<ByteScale> scales(rows.rows());
    parallelPieces(rows.rows(), rowsAtOnce, [&](Index first, Index count) {
        Vector scratch(depth());
        for (Index row = first; row < first + count; ++row) {
            scales[row] = quantise(rowElements(rows, row), scratch, bytes.row(row).data());
        }
    });

    const Index panels = outputs() / bytePanelWidth;
    const auto panelAt = [&](Index panel) {
        return &strips_[std::min(panel, panels - 1) * bytePanelWidth * depth()];
    };
    parallelPieces(panels, panelsAtOnce, [&](Index first, Index count) {
        for (Index panel = first; panel < first + count; ++panel) {
            multiplyBytes({.rows = rows.rows(),
                           .depth = depth(),
                           .left = bytes.data(),
                           .scales = scales.data(),
                           .panel = panelAt(panel),
                           .nextPanel = panelAt(panel + 1),
                           .terms = &terms_[3 * panel * bytePanelWidth],
                           .out = &out(0, panel * bytePanelWidth),
                           .outStride = out.cols(),
                           .accumulates = accumulates,
                           .run = run_});
        }
    });
}

} // namespace semblance
