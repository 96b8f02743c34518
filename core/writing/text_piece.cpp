#include "core/writing/text_piece.h"

#include <unicode/uchar.h>
#include <unicode/unistr.h>

namespace semblance {
namespace {

UChar32 codeOfCharacter(std::string_view character) {
    return icu::UnicodeString::fromUTF8(character).char32At(0);
}

int lettersInCharacter(std::string_view character) {
    const UChar32 code = codeOfCharacter(character);
    if (u_hasBinaryProperty(code, UCHAR_IDEOGRAPHIC) != 0) {
        return 2;
    }
    return u_isalnum(code) != 0 ? 1 : 0;
}

/// The network knows Greek letters as symbols, as in "5μm". It spells a Greek word half in Latin.
bool isGreekWord(std::span<const ReadLetter> letters) {
    const auto isGreek = [](const ReadLetter& letter) {
        return ublock_getCode(codeOfCharacter(letter.text)) == UBLOCK_GREEK;
    };
    const auto isCased = [](const ReadLetter& letter) {
        return u_hasBinaryProperty(codeOfCharacter(letter.text), UCHAR_CASED) != 0;
    };
    return std::ranges::count_if(letters, isCased) > 3 && std::ranges::any_of(letters, isGreek);
}

bool isReadSpace(const ReadLetter& letter) {
    return letter.text == " ";
}

PlacedWord placedWordOf(std::span<const ReadLetter> letters, float stripWidth) {
    // A letter is named near its middle. One that stands alone is taken to be of the usual width.
    constexpr float usualPitch = 0.45F * LineRecogniser::stripHeight;
    const float pitch = letters.size() == 1 ? usualPitch
                                            : (letters.back().x - letters.front().x) /
                                                  static_cast<float>(letters.size() - 1);
    const float reach = 0.7F * pitch;
    PlacedWord word{.from = std::clamp((letters.front().x - reach) / stripWidth, 0.F, 1.F),
                    .to = std::min(1.F, (letters.back().x + reach) / stripWidth)};
    for (const ReadLetter& letter : letters) {
        word.text += letter.text;
        if (lettersInCharacter(letter.text) > 0) {
            word.confidence = std::min(word.confidence, letter.probability);
        }
    }
    return word;
}

} // namespace

TextBox TextPiece::boxOf(const PlacedWord& word) const {
    return {box.at((word.from + word.to - 1) / 2 * box.length, 0), box.direction,
            (word.to - word.from) * box.length, box.height};
}

TextPiece pieceOf(const TextBox& box, std::span<const ReadLetter> read, int stripWidth) {
    TextPiece piece{box};
    float characters = 0;
    for (auto first = read.begin(); first != read.end();) {
        const auto end = std::find_if(first, read.end(), isReadSpace);
        if (end != first && !isGreekWord({first, end})) {
            piece.words.push_back(placedWordOf({first, end}, static_cast<float>(stripWidth)));
        }
        for (const ReadLetter& letter : std::span(first, end)) {
            piece.letters += lettersInCharacter(letter.text);
            piece.confidence += letter.probability;
            ++characters;
        }
        first = std::find_if_not(end, read.end(), isReadSpace);
    }
    piece.confidence /= std::max(characters, 1.F);
    return piece;
}

} // namespace semblance
