#pragma once

#include <string>

namespace semblance {

struct Tags;

/// The content identifier in the note that an iPhone leaves in a photo's EXIF; empty if there is
/// none. Exiv2 does not take that note apart.
[[nodiscard]] std::string livePhotoIdIn(const Tags& tags);

} // namespace semblance
