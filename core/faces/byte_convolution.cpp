#include "core/faces/byte_convolution.h"

#include <opencv2/core/mat.hpp>

namespace semblance {
namespace {

/// Long runs would move the vectors a fifth further from those that floats give.
constexpr SumRun runOfConvolutions = SumRun::Short;

/// With zeros up to a length that the kernel takes.
Matrix paddedFilters(const Matrix& weights) {
    constexpr auto multiple = static_cast<Index>(SumRun::Long);
    Matrix padded =
        Matrix::Zero(weights.rows(), (weights.cols() + multiple - 1) / multiple * multiple);
    padded.leftCols(weights.cols()) = weights;
    return padded;
}

} // namespace

ByteConvolution::ByteConvolution(Window window, const Matrix& weights, const Vector& bias)
    : window_(window),
      inputs_(weights.cols() / (window.size * window.size)),
      weights_(paddedFilters(weights), bias, runOfConvolutions) {}

FeatureMaps ByteConvolution::operator()(const FeatureMaps& in) const {
    const float step = std::max(in.cells.maxCoeff(), 1e-20F) / 255;
    const Index width = in.width + 2 * window_.padding;
    const Index height = in.height + 2 * window_.padding;
    Bytes bytes(width * height * inputs_);
    const cv::Size size(static_cast<int>(in.width * inputs_), static_cast<int>(in.height));
    const cv::Mat values(size, CV_32F, const_cast<float*>(in.cells.data()));
    // It rounds, and stops at zero.
    values.convertTo(
        cv::Mat(size, CV_8U, &bytes[window_.padding * (width + 1) * inputs_], width * inputs_),
        CV_8U, 1 / step);
    return convolve(bytes.data(), width, height, {.step = step});
}

FeatureMaps ByteConvolution::operator()(const Image& picture, ByteScale scale) const {
    return convolve(picture.pixels.data(), picture.size.width, picture.size.height, scale);
}

FeatureMaps ByteConvolution::convolve(const std::uint8_t* bytes, Index width, Index height,
                                      ByteScale scale) const {
    const auto [size, stride, padding] = window_;
    const Index depth = weights_.strips.cols() / stripWidth;
    const Index panels = weights_.terms.rows() / 3;
    FeatureMaps out((width - size) / stride + 1, (height - size) / stride + 1,
                    panels * bytePanelWidth);
    const auto panelAt = [&](Index panel) {
        return weights_.strips.row(panel % panels * bytePanelWidth / stripWidth).data();
    };
    // So few windows stay in the cache while the panels pass over them.
    constexpr Index windowsAtOnce = 72;
    MatrixOf<std::uint8_t> windows =
        MatrixOf<std::uint8_t>::Zero(std::min(windowsAtOnce, out.cells.rows()), depth);
    const std::vector scales(windowsAtOnce, scale);
    for (Index first = 0; first < out.cells.rows(); first += windowsAtOnce) {
        const Index count = std::min(windowsAtOnce, out.cells.rows() - first);
        for (Index i = 0; i < count; ++i) {
            const auto [y, x] = std::div(first + i, out.width);
            for (Index line = 0; line < size; ++line) {
                std::copy_n(bytes + ((y * stride + line) * width + x * stride) * inputs_,
                            size * inputs_, &windows(i, line * size * inputs_));
            }
        }
        for (Index panel = 0; panel < panels; ++panel) {
            multiplyBytes({.rows = count,
                           .depth = depth,
                           .left = windows.data(),
                           .scales = scales.data(),
                           .panel = panelAt(panel),
                           .nextPanel = panelAt(panel + 1),
                           .terms = weights_.terms.row(3 * panel).data(),
                           .out = &out.cells(first, panel * bytePanelWidth),
                           .outStride = out.channels(),
                           .run = runOfConvolutions});
        }
    }
    return out;
}

} // namespace semblance
