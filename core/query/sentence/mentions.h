#pragma once

#include "core/query/sentence/readings.h"
#include "core/query/sentence/typed_word.h"

namespace semblance {

/// Some typed words, from `first` up to but not including `end`, with what they may stand for.
struct NamingWords {
    std::size_t first = 0;
    std::size_t end = 0;
    /// The likeliest first. There is at least one.
    std::vector<Reading> readings;
    /// Whether that is likelier than that they are plain words.
    bool isMeant = true;
};

/// The longest names among the words, from left to right, each judged by the words around it.
[[nodiscard]] std::vector<NamingWords> findNamingWords(std::span<const TypedWord> words,
                                                       const LibraryNames& names);

} // namespace semblance
