#include "core/query/sentence/typed_word.h"

#include "core/base/letter_case.h"
#include "core/base/plain_words.h"
#include "core/search/phrase.h"

namespace semblance {
namespace {

constexpr std::string_view blanks = " \t\n\v\f\r";

/// Where the word that begins at `start` ends. A comma needs no blank after it.
std::size_t endOfWord(std::string_view text, std::size_t start) {
    if (text.substr(start).starts_with('"')) {
        return std::min(text.find('"', start + 1), text.size() - 1) + 1;
    }
    const std::size_t blank = std::min(text.find_first_of(blanks, start), text.size());
    const std::size_t comma = text.substr(0, blank).find(',', start);
    return comma == std::string_view::npos ? blank : comma + 1;
}

void describe(TypedWord& word, std::string_view typed) {
    word.isLiteral = typed.starts_with('"') || typed.find('*') != std::string_view::npos;
    const std::string plain = unaccented(typed);
    const std::size_t first = std::min(plain.find_first_not_of("('"), plain.size());
    const std::size_t end =
        plain.ends_with("..") ? plain.size() : plain.find_last_not_of(",.;:!?)") + 1;
    word.bare = plain.substr(first, end - std::min(first, end));
    word.endsClause = end < plain.size();
    const std::string lower = lowerCased(typed);
    word.isCapitalised = !lower.starts_with(typed.substr(0, typed.starts_with("(") ? 2 : 1)) ||
                         (!typed.empty() && static_cast<unsigned char>(typed[0]) >= 0x80 &&
                          !lower.starts_with(typed.substr(0, 2)));
    word.isAllCapitals = word.isCapitalised && std::ranges::none_of(typed, [](char letter) {
                             return 'a' <= letter && letter <= 'z';
                         });
}

} // namespace

bool TypedWord::is(std::initializer_list<std::string_view> any) const {
    return !isLiteral && std::ranges::count(any, bare) > 0;
}

bool TypedWord::isFiller() const {
    // With a blank on each side of every word.
    constexpr std::string_view fillers =
        " & - a about all an and any anything are around at by during every everything find for "
        "from her his i image images in is me my near of on ones or our photo photos pic pics "
        "picture pictures please shots show some something stuff taken that the their those to "
        "together took us was we went were when where with you ";
    return !isLiteral && (bare.empty() || fillers.find(' ' + bare + ' ') != std::string_view::npos);
}

std::vector<TypedWord> typedWordsOf(std::string_view text) {
    text = text.substr(0, Phrase::longest);
    std::vector<TypedWord> words;
    for (std::size_t begin = text.find_first_not_of(blanks); begin != std::string_view::npos;
         begin = text.find_first_not_of(blanks, words.back().span.end)) {
        TypedWord& word = words.emplace_back(TypedWord{.start = begin});
        for (const std::string_view sign : {"+", "-", "−"}) {
            if (text.substr(begin).starts_with(sign)) {
                word.start += sign.size();
                (sign == "+" ? word.hasPlus : word.hasMinus) = true;
            }
        }
        word.span = {begin, endOfWord(text, word.start)};
        describe(word, text.substr(word.start, word.span.end - word.start));
        // A dash by itself may stand between two dates.
        if (word.hasMinus && word.start == word.span.end) {
            word.hasMinus = false;
            word.bare = "-";
        }
    }
    return words;
}

} // namespace semblance
