#include "core/features/picture_words.h"

#include "core/base/order.h"
#include "core/base/rows.h"
#include "core/base/translate.h"
#include "core/features/options.h"

namespace semblance {

SceneParts PictureWords::partsOf(std::span<const WordMap> maps) const {
    const Index rows = std::ssize(maps);
    SceneParts parts{Matrix(rows, maps.front().embedding.size()),
                     Matrix(rows, maps.front().whole.size()),
                     Matrix::Zero(rows, maps.front().isPart ? 0 : numbering_.colours)};
    auto& [embeddings, wholes, colours] = parts;
    for (Index row = 0; row < rows; ++row) {
        const WordMap& map = maps[row];
        BlobReader::require(map.embedding.size() == embeddings.cols() &&
                            map.whole.size() == wholes.cols());
        embeddings.row(row) = map.embedding;
        wholes.row(row) = map.whole;
        for (const std::uint16_t word : rowElements(map.words, map.words.rows() - 1)) {
            if (const Index colour = word - (numbering_.first - colours.cols()); colour >= 0) {
                ++colours(row, colour);
            }
        }
    }
    colours = withUnitRows(colours.cwiseSqrt());
    return parts;
}

PictureWords PictureWords::fit(std::span<const WordMap> sample, Numbering numbering,
                               ByteView nameVectors, const VocabularyOptions& options,
                               Random& random, Job& job) {
    // Fewer photos have no mean to speak of, and too few neighbours.
    constexpr std::size_t fewestPhotos = 20;
    // Copies of one picture differ in nothing.
    constexpr float leastSpread = 1e-3F;
    PictureWords words;
    words.numbering_ = numbering;
    if (sample.size() < fewestPhotos) {
        return words;
    }
    const SceneParts parts = words.partsOf(sample);
    const auto varies = [](const Matrix& part) {
        return part.size() > 0 && centredOn(part, meanRow(part)).norm() > leastSpread;
    };
    if (options.nouns > 0 && !nameVectors.empty() && varies(parts[0])) {
        BlobReader in(nameVectors);
        words.nouns_ = NounWords::fit(parts[0], NameVectors::read(in), options.nouns);
    }
    if (options.scenes > 0 && (varies(parts[0]) || varies(parts[1]))) {
        words.scenes_ = SceneWords::fit(parts, options.scenes, random, job);
    }
    return words;
}

void PictureWords::addTo(WordMap& map) const {
    // Keeping all of them ranks no better.
    constexpr Index keptOfEachKind = 32;
    const auto add = [&](const Vector& shares, Index first) {
        const std::vector<Index> kept = largestFirst(elements(shares), keptOfEachKind);
        const float sum = shares(kept).sum();
        for (const Index word : kept) {
            map.pictureWords.push_back(
                {static_cast<std::uint16_t>(first + word), shares[word] / sum});
        }
    };
    if (nouns_) {
        add(nouns_->sharesIn(map.embedding), numbering_.first);
    }
    if (scenes_) {
        add(scenes_->sharesIn(partsOf({&map, 1})), numbering_.first + nounCount());
    }
}

std::string PictureWords::textOf(Index word) const {
    const Index own = word - numbering_.first;
    return nouns_ && own < nounCount() ? nouns_->text(own)
                                       : translate("scene {}", own - nounCount());
}

std::vector<std::string> PictureWords::nounsIn(const Vector& amounts, Index count) const {
    constexpr float leastShareOfFirst = 0.1F;
    const std::span<const float> own = elements(amounts).subspan(numbering_.first, nounCount());
    const std::vector<Index> largest = largestFirst(own, count);
    std::vector<std::string> texts;
    for (const Index noun : largest) {
        if (own[noun] > leastShareOfFirst * own[largest.front()]) {
            texts.push_back(textOf(numbering_.first + noun));
        }
    }
    return texts;
}

Index PictureWords::countUnfamiliar(std::span<const WordMap> maps) const {
    return scenes_ && !maps.empty() ? scenes_->countUnfamiliar(partsOf(maps)) : 0;
}

void PictureWords::write(BlobWriter& out) const {
    out.number<std::int32_t>(nouns_ ? 1 : 0);
    if (nouns_) {
        nouns_->write(out);
    }
    out.number<std::int32_t>(scenes_ ? 1 : 0);
    if (scenes_) {
        scenes_->write(out);
    }
}

PictureWords PictureWords::read(BlobReader& in, Numbering numbering) {
    PictureWords words;
    words.numbering_ = numbering;
    if (in.integer(0, 1) == 1) {
        words.nouns_ = NounWords::read(in);
    }
    if (in.integer(0, 1) == 1) {
        words.scenes_ = SceneWords::read(in);
    }
    return words;
}

} // namespace semblance
