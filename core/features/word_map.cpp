#include "core/features/word_map.h"

#include "core/base/blob.h"

namespace semblance {

/// Version 2 has no picture words.
constexpr std::int32_t wordMapVersion = 3;

Bytes WordMap::toBlob() const {
    BlobWriter out;
    out.number(wordMapVersion);
    out.number<std::int32_t>(grid.width);
    out.number<std::int32_t>(grid.height);
    out.matrix(words);
    out.matrix(whole);
    out.matrix(embedding);
    out.matrix(salience);
    out.number(static_cast<std::int32_t>(pictureWords.size()));
    for (const auto [word, share] : pictureWords) {
        out.number(word);
        out.number(share);
    }
    return out.take();
}

WordMap WordMap::fromBlob(ByteView blob, Index wordCount) {
    constexpr int longestSide = 4096;
    BlobReader in(blob);
    const std::int32_t version = in.integer(2, wordMapVersion);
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
    map.pictureWords.resize(version > 2 ? in.integer(0, static_cast<int>(wordCount)) : 0);
    for (PictureWord& own : map.pictureWords) {
        own = {in.number<std::uint16_t>(), in.number<float>()};
        BlobReader::require(own.word < wordCount && own.share >= 0 && own.share <= 1);
    }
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
        for (const auto [word, share] : map.pictureWords) {
            if (word < wordCount) {
                counts(row, word) += share * static_cast<float>(map.words.cols());
            }
        }
    }
    return counts;
}

} // namespace semblance
