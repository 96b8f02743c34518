#pragma once

#include "core/media/image.h"
#include "core/media/video/video_facts.h"

#include <functional>
#include <memory>
#include <optional>

namespace semblance {

inline constexpr std::int64_t maxPhotoPixels = 500'000'000;
inline constexpr std::uintmax_t maxPhotoBytes = 1'000'000'000;

/// Raising it has libraries decode again the files that failed. Photo::hasOutdatedPicture() says
/// which others each version has changed.
inline constexpr std::uint8_t decoderVersion = 2;

/// What a file says about its photo.
struct PhotoFacts {
    /// Upright, in pixels.
    Size size;
    /// The camera's clock, in seconds since 1970, read as if it were UTC.
    std::optional<std::int64_t> taken;
    /// The file ends early; the rest of the picture is filled in.
    bool truncated = false;
    /// The decoderVersion that read it.
    std::uint8_t decoder = decoderVersion;
    /// Null for a photo.
    std::shared_ptr<const VideoFacts> video;
};

struct DecodedPhoto {
    Image image;
    PhotoFacts facts;
};

/// Given a photo's upright size, the size to decode it at.
using SizeChoice = std::function<Size(Size)>;

/// What shows through transparency.
enum class Backdrop : std::uint8_t { White, Black };

/// Decodes any supported format, told by its content, applying orientation and colour profile.
/// Throws Error with the cause alone.
[[nodiscard]] DecodedPhoto decodePhoto(ByteView file, const SizeChoice& chooseSize,
                                       Backdrop backdrop = Backdrop::White);

/// Whether decodePhoto() gets by without holding the picture at its full size.
[[nodiscard]] bool decodesInStrips(ByteView file);

} // namespace semblance
