#pragma once

#include "core/media/decode.h"
#include "core/media/opencv_view.h"

#include <opencv2/core.hpp>
#include <vips/vips8>

namespace semblance::test {

/// Smooth, so that lossy formats keep it well, and with no symmetry.
[[nodiscard]] inline Image gradient(Size size = {96, 64}) {
    Image image(size);
    for (int y = 0; y < size.height; ++y) {
        for (int x = 0; x < size.width; ++x) {
            image.at(x, y)[0] = static_cast<std::uint8_t>(70 + 120 * x / size.width);
            image.at(x, y)[1] = static_cast<std::uint8_t>(70 + 120 * y / size.height);
            image.at(x, y)[2] = 100;
        }
    }
    return image;
}

[[nodiscard]] inline vips::VImage asVips(const Image& image) {
    vips_init("tests");
    return vips::VImage(vips_image_new_from_memory_copy(image.pixels.data(), image.pixels.size(),
                                                        image.size.width, image.size.height, 3,
                                                        VIPS_FORMAT_UCHAR))
        .copy(vips::VImage::option()->set("interpretation", VIPS_INTERPRETATION_sRGB));
}

/// `format` is such as ".jpg[Q=95]".
[[nodiscard]] inline Bytes saved(const vips::VImage& picture, const char* format) {
    void* data = nullptr;
    std::size_t size = 0;
    picture.write_to_buffer(format, &data, &size);
    const std::unique_ptr<std::uint8_t, void (*)(void*)> owner(static_cast<std::uint8_t*>(data),
                                                               g_free);
    return {owner.get(), owner.get() + size};
}

[[nodiscard]] inline DecodedPhoto decodeWhole(ByteView file) {
    return decodePhoto(file, std::identity());
}

/// The mean difference of a channel, from 0 to 255; infinite if the sizes differ.
[[nodiscard]] inline double meanGap(const Image& a, const Image& b) {
    return a.size == b.size
               ? cv::norm(asMat(a), asMat(b), cv::NORM_L1) / static_cast<double>(a.pixels.size())
               : std::numeric_limits<double>::infinity();
}

} // namespace semblance::test
