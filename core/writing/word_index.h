#pragma once

#include "core/base/photo_id.h"
#include "core/writing/writing.h"

#include <unordered_map>

namespace semblance {

/// A full-text index from written words to pictures. docs/reference/writing.md says when a word is
/// found.
class WordIndex {
public:
    void add(PictureHash picture, const Writing& writing);

    /// The pictures that have all words of `text`, in rising order. None has an empty text.
    [[nodiscard]] std::vector<PictureHash> find(std::string_view text) const;

private:
    std::unordered_map<std::u32string, std::vector<PictureHash>> picturesByWord_;
};

/// Those that any word of `text` finds, in the order of reading.
[[nodiscard]] std::vector<WrittenWord> writtenWordsFound(const Writing& writing,
                                                         std::string_view text);

} // namespace semblance
