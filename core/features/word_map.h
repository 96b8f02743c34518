#pragma once

#include "core/base/bytes.h"
#include "core/base/matrix.h"
#include "core/media/image.h"

#include <vector>

namespace semblance {

/// A noun or a scene, with its share of the picture's words of that kind.
struct PictureWord {
    std::uint16_t word = 0;
    float share = 0;
};

/// The visual words of one picture, in their places.
struct WordMap {
    /// In blocks.
    Size grid;
    /// Channels × blocks, the blocks row by row. Words are numbered across all channels.
    MatrixOf<std::uint16_t> words;
    /// As in its Description.
    Vector whole;
    Vector embedding;
    Vector salience;
    std::vector<PictureWord> pictureWords;
    /// It is of a part that a person has framed, who means the thing in it and not its colours.
    /// This is never stored.
    bool isPart = false;

    [[nodiscard]] float weightOf(Index block) const {
        return salience.size() > 0 ? salience[block] : 1;
    }

    [[nodiscard]] Bytes toBlob() const;
    /// Throws Error unless the blob is a whole map of words below `wordCount`.
    [[nodiscard]] static WordMap fromBlob(ByteView blob, Index wordCount);
};

/// Maps × words. Each kind of picture word counts as much as a channel, and those past `wordCount`
/// are left out.
[[nodiscard]] Counts countWords(std::span<const WordMap> maps, Index wordCount);

} // namespace semblance
