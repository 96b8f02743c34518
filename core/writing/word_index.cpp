#include "core/writing/word_index.h"

#include "core/base/plain_words.h"

#include <unicode/uchar.h>
#include <unicode/unistr.h>

#include <algorithm>
#include <optional>
#include <set>
#include <sstream>
#include <utility>

namespace semblance {
namespace {

using Term = std::u32string;
using TermView = std::u32string_view;

// A shorter word is the start, a part or a near miss of too many others.
constexpr std::size_t fewestLettersOfStart = 4;
constexpr std::size_t fewestLettersOfPart = 5;
constexpr std::size_t fewestLettersMisread = 6;

bool isDigit(char32_t letter) {
    return u_isdigit(static_cast<UChar32>(letter)) != 0;
}

/// Stands for any mark between two digits, as in a price or a date.
constexpr char32_t numberMark = U'.';

/// The runs of letters and digits in one word, without case, accents or apostrophes.
std::vector<Term> runsOf(std::string_view word) {
    const icu::UnicodeString plain = icu::UnicodeString::fromUTF8(unaccented(word));
    std::vector<Term> runs(1);
    for (std::int32_t i = 0; i < plain.length(); i = plain.moveIndex32(i, 1)) {
        const UChar32 letter = plain.char32At(i);
        if ((U_GET_GC_MASK(letter) & (U_GC_L_MASK | U_GC_M_MASK | U_GC_N_MASK)) != 0) {
            runs.back().push_back(static_cast<char32_t>(letter));
        } else if (!runs.back().empty() && isDigit(runs.back().back()) &&
                   u_isdigit(plain.char32At(plain.moveIndex32(i, 1))) != 0) {
            runs.back().push_back(numberMark);
        } else if (letter != '\'') {
            runs.emplace_back();
        }
    }
    std::erase(runs, Term());
    return runs;
}

/// As if they were written without any mark: "e-mail" is "email".
Term joined(const std::vector<Term>& runs) {
    Term whole;
    for (const Term& run : runs) {
        std::ranges::remove_copy(run, std::back_inserter(whole), numberMark);
    }
    return whole;
}

/// Cuts a run wherever `isCut` says so of two neighbours, and adds the pieces.
void addPieces(const Term& run, bool (*isCut)(char32_t, char32_t), std::set<Term>& terms) {
    Term piece;
    for (const char32_t letter : run) {
        if (!piece.empty() && isCut(piece.back(), letter)) {
            terms.insert(std::exchange(piece, {}));
        }
        piece.push_back(letter);
    }
    terms.insert(piece);
}

/// All that a word is filed under. Those of "TOTAL:RM8.20" include "total", "8.20" and "20".
std::set<Term> termsOfWritten(const WrittenWord& word) {
    const std::vector<Term> runs = runsOf(word.text);
    std::set<Term> terms(runs.begin(), runs.end());
    terms.insert(joined(runs));
    for (const Term& run : runs) {
        addPieces(
            run,
            [](char32_t a, char32_t b) {
                return (isDigit(a) || a == numberMark) != (isDigit(b) || b == numberMark);
            },
            terms);
        addPieces(run, [](char32_t a, char32_t b) { return isDigit(a) != isDigit(b); }, terms);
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

/// One typed run, and the written terms that it finds.
class TypedTerm {
public:
    explicit TypedTerm(Term term) : term_(std::move(term)) {
        // 12.50 is no part of 112.50, and with another digit it is another number.
        if (term_.find(numberMark) == Term::npos) {
            findsStart_ = term_.size() >= fewestLettersOfStart;
            findsPart_ = term_.size() >= fewestLettersOfPart ||
                         std::ranges::any_of(term_, isWrittenWithoutSpaces);
            forgivesLetter_ =
                term_.size() >= fewestLettersMisread && std::ranges::none_of(term_, isDigit);
        }
    }

    [[nodiscard]] bool finds(TermView written) const {
        return written == term_ || (findsStart_ && written.starts_with(term_)) ||
               (findsPart_ && written.find(term_) != TermView::npos) ||
               (forgivesLetter_ && differByOneLetter(written, term_));
    }

private:
    Term term_;
    bool findsStart_ = false;
    bool findsPart_ = false;
    bool forgivesLetter_ = false;
};

/// It is found where all of its runs are written, or the whole of it without its marks.
struct TypedWord {
    std::vector<TypedTerm> runs;
    /// Absent for a single run.
    std::optional<TypedTerm> whole;

    [[nodiscard]] bool anyFinds(TermView written) const {
        return (whole && whole->finds(written)) ||
               std::ranges::any_of(runs, [=](const TypedTerm& run) { return run.finds(written); });
    }
};

std::vector<TypedWord> typedWordsOf(std::string_view text) {
    std::vector<TypedWord> words;
    std::istringstream in{std::string(text)};
    for (std::string word; in >> word;) {
        if (const std::vector<Term> runs = runsOf(word); !runs.empty()) {
            words.push_back(
                {{runs.begin(), runs.end()},
                 runs.size() > 1 ? std::optional<TypedTerm>(joined(runs)) : std::nullopt});
        }
    }
    return words;
}

using Pictures = std::set<PictureHash>;

/// Those that `picturesOf` gives for every one of `parts`, and none if there is no part.
template <typename Parts, typename PicturesOf>
Pictures picturesOfAll(const Parts& parts, const PicturesOf& picturesOf) {
    Pictures all;
    for (bool isFirst = true; const auto& part : parts) {
        Pictures own = picturesOf(part);
        if (!std::exchange(isFirst, false)) {
            std::erase_if(own, [&](PictureHash picture) { return !all.contains(picture); });
        }
        all = std::move(own);
    }
    return all;
}

} // namespace

void WordIndex::add(PictureHash picture, const Writing& writing) {
    for (const WrittenLine& line : writing.lines) {
        for (const WrittenWord& word : line) {
            for (const Term& term : termsOfWritten(word)) {
                if (auto& pictures = picturesByWord_[term];
                    pictures.empty() || pictures.back() != picture) {
                    pictures.push_back(picture);
                }
            }
        }
    }
}

std::vector<PictureHash> WordIndex::find(std::string_view text) const {
    const auto picturesOfTerm = [this](const TypedTerm& typed) {
        Pictures found;
        for (const auto& [word, pictures] : picturesByWord_) {
            if (typed.finds(word)) {
                found.insert(pictures.begin(), pictures.end());
            }
        }
        return found;
    };
    const Pictures found = picturesOfAll(typedWordsOf(text), [&](const TypedWord& word) {
        Pictures own = picturesOfAll(word.runs, picturesOfTerm);
        own.merge(word.whole ? picturesOfTerm(*word.whole) : Pictures());
        return own;
    });
    return {found.begin(), found.end()};
}

std::vector<WrittenWord> writtenWordsFound(const Writing& writing, std::string_view text) {
    const std::vector<TypedWord> typed = typedWordsOf(text);
    const auto isFound = [&](const Term& term) {
        return std::ranges::any_of(typed,
                                   [&](const TypedWord& word) { return word.anyFinds(term); });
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
