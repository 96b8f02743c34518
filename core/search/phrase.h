#pragma once

#include <string>
#include <vector>

namespace semblance {

/// Typed text, taken apart: `boats at sunset +red without people -cars IMG_*`.
struct Phrase {
    /// What is to be seen: the first words, and those after each `+`.
    std::vector<std::string> wanted;
    /// What is not: the words after `without`, and a word or quoted words after `-`.
    std::vector<std::string> unwanted;
    /// A word with `*`, for Filter::name.
    std::string namePattern;

    /// Only so many bytes, and so many parts, count.
    static constexpr std::size_t longest = 4096;
    static constexpr std::size_t mostParts = 8;

    [[nodiscard]] static Phrase of(std::string_view text);

    [[nodiscard]] bool saysAnything() const { return !wanted.empty() || !unwanted.empty(); }

    friend bool operator==(const Phrase&, const Phrase&) = default;
};

/// One text whose Phrase has the parts of all of these.
[[nodiscard]] std::string joinedPhrases(const std::vector<std::string>& texts);

} // namespace semblance
