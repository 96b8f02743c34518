#pragma once

#include "core/base/bytes.h"

namespace semblance {

/// The part of a JPEG or a HEIC that is the MP4 of a motion photo; empty if there is none. It goes
/// by the bytes and not by the XMP, which programs keep when they drop the video.
[[nodiscard]] ByteView embeddedVideoIn(ByteView photo);

} // namespace semblance
