#include "core/features/word_map.h"

#include "core/base/blob.h"

namespace semblance {

Bytes WordMap::toBlob() const {
    BlobWriter out;
    out.number<std::int32_t>(grid.width);
    out.number<std::int32_t>(grid.height);
    out.matrix(words);
    if (whole.size() > 0) {
        out.matrix(whole);
    }
    return out.take();
}

WordMap WordMap::fromBlob(ByteView blob, Index wordCount) {
    constexpr int longestSide = 4096;
    BlobReader in(blob);
    WordMap map{.grid = {in.integer(1, longestSide), in.integer(1, longestSide)},
                .words = in.matrix<MatrixOf<std::uint16_t>>(),
                .whole = in.atEnd() ? Vector() : in.matrix<Vector>()};
    BlobReader::require(map.words.rows() > 0 &&
                        map.words.cols() == Index{map.grid.width} * map.grid.height &&
                        map.words.maxCoeff() < wordCount);
    return map;
}

Counts countWords(std::span<const WordMap> maps, Index wordCount) {
    Counts counts = Counts::Zero(std::ssize(maps), wordCount);
    for (Index row = 0; row < counts.rows(); ++row) {
        for (const std::uint16_t word : elements(maps[row].words)) {
            ++counts(row, word);
        }
    }
    return counts;
}

} // namespace semblance
