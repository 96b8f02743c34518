#include "core/faces/face_resnet.h"

#include "core/base/products.h"
#include "core/faces/dlib_reader.h"

namespace semblance {
namespace {

/// Near the mean colour, so that the rounding of the weights meets small values.
constexpr ByteScale scaleOfPixels{.lowest = -115.0F / 256, .step = 1.0F / 256};

/// With the batch normalisation that follows it taken in, and any `shift` of each input channel.
ByteConvolution convolutionFrom(DlibReader& in, const Vector& shift = {}) {
    in.skipPast("con_4");
    const Vector values = in.tensor();
    const Index outputs = in.integer();
    const auto alongBothAxes = [&] {
        in.integer();
        return in.integer();
    };
    const ByteConvolution::Window window{
        .size = alongBothAxes(), .stride = alongBothAxes(), .padding = alongBothAxes()};
    in.skipPast("affine_");
    const Vector normalisation = in.tensor();

    // The file has outputs × inputs × taps, and then the biases.
    const Index taps = window.size * window.size;
    const Index inputs = (values.size() / outputs - 1) / taps;
    Matrix weights(outputs, taps * inputs);
    Vector bias = values.tail(outputs).cwiseProduct(normalisation.head(outputs)) +
                  normalisation.tail(outputs);
    for (Index output = 0; output < outputs; ++output) {
        auto filter = Matrix::Map(weights.row(output).data(), taps, inputs);
        filter = normalisation[output] *
                 Matrix::Map(&values[output * inputs * taps], inputs, taps).transpose();
        if (shift.size() > 0) {
            bias[output] += filter.colwise().sum().dot(shift);
        }
    }
    return {window, weights, bias};
}

/// The greatest of each 3 × 3 cells, in steps of two, and at least zero.
FeatureMaps rectifiedMaximum(const FeatureMaps& in) {
    FeatureMaps out((in.width - 1) / 2, (in.height - 1) / 2, in.channels());
    const auto line = [&](Index y) { return in.cells.middleRows(y * in.width, in.width); };
    Matrix most;
    for (Index y = 0; y < out.height; ++y) {
        most = line(2 * y).cwiseMax(line(2 * y + 1)).cwiseMax(line(2 * y + 2)).cwiseMax(0);
        for (Index x = 0; x < out.width; ++x) {
            out.at(x, y) =
                most.row(2 * x).cwiseMax(most.row(2 * x + 1)).cwiseMax(most.row(2 * x + 2));
        }
    }
    return out;
}

/// The input of a block that halves its maps, averaged over 2 × 2 cells, plus its residual. That
/// may have fewer cells and more channels. What either lacks counts as zero.
FeatureMaps halvedSum(const FeatureMaps& in, const FeatureMaps& residual) {
    FeatureMaps sum(in.width / 2, in.height / 2, residual.channels());
    sum.cells.setZero();
    for (Index y = 0; y < sum.height; ++y) {
        for (Index x = 0; x < sum.width; ++x) {
            sum.at(x, y).head(in.channels()) =
                (in.at(2 * x, 2 * y) + in.at(2 * x + 1, 2 * y) + in.at(2 * x, 2 * y + 1) +
                 in.at(2 * x + 1, 2 * y + 1)) /
                4;
            if (x < residual.width && y < residual.height) {
                sum.at(x, y) += residual.at(x, y);
            }
        }
    }
    return sum;
}

} // namespace

FaceResnet::FaceResnet(ByteView published) {
    constexpr std::size_t convolutions = 29;
    DlibReader in(published);
    // It was trained on (pixel − mean) / 256.
    in.skipPast("input_rgb_image_sized");
    Vector shift(Image::channels);
    for (float& value : shift) {
        value = -in.real() * scaleOfPixels.step - scaleOfPixels.lowest;
    }
    layers_.push_back(convolutionFrom(in, shift));
    while (layers_.size() < convolutions) {
        layers_.push_back(convolutionFrom(in));
    }
    in.skipPast("fc_2");
    const Index outputs = in.integer();
    const Index inputs = in.integer();
    projection_ = Matrix::Map(in.tensor().data(), inputs, outputs);
}

Vector FaceResnet::operator()(const Image& chip) const {
    if (chip.size != Size{side, side}) {
        throw std::logic_error("the face is not cut to the network's size");
    }
    FeatureMaps maps = rectifiedMaximum(layers_.front()(chip, scaleOfPixels));
    for (std::size_t i = 1; i < layers_.size(); i += 2) {
        // Equation 1 of He and others, with their shortcut A.
        const FeatureMaps residual = layers_[i + 1](layers_[i](maps));
        if (layers_[i].stride() == 2) {
            maps = halvedSum(maps, residual);
        } else {
            maps.cells += residual.cells;
        }
        maps.cells = maps.cells.cwiseMax(0);
    }
    return product(maps.cells.colwise().mean(), projection_);
}

} // namespace semblance
