#pragma once

#include "core/writing/text_piece.h"
#include "core/writing/writing.h"

namespace semblance {

/// The pieces of a picture of that size as lines, from the top of the text to its foot, however it
/// is turned. Pieces on one row make one line, unless they are in columns of running text.
[[nodiscard]] Writing inReadingOrder(std::vector<TextPiece> pieces, Size picture);

} // namespace semblance
