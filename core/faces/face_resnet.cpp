#include "core/faces/face_resnet.h"

#include "core/base/panel_product.h"
#include "core/faces/dlib_reader.h"

namespace semblance {
namespace {

using Maps = FaceResnet::Maps;

constexpr Index outputsOfPanel = panelWidth / 2;

FaceResnet::Convolution convolutionFrom(DlibReader& in) {
    in.skipPast("con_4");
    const Vector values = in.tensor();
    const Index outputs = in.integer();
    const auto alongBothAxes = [&] {
        in.integer();
        return in.integer();
    };
    FaceResnet::Convolution layer{
        .size = alongBothAxes(), .stride = alongBothAxes(), .padding = alongBothAxes()};
    in.skipPast("affine_");
    const Vector normalisation = in.tensor();
    const Vector gain = normalisation.head(outputs);

    // The file has outputs × inputs × taps, and then the biases.
    const Index taps = layer.size * layer.size;
    const Index inputs = (values.size() / outputs - 1) / taps;
    const Eigen::Map<const Matrix> filters(values.data(), outputs, inputs * taps);
    Matrix weights(taps * inputs, outputs);
    for (Index row = 0; row < weights.rows(); ++row) {
        weights.row(row) =
            filters.col(row % inputs * taps + row / inputs).transpose().cwiseProduct(gain);
    }
    for (Index first = 0; first < outputs; first += outputsOfPanel) {
        layer.panels.emplace_back(weights.middleCols(first, outputsOfPanel));
    }
    layer.bias = values.tail(outputs).cwiseProduct(gain) + normalisation.tail(outputs);
    return layer;
}

Maps rectified(Maps maps) {
    maps.cells = maps.cells.cwiseMax(0);
    return maps;
}

/// Folds each window of size × size cells into one, in steps of two.
template <typename Fold>
Maps pooled(const Maps& in, Index size, const Fold& fold) {
    const Index side = (in.side - size) / 2 + 1;
    Maps out{side, Matrix::Zero(side * side, in.cells.cols())};
    for (Index cell = 0; cell < side * side; ++cell) {
        const Index corner = 2 * (cell / side * in.side + cell % side);
        for (Index tap = 0; tap < size * size; ++tap) {
            out.cells.row(cell) =
                fold(out.cells.row(cell), in.cells.row(corner + tap / size * in.side + tap % size));
        }
    }
    return out;
}

/// Where one has fewer cells or channels than the other, it counts as zero.
Maps sumOfMaps(const Maps& a, const Maps& b) {
    const Index side = std::max(a.side, b.side);
    Maps sum{side, Matrix::Zero(side * side, std::max(a.cells.cols(), b.cells.cols()))};
    for (const Maps* term : {&a, &b}) {
        for (Index y = 0; y < term->side; ++y) {
            sum.cells.block(y * side, 0, term->side, term->cells.cols()) +=
                term->cells.middleRows(y * term->side, term->side);
        }
    }
    return sum;
}

} // namespace

Maps FaceResnet::Convolution::operator()(const Maps& in) const {
    const Index channels = in.cells.cols();
    const Index across = (in.side + 2 * padding - size) / stride + 1;
    const Index depth = size * size * channels;
    Maps out{across, Matrix(across * across, bias.size())};
    // So few windows stay in the cache while the panels pass over them.
    constexpr Index windowsAtOnce = 72;
    for (Index start = 0; start < out.cells.rows(); start += windowsAtOnce) {
        Matrix windows = Matrix::Zero(std::min(windowsAtOnce, out.cells.rows() - start), depth);
        for (Index row = 0; row < windows.rows(); ++row) {
            const Index top = (start + row) / across * stride - padding;
            const Index left = (start + row) % across * stride - padding;
            const Index first = std::max<Index>(left, 0);
            const Index count = std::min(left + size, in.side) - first;
            for (Index y = std::max<Index>(top, 0); y < std::min(top + size, in.side); ++y) {
                std::copy_n(&in.cells(y * in.side + first, 0), count * channels,
                            &windows(row, ((y - top) * size + first - left) * channels));
            }
        }
        for (Index panel = 0; panel < std::ssize(panels); ++panel) {
            multiplyPanel({.rows = windows.rows(),
                           .depth = depth,
                           .width = outputsOfPanel,
                           .left = windows.data(),
                           .leftRowStride = depth,
                           .panel = panels[panel].data(),
                           .panelStride = outputsOfPanel,
                           .out = &out.cells(start, panel * outputsOfPanel),
                           .outStride = bias.size(),
                           .start = &bias[panel * outputsOfPanel]});
        }
    }
    return out;
}

FaceResnet::FaceResnet(ByteView published) : meanColour_(Image::channels) {
    constexpr int blockCount = 14;
    DlibReader in(published);
    in.skipPast("input_rgb_image_sized");
    for (float& mean : meanColour_) {
        mean = in.real();
    }
    stem_ = convolutionFrom(in);
    blocks_.resize(blockCount);
    for (auto& [first, second] : blocks_) {
        first = convolutionFrom(in);
        second = convolutionFrom(in);
    }
    in.skipPast("fc_2");
    const Index outputs = in.integer();
    const Index inputs = in.integer();
    projection_ = in.tensor().head(inputs * outputs).reshaped<Eigen::RowMajor>(inputs, outputs);
}

Vector FaceResnet::operator()(const Image& chip) const {
    if (chip.size != Size{side, side}) {
        throw std::logic_error("the face is not cut to the network's size");
    }
    const Eigen::Map<const MatrixOf<std::uint8_t>> pixels(chip.pixels.data(), Index{side} * side,
                                                          Image::channels);
    Maps maps{side, (pixels.cast<float>().rowwise() - meanColour_) / 256};
    // The maximum starts from zero, so it rectifies too.
    maps = pooled(stem_(maps), 3,
                  [](const auto& most, const auto& cell) { return most.cwiseMax(cell); });
    for (const auto& [first, second] : blocks_) {
        const Maps residual = second(rectified(first(maps)));
        if (first.stride == 2) {
            maps =
                pooled(maps, 2, [](const auto& sum, const auto& cell) { return sum + cell / 4; });
        }
        // Equation 1 of He and others, with their shortcut A.
        maps = rectified(sumOfMaps(residual, maps));
    }
    return Vector(maps.cells.colwise().mean()) * projection_;
}

} // namespace semblance
