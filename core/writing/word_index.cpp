#include "core/writing/word_index.h"

#include "core/base/plain_words.h"

#include <unicode/uchar.h>
#include <unicode/unistr.h>

#include <algorithm>
#include <utility>

namespace semblance {
namespace {

using Term = std::u32string;
using TermView = std::u32string_view;

// A shorter word is the start, a part or a near miss of too many others.
constexpr std::size_t fewestLettersOfStart = 4;
constexpr std::size_t fewestLettersOfPart = 5;
constexpr std::size_t fewestLettersMisread = 6;

/// The runs of letters and digits in a text, without case or accents.
std::vector<Term> termsOf(std::string_view text) {
    const icu::UnicodeString plain = icu::UnicodeString::fromUTF8(plainWords(text));
    std::vector<Term> terms(1);
    for (std::int32_t i = 0; i < plain.length(); i = plain.moveIndex32(i, 1)) {
        if (const UChar32 letter = plain.char32At(i);
            (U_GET_GC_MASK(letter) & (U_GC_L_MASK | U_GC_M_MASK | U_GC_N_MASK)) != 0) {
            terms.back().push_back(static_cast<char32_t>(letter));
        } else {
            terms.emplace_back();
        }
    }
    std::erase(terms, Term());
    return terms;
}

/// With the whole as well, so that "email" finds "e-mail".
std::vector<Term> termsOfWritten(const WrittenWord& word) {
    std::vector<Term> terms = termsOf(word.text);
    if (terms.size() > 1) {
        Term whole;
        for (const Term& term : terms) {
            whole += term;
        }
        terms.push_back(std::move(whole));
    }
    return terms;
}

bool isWrittenWithoutSpaces(char32_t letter) {
    const int breaking = u_getIntPropertyValue(static_cast<UChar32>(letter), UCHAR_LINE_BREAK);
    return breaking == U_LB_IDEOGRAPHIC || breaking == U_LB_COMPLEX_CONTEXT;
}

/// By a letter that is wrong, missing or extra.
bool differByOneLetter(TermView a, TermView b) {
    const auto same = static_cast<std::size_t>(std::ranges::mismatch(a, b).in1 - a.begin());
    const auto after = [same](TermView term, bool skips) {
        return term.substr(std::min(term.size(), same + (skips ? 1 : 0)));
    };
    return after(a, a.size() >= b.size()) == after(b, b.size() >= a.size());
}

/// One typed word, and the written ones that it finds.
class TypedTerm {
public:
    explicit TypedTerm(Term term) : term_(std::move(term)) {
        const auto digits = static_cast<std::size_t>(std::ranges::count_if(
            term_, [](char32_t letter) { return u_isdigit(static_cast<UChar32>(letter)) != 0; }));
        const bool lacksSpaces = std::ranges::any_of(term_, isWrittenWithoutSpaces);
        findsPart_ = lacksSpaces || term_.size() >= fewestLettersOfPart;
        // With another digit it is another number.
        forgivesLetter_ = term_.size() - digits >= fewestLettersMisread;
    }

    [[nodiscard]] bool finds(TermView written) const {
        return written == term_ ||
               (term_.size() >= fewestLettersOfStart && written.starts_with(term_)) ||
               (findsPart_ && written.find(term_) != TermView::npos) ||
               (forgivesLetter_ && differByOneLetter(written, term_));
    }

private:
    Term term_;
    bool findsPart_ = false;
    bool forgivesLetter_ = false;
};

std::vector<TypedTerm> typedTermsOf(std::string_view text) {
    const std::vector<Term> terms = termsOf(text);
    return {terms.begin(), terms.end()};
}

} // namespace

void WordIndex::add(PictureHash picture, const Writing& writing) {
    for (const WrittenLine& line : writing.lines) {
        for (const WrittenWord& word : line) {
            for (Term& term : termsOfWritten(word)) {
                if (auto& pictures = picturesByWord_[std::move(term)];
                    pictures.empty() || pictures.back() != picture) {
                    pictures.push_back(picture);
                }
            }
        }
    }
}

std::vector<PictureHash> WordIndex::find(std::string_view text) const {
    std::vector<PictureHash> found;
    for (bool isFirst = true; const TypedTerm& typed : typedTermsOf(text)) {
        std::vector<PictureHash> own;
        for (const auto& [word, pictures] : picturesByWord_) {
            if (typed.finds(word)) {
                own.insert(own.end(), pictures.begin(), pictures.end());
            }
        }
        std::ranges::sort(own);
        own.erase(std::ranges::unique(own).begin(), own.end());
        if (!std::exchange(isFirst, false)) {
            std::erase_if(own, [&](PictureHash picture) {
                return !std::ranges::binary_search(found, picture);
            });
        }
        found = std::move(own);
    }
    return found;
}

std::vector<WrittenWord> writtenWordsFound(const Writing& writing, std::string_view text) {
    const std::vector<TypedTerm> typed = typedTermsOf(text);
    const auto isFound = [&](const Term& term) {
        return std::ranges::any_of(typed, [&](const TypedTerm& one) { return one.finds(term); });
    };
    std::vector<WrittenWord> found;
    for (const WrittenLine& line : writing.lines) {
        std::ranges::copy_if(line, std::back_inserter(found), [&](const WrittenWord& word) {
            return std::ranges::any_of(termsOfWritten(word), isFound);
        });
    }
    return found;
}

} // namespace semblance
