#include "core/media/decoders.h"

#include <bit>
#include <memory>
#include <turbojpeg.h>

namespace semblance {

std::optional<Image> decodeShrunkJpeg(ByteView file, Size stored, Size size) {
    // Scaling by the DCT is a box filter, so some of the shrinking is left to averaging.
    constexpr double margin = 1.25;
    const double room =
        std::min(1.0 * stored.width / size.width, 1.0 * stored.height / size.height) / margin;
    if (room < 2) {
        return std::nullopt;
    }
    const tjscalingfactor scale{
        1, static_cast<int>(std::bit_floor(static_cast<unsigned>(std::min(room, 8.0))))};
    Image scaled({TJSCALED(stored.width, scale), TJSCALED(stored.height, scale)});
    const std::unique_ptr<void, int (*)(tjhandle)> codec(tjInitDecompress(), tjDestroy);
    if (tjDecompress2(codec.get(), file.data(), file.size(), scaled.pixels.data(),
                      scaled.size.width, 0, scaled.size.height, TJPF_RGB,
                      TJFLAG_STOPONWARNING | TJFLAG_LIMITSCANS) != 0) {
        return std::nullopt;
    }
    return resized(scaled, size);
}

} // namespace semblance
