#pragma once

#include "core/media/metadata.h"

namespace semblance {

/// What a video's container says of it.
struct VideoTags {
    /// It has a date only if the camera's own clock is known, and no place.
    Metadata metadata;
    /// When the file was made, in seconds since 1970.
    std::optional<std::int64_t> created;
    /// A packet of XMP, or nothing.
    std::string xmp;
};

/// As many as can be read; none of a file that is no video. No frame is decoded.
[[nodiscard]] VideoTags videoTagsOf(const std::filesystem::path& file);

/// From ISO 6709, such as "+48.8584+002.2945+035.000/", in degrees or with minutes and seconds.
[[nodiscard]] std::optional<Position> positionInIso6709(std::string_view text);

} // namespace semblance
