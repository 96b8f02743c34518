#pragma once

#include "core/base/bytes.h"

// The PNGs that Semblance writes name it as their software, so that it may replace one of them and
// never a person's picture.
namespace semblance {

[[nodiscard]] Bytes markedAsOwnDrawing(ByteView png);
[[nodiscard]] bool holdsOwnDrawing(const std::filesystem::path& file);

} // namespace semblance
