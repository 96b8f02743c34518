#include "core/features/word_map.h"

#include "core/base/blob.h"

namespace semblance {

constexpr std::int32_t wordMapVersion = 2;

Bytes WordMap::toBlob() const {
    BlobWriter out;
    out.number(wordMapVersion);
    out.number<std::int32_t>(grid.width);
    out.number<std::int32_t>(grid.height);
    out.matrix(words);
    out.matrix(whole);
    out.matrix(embedding);
    out.matrix(salience);
    return out.take();
}

WordMap WordMap::fromBlob(ByteView blob, Index wordCount) {
    constexpr int longestSide = 4096;
    BlobReader in(blob);
    in.requireVersion(wordMapVersion);
    WordMap map{.grid = {in.integer(1, longestSide), in.integer(1, longestSide)},
                .words = in.matrix<MatrixOf<std::uint16_t>>(),
                .whole = in.matrix<Vector>(),
                .embedding = in.matrix<Vector>(),
                .salience = in.matrix<Vector>()};
    BlobReader::require(map.words.rows() > 0 &&
                        map.words.cols() == Index{map.grid.width} * map.grid.height &&
                        map.words.maxCoeff() < wordCount);
    BlobReader::require(map.salience.size() == 0 ||
                        (map.salience.size() == map.words.cols() && map.salience.minCoeff() > 0));
    return map;
}

Counts countWords(std::span<const WordMap> maps, Index wordCount) {
    Counts counts = Counts::Zero(std::ssize(maps), wordCount);
    for (Index row = 0; row < counts.rows(); ++row) {
        const WordMap& map = maps[row];
        for (Index channel = 0; channel < map.words.rows(); ++channel) {
            for (Index block = 0; block < map.words.cols(); ++block) {
                counts(row, map.words(channel, block)) += map.weightOf(block);
            }
        }
    }
    return counts;
}

} // namespace semblance
