#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace semblance {

/// Bytes of a text, from `begin` up to but not including `end`.
struct TextSpan {
    std::size_t begin = 0;
    std::size_t end = 0;

    [[nodiscard]] std::string of(std::string_view text) const {
        return std::string(text.substr(begin, end - begin));
    }
};

/// What stands between two blanks of a typed text, or between quotes.
struct TypedWord {
    /// With its sign and its quotes.
    TextSpan span;
    /// Where it begins after its sign.
    std::size_t start = 0;
    /// Unaccented, without the punctuation around it.
    std::string bare;
    bool hasMinus = false;
    bool hasPlus = false;
    /// It is in quotes or is a pattern for names, and so is never a filter.
    bool isLiteral = false;
    bool isCapitalised = false;
    bool isAllCapitals = false;
    bool endsClause = false;

    [[nodiscard]] bool is(std::initializer_list<std::string_view> any) const;
    [[nodiscard]] bool isNegation() const {
        return is({"without", "not", "no", "except", "excluding", "outside", "neither", "nor"});
    }
    /// Whether it names nothing by itself, as "the", "in" and "photos" do not.
    [[nodiscard]] bool isFiller() const;
};

/// They are those that Phrase takes a text apart into.
[[nodiscard]] std::vector<TypedWord> typedWordsOf(std::string_view text);

} // namespace semblance
