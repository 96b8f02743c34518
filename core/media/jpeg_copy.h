#pragma once

#include "core/media/metadata.h"

namespace semblance {

/// The longest side that a JPEG can have, in pixels.
inline constexpr int longestJpegSide = 65'500;

/// A new JPEG of a photo in any format: upright, then turned clockwise, in sRGB, and never
/// enlarged. Nothing but the pixels comes from `file`. The date, caption, place and position of
/// `details` are all that it tells. The same arguments give the same bytes. Throws Error with the
/// cause.
[[nodiscard]] Bytes jpegCopyOf(ByteView file, int longestSide, int quarterTurns,
                               const Metadata& details);

} // namespace semblance
