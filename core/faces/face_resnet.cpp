#include "core/faces/face_resnet.h"

#include "core/base/products.h"
#include "core/faces/dlib_reader.h"

namespace semblance {
namespace {

using Maps = FaceResnet::Maps;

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
    layer.weights.resize(taps * inputs, outputs);
    for (Index row = 0; row < layer.weights.rows(); ++row) {
        layer.weights.row(row) =
            filters.col(row % inputs * taps + row / inputs).transpose().cwiseProduct(gain);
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
    Matrix windows = Matrix::Zero(across * across, weights.rows());
    for (Index cell = 0; cell < windows.rows(); ++cell) {
        const Index top = cell / across * stride - padding;
        const Index left = cell % across * stride - padding;
        const Index first = std::max<Index>(left, 0);
        const Index count = std::min(left + size, in.side) - first;
        for (Index y = std::max<Index>(top, 0); y < std::min(top + size, in.side); ++y) {
            std::copy_n(&in.cells(y * in.side + first, 0), count * channels,
                        &windows(cell, ((y - top) * size + first - left) * channels));
        }
    }
    Maps out{across, product(windows, weights)};
    out.cells.rowwise() += bias;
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
    return product(maps.cells.colwise().mean(), projection_);
}

} // namespace semblance
