#include "core/writing/legibility.h"

#include <algorithm>

namespace semblance {
namespace {

// These were chosen on the receipts, the street scenes and Corel's photos in
// docs/reference/writing.md.
constexpr int fewestSureLetters = 3;
constexpr float sureConfidence = 0.9F;
constexpr float legibleConfidence = 0.8F;
constexpr float leastOfWord = 0.4F;

/// A box of this many heights has so many letters that a few doubtful ones hardly lower its mean.
/// If the mean is low all the same, the line is in a script that only looks like Latin.
constexpr float lengthOfLongLine = 5;
constexpr float leastOfLongLine = 0.91F;

/// In a scene, a box of fewer pixels than this is read more by guessing than by sight.
constexpr float heightOfTinyText = 18;
constexpr float leastOfTinyWord = 0.95F;
/// With so many sure letters the photo is a page or a screen, and not a scene.
constexpr int fewestLettersOfPage = 100;

bool isLegible(const TextPiece& piece) {
    if (piece.box.length >= lengthOfLongLine * piece.box.height) {
        return piece.letters > 0 && piece.confidence >= leastOfLongLine;
    }
    return piece.letters > 0 &&
           piece.confidence >=
               (piece.letters < fewestSureLetters ? sureConfidence : legibleConfidence);
}

/// Boxes overlap at their ends, so a letter may be read in two. The box with more letters keeps it.
void removeWordsReadTwice(std::vector<TextPiece>& pieces) {
    std::ranges::stable_sort(pieces, std::greater(), &TextPiece::letters);
    std::vector<TextBox> taken;
    for (TextPiece& piece : pieces) {
        std::erase_if(piece.words, [&](const PlacedWord& word) {
            const TextBox own = piece.boxOf(word);
            return std::ranges::any_of(taken, [&](const TextBox& other) {
                return other.contains(own.middle) && 2 * own.height > other.height;
            });
        });
        for (const PlacedWord& word : piece.words) {
            // Only the letters' band, since a box's margin may cover the next line.
            taken.push_back(piece.boxOf(word));
            taken.back().height *= 0.6F;
        }
    }
}

} // namespace

bool isSure(const TextPiece& piece) {
    return piece.letters >= fewestSureLetters && piece.confidence >= sureConfidence;
}

std::vector<TextPiece> legiblePartOf(std::vector<TextPiece> pieces) {
    std::erase_if(pieces, [](const TextPiece& piece) { return !isLegible(piece); });
    int sureLetters = 0;
    for (const TextPiece& piece : pieces) {
        sureLetters += isSure(piece) ? piece.letters : 0;
    }
    // A page keeps its doubtful words, or its text would have gaps.
    if (sureLetters < fewestLettersOfPage) {
        for (TextPiece& piece : pieces) {
            const float least = piece.box.height < heightOfTinyText ? leastOfTinyWord : leastOfWord;
            std::erase_if(piece.words,
                          [&](const PlacedWord& word) { return word.confidence < least; });
        }
    }
    removeWordsReadTwice(pieces);
    std::erase_if(pieces, [](const TextPiece& piece) { return piece.words.empty(); });
    if (std::ranges::none_of(pieces, isSure)) {
        return {};
    }
    return pieces;
}

} // namespace semblance
