#pragma once

#include "core/writing/text_piece.h"

// The recogniser names letters in anything: in railings, and in scripts that it does not know.
namespace semblance {

/// Whether it shows by itself that the photo has writing.
[[nodiscard]] bool isSure(const TextPiece& piece);

/// Of all that was read in a photo, without what is likely to be wrong or was read twice.
[[nodiscard]] std::vector<TextPiece> legiblePartOf(std::vector<TextPiece> pieces);

} // namespace semblance
