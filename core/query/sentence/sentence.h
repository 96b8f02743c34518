#pragma once

#include "core/query/sentence/readings.h"
#include "core/query/sentence/typed_word.h"
#include "core/search/phrase.h"

namespace semblance {

/// Words of a text that name something which the library has.
struct Mention {
    TextSpan name;
    /// With the words that lead to it, such as "in the".
    TextSpan whole;
    /// The likeliest first. There is at least one.
    std::vector<Reading> readings;
    /// Or else they are likelier to be plain words, as in "turkey sandwich".
    bool isFilter = true;
    /// As in "without Marta".
    bool isExcluded = false;
    /// A photo may have this or the filter before it, as in "Oslo or Lisbon".
    bool isAlternative = false;
    /// As in "only Marta". It holds for all the people of a sentence.
    bool isAlone = false;

    [[nodiscard]] const Reading& meant() const { return readings.front(); }
    /// Such as "Venice, Italy" or "Not Marta".
    [[nodiscard]] std::string inWords() const;
    /// The text without it, and the text in which it is plain words.
    [[nodiscard]] std::string removedFrom(const std::string& text) const;
    [[nodiscard]] std::string quotedIn(const std::string& text) const;
};

/// A typed text, taken apart into filters and what is to be seen: "boats in Venice last summer".
struct Sentence {
    /// What is left for the network, and for the names of files.
    Phrase phrase;
    /// In the order of the text.
    std::vector<Mention> mentions;
    /// Those that pass its filters; absent if it has none.
    std::optional<PhotoIds> photos;

    [[nodiscard]] static Sentence of(const std::string& text, const LibraryNames& names);
};

} // namespace semblance
