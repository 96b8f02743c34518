#include "core/base/error.h"
#include "core/media/decoders.h"

#include <fmt/core.h>
#include <stb/stb_image.h>

#include <cstdlib>
#include <memory>

namespace semblance {

// libvips reads BMP only through ImageMagick, which is kept away from untrusted files.
DecodedPhoto decodeBmp(ByteView file, const SizeChoice& chooseSize) {
    const auto length = static_cast<int>(file.size());
    Size size;
    if (stbi_info_from_memory(file.data(), length, &size.width, &size.height, nullptr) != 0) {
        checkPixelLimit({size.width, std::abs(size.height)});
        // stb would make up the missing pixels, however many the header claims.
        if (std::int64_t{size.width} * std::abs(size.height) / 8 > length) {
            throw Error("the BMP cannot be read (it ends early)");
        }
    }
    const std::unique_ptr<stbi_uc, void (*)(void*)> rgba(
        stbi_load_from_memory(file.data(), length, &size.width, &size.height, nullptr, 4),
        stbi_image_free);
    if (!rgba || size.width < 1 || size.height < 1) {
        throw Error(fmt::format("the BMP cannot be read ({})",
                                rgba ? "it has no pixels" : stbi_failure_reason()));
    }
    Image image(size);
    const stbi_uc* from = rgba.get();
    for (auto to = image.pixels.begin(); to != image.pixels.end(); from += 4) {
        for (int channel = 0; channel < Image::channels; ++channel) {
            *to++ = static_cast<std::uint8_t>(255 - (255 - from[channel]) * from[3] / 255);
        }
    }
    return {.image = resized(image, chooseSize(size)), .facts = {.size = size}};
}

} // namespace semblance
