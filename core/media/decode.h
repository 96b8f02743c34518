#pragma once

#include "core/media/image.h"

#include <functional>
#include <optional>

namespace semblance {

inline constexpr std::int64_t maxPhotoPixels = 500'000'000;
inline constexpr std::uintmax_t maxPhotoBytes = 1'000'000'000;

/// What a file says about its photo.
struct PhotoFacts {
    /// Upright, in pixels.
    Size size;
    /// The camera's clock, in seconds since 1970, read as if it were UTC.
    std::optional<std::int64_t> taken;
    /// The file ends early; the rest of the picture is filled in.
    bool truncated = false;
};

struct DecodedPhoto {
    Image image;
    PhotoFacts facts;
};

/// Given a photo's upright size, the size to decode it at.
using SizeChoice = std::function<Size(Size)>;

/// Decodes any supported format, told by its content, applying orientation, colour profile and a
/// white background. Throws Error with the cause alone.
[[nodiscard]] DecodedPhoto decodePhoto(ByteView file, const SizeChoice& chooseSize);

/// Whether decodePhoto() gets by without holding the picture at its full size.
[[nodiscard]] bool decodesInStrips(ByteView file);

} // namespace semblance
