#pragma once

#include "core/media/byte_cursor.h"

// The boxes of ISO/IEC 14496-12, which HEIF, AVIF and MP4 files consist of.
namespace semblance {

struct IsoBox {
    std::string_view type;
    std::string_view content;
};

/// It stops before anything that is no box. Throws Error if a box's header is cut off.
[[nodiscard]] std::vector<IsoBox> takeBoxes(ByteCursor& in);

} // namespace semblance
