#include "app/cli/control_characters.h"

#include <fmt/format.h>
#include <unicode/utf8.h>

#include <cstdint>

namespace semblance::cli {
namespace {

enum class Spelling : std::uint8_t { OneLine, Lines, Json };

bool actsOnATerminal(UChar32 letter) {
    return letter < 0x20 || (0x7f <= letter && letter <= 0x9f) ||
           (0x2028 <= letter && letter <= 0x202e) || (0x2066 <= letter && letter <= 0x2069);
}

/// Takes the first character off `text`. It is negative for bytes that are not UTF-8.
UChar32 takeLetter(std::string_view& text) {
    const auto* bytes = reinterpret_cast<const std::uint8_t*>(text.data());
    const std::ptrdiff_t length = std::ssize(text);
    std::ptrdiff_t taken = 0;
    UChar32 letter = 0;
    // NOLINTNEXTLINE(bugprone-inc-dec-in-conditions): that is inside ICU's macro
    U8_NEXT(bytes, taken, length, letter);
    text.remove_prefix(taken);
    return letter;
}

std::string spelledOut(std::string_view text, Spelling spelling) {
    std::string result;
    result.reserve(text.size());
    while (!text.empty()) {
        const std::string_view before = text;
        const UChar32 letter = takeLetter(text);
        const std::string_view bytes = before.substr(0, before.size() - text.size());
        if (!actsOnATerminal(letter) || (letter == '\n' && spelling != Spelling::OneLine)) {
            result += bytes;
        } else if (letter >= 0x80 || (letter >= 0 && spelling == Spelling::Json)) {
            result += fmt::format("\\u{:04x}", letter);
        } else {
            for (const char byte : bytes) {
                result += fmt::format("\\x{:02x}", static_cast<unsigned char>(byte));
            }
        }
    }
    return result;
}

} // namespace

std::string printable(std::string_view text) {
    return spelledOut(text, Spelling::OneLine);
}

std::string printableLines(std::string_view text) {
    return spelledOut(text, Spelling::Lines);
}

std::string printableJson(std::string_view json) {
    return spelledOut(json, Spelling::Json);
}

} // namespace semblance::cli
