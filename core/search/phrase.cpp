#include "core/search/phrase.h"

#include "core/base/letter_case.h"

#include <algorithm>
#include <fmt/format.h>
#include <fmt/ranges.h>
#include <optional>
#include <utility>

namespace semblance {
namespace {

constexpr std::string_view blanks = " \t\n\v\f\r";

/// Takes it off the front of `text`. Quoted words are one, without their quotes.
std::string_view takeWord(std::string_view& text) {
    const bool quoted = text.starts_with('"');
    text.remove_prefix(quoted ? 1 : 0);
    const std::string_view word = text.substr(0, text.find_first_of(quoted ? "\"" : blanks));
    text.remove_prefix(std::min(text.size(), word.size() + 1));
    return word;
}

/// Takes a + or a minus sign off the front of `text`, if there is one. True is for +.
std::optional<bool> takeSign(std::string_view& text) {
    for (const std::string_view sign : {"+", "-", "−"}) {
        if (text.starts_with(sign)) {
            text.remove_prefix(sign.size());
            return sign == "+";
        }
    }
    return std::nullopt;
}

bool isBlankOrPunctuation(std::string_view word) {
    return std::ranges::all_of(
        word, [](unsigned char letter) { return letter < 0x80 && std::isalnum(letter) == 0; });
}

/// Sorts words into the parts of a phrase.
class PhraseBuilder {
public:
    void add(std::optional<bool> sign, std::string_view word) {
        const std::string lower = lowerCased(word);
        if (word.find('*') != std::string_view::npos) {
            phrase_.namePattern = word;
        } else if (sign == false) {
            addPart(phrase_.unwanted, word);
        } else if (sign == true) {
            begin(true);
            open_ = word;
        } else if (lower == "without" || (!wanted_ && (lower == "or" || lower == "and"))) {
            begin(false);
        } else {
            open_.append(open_.empty() ? "" : " ").append(word);
        }
    }

    Phrase take() {
        begin(true);
        return std::move(phrase_);
    }

private:
    void begin(bool wanted) {
        addPart(wanted_ ? phrase_.wanted : phrase_.unwanted, std::exchange(open_, {}));
        wanted_ = wanted;
    }

    void addPart(std::vector<std::string>& side, std::string_view words) const {
        if (!isBlankOrPunctuation(words) &&
            phrase_.wanted.size() + phrase_.unwanted.size() < Phrase::mostParts) {
            side.emplace_back(words);
        }
    }

    Phrase phrase_;
    /// The part that plain words go on with, and its side.
    std::string open_;
    bool wanted_ = true;
};

} // namespace

Phrase Phrase::of(std::string_view text) {
    PhraseBuilder builder;
    text = text.substr(0, longest);
    for (std::size_t start = 0;
         (start = text.find_first_not_of(blanks)) != std::string_view::npos;) {
        text.remove_prefix(start);
        const std::optional<bool> sign = takeSign(text);
        builder.add(sign, takeWord(text));
    }
    return builder.take();
}

std::string joinedPhrases(const std::vector<std::string>& texts) {
    // A + by itself begins a wanted part.
    return fmt::format("{}", fmt::join(texts, " + "));
}

} // namespace semblance
