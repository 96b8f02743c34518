#pragma once

#include "core/writing/line_recogniser.h"
#include "core/writing/text_box.h"

namespace semblance {

struct PlacedWord {
    std::string text;
    /// Where it begins and ends, in fractions of its piece's length.
    float from = 0;
    float to = 0;
    /// The probability of its least likely letter or digit.
    float confidence = 1;
};

/// What was read in one box. A line of a receipt may have several.
struct TextPiece {
    TextBox box;
    std::vector<PlacedWord> words;
    /// How many letters and digits it has. An ideograph counts as two.
    int letters = 0;
    /// The mean probability of its characters.
    float confidence = 0;

    [[nodiscard]] TextBox boxOf(const PlacedWord& word) const;
};

/// Splits what was read in a strip of that width into words, and leaves out Greek ones.
[[nodiscard]] TextPiece pieceOf(const TextBox& box, std::span<const ReadLetter> read,
                                int stripWidth);

} // namespace semblance
