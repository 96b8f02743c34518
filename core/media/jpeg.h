#pragma once

#include "core/media/image.h"

// The JPEGs that Semblance writes itself. A person's files go through decode.h.
namespace semblance {

[[nodiscard]] Bytes encodeJpeg(const Image& image, int quality);
/// Throws Error if the data is damaged.
[[nodiscard]] Image decodeJpeg(ByteView jpeg);

} // namespace semblance
