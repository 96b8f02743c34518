#include "core/base/plain_words.h"

#include "core/base/letter_case.h"

#include <unicode/translit.h>

#include <memory>
#include <utility>

namespace semblance {

std::string unaccented(std::string_view text) {
    std::string result;
    if (std::ranges::all_of(text, [](unsigned char byte) { return byte < 0x80; })) {
        std::ranges::transform(text, std::back_inserter(result), [](char letter) {
            return 'A' <= letter && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
        });
        return result;
    }
    // The marks of other scripts, such as Japanese and Hindi, make other letters and so stay.
    UErrorCode status = U_ZERO_ERROR;
    thread_local const std::unique_ptr<icu::Transliterator> toPlain(
        icu::Transliterator::createInstance(uR"(NFD; [\u0300-\u036f] Remove; NFC; Latin-ASCII)",
                                            UTRANS_FORWARD, status));
    icu::UnicodeString letters = icu::UnicodeString::fromUTF8(folded(text));
    toPlain->transliterate(letters);
    return letters.toUTF8String(result);
}

std::string plainWords(std::string_view text) {
    std::string words;
    bool apart = false;
    for (const char letter : unaccented(text)) {
        if (const auto byte = static_cast<unsigned char>(letter);
            byte >= 0x80 || std::isalnum(byte) != 0) {
            words.append(std::exchange(apart, false) && !words.empty() ? " " : "")
                .push_back(letter);
        } else if (letter != '\'') {
            apart = true;
        }
    }
    return words;
}

bool hasWholeWords(std::string_view name, std::string_view words) {
    for (std::size_t at = words.empty() ? std::string_view::npos : name.find(words);
         at != std::string_view::npos; at = name.find(words, at + 1)) {
        if (const std::size_t end = at + words.size();
            (at == 0 || name[at - 1] == ' ') && (end == name.size() || name[end] == ' ')) {
            return true;
        }
    }
    return false;
}

} // namespace semblance
