#include "core/writing/text_box.h"

#include "core/media/opencv_view.h"

#include <opencv2/imgproc.hpp>

namespace semblance {

bool TextBox::contains(TextPoint point) const {
    const TextPoint place = placeOf(point);
    return 2 * std::abs(place.real()) <= length && 2 * std::abs(place.imag()) <= height;
}

std::array<TextPoint, 4> TextBox::corners() const {
    const float along = length / 2;
    const float down = height / 2;
    return {at(-along, -down), at(along, -down), at(along, down), at(-along, down)};
}

TextBox TextBox::turned() const {
    return {middle, direction * TextPoint(0, 1), height, length};
}

TextBox TextBox::moved(Size from, Size to) const {
    const auto stretched = [&](TextPoint point) {
        return TextPoint(
            point.real() * static_cast<float>(to.width) / static_cast<float>(from.width),
            point.imag() * static_cast<float>(to.height) / static_cast<float>(from.height));
    };
    const TextPoint along = stretched(direction);
    return {stretched(middle), along / std::abs(along), length * std::abs(along),
            height * std::abs(stretched(direction * TextPoint(0, 1)))};
}

Image stripOf(const Image& picture, const TextBox& box, Size size) {
    // Large text is cut out larger and then averaged, since interpolation would skip pixels.
    constexpr int mostSamples = 4;
    const int samples =
        std::clamp(static_cast<int>(std::lround(box.height / static_cast<float>(size.height))), 1,
                   mostSamples);
    Image strip({samples * size.width, samples * size.height});
    const TextPoint across = box.direction * box.length / static_cast<float>(strip.size.width);
    const TextPoint down =
        box.direction * TextPoint(0, box.height / static_cast<float>(strip.size.height));
    // OpenCV puts a pixel's middle at whole numbers.
    const TextPoint first = box.corners()[0] + (across + down - TextPoint(1, 1)) / 2.F;
    const cv::Matx23f toPicture(across.real(), down.real(), first.real(), across.imag(),
                                down.imag(), first.imag());
    cv::warpAffine(asMat(picture), asMat(strip), toPicture, {strip.size.width, strip.size.height},
                   static_cast<int>(cv::INTER_CUBIC) | static_cast<int>(cv::WARP_INVERSE_MAP),
                   cv::BORDER_REPLICATE);
    return samples == 1 ? strip : resized(strip, size);
}

} // namespace semblance
