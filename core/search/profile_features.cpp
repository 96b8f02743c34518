#include "core/search/profile_features.h"

#include "core/base/blob.h"
#include "core/base/parallel.h"
#include "core/features/zones.h"

namespace semblance {
namespace {

/// A word that fills a sky says little more than it does in a few blocks.
float dampedCount(float count) {
    constexpr float countPower = 0.4F;
    return count == 0 ? 0 : std::pow(count, countPower);
}

} // namespace

ProfileFeatures::ProfileFeatures(std::shared_ptr<const TopicModel> topics, Index wholeLength,
                                 Index embeddingLength)
    : topics_(std::move(topics)) {
    if (includeTopics()) {
        addWithTopics(wholeLength, embeddingLength);
    } else {
        addWithoutTopics(wholeLength, embeddingLength);
    }
}

void ProfileFeatures::add(Index size, float share, bool isColour) {
    if (size > 0) {
        parts_.push_back({parts_.empty() ? 0 : count(), size, share, isColour});
    }
}

// The shares were chosen on Caltech, Holidays and Corel-5K together.
void ProfileFeatures::addWithoutTopics(Index wholeLength, Index embeddingLength) {
    constexpr float textureShare = 0.1F;
    constexpr float colourShare = 0.15F;
    constexpr float wholeShare = 0.15F;
    constexpr float embeddingShare = 0.6F;
    for (const WordGroup& group : topics_->words().groups) {
        const bool isColour = group.first > 0;
        add(zoneCount * group.size, isColour ? colourShare : textureShare, isColour);
    }
    add(wholeLength, wholeShare + (embeddingLength == 0 ? embeddingShare : 0));
    add(embeddingLength, embeddingShare);
}

void ProfileFeatures::addWithTopics(Index wholeLength, Index embeddingLength) {
    // Of the topics' share. The rest of it is that of the first layer by zone.
    constexpr float layersShare = 0.66F;
    // A descriptor's vector for the whole picture, if it has one, takes this from them all.
    constexpr float wholeShare = 0.5F;
    // With an embedding, the shares are these, and the rest is left to all of the above. The
    // networks pass over colour, which ties together the photos of one place or day.
    constexpr float embeddingShare = 0.57F;
    constexpr float colourShareBesideEmbedding = 0.23F;

    const float topicShare = topics_->ranking().topicShare;
    const std::vector<Index> layers = topics_->layerSizes();
    for (const Index size : layers) {
        add(size, topicShare * layersShare / static_cast<float>(layers.size()));
    }
    add(zoneCount * layers.front(), topicShare * (1 - layersShare));
    float weightSum = 0;
    for (const WordGroup& group : topics_->words().groups) {
        weightSum += std::sqrt(group.weight);
    }
    for (const WordGroup& group : topics_->words().groups) {
        add(zoneCount * group.size, (1 - topicShare) * std::sqrt(group.weight) / weightSum,
            group.first > 0);
    }
    const auto addAtTheirCost = [&](Index length, float share) {
        if (length > 0) {
            for (Part& part : parts_) {
                part.share *= 1 - share;
            }
            add(length, share);
        }
    };
    const std::size_t colour = parts_.size() - 1;
    addAtTheirCost(wholeLength, wholeShare);
    addAtTheirCost(embeddingLength, embeddingShare);
    if (embeddingLength > 0 && topics_->words().groups.size() > 1) {
        const float left = (1 - embeddingShare - colourShareBesideEmbedding) /
                           (1 - embeddingShare - parts_[colour].share);
        for (Part& part : std::span(parts_).first(parts_.size() - 1)) {
            part.share *= left;
        }
        parts_[colour].share = colourShareBesideEmbedding;
    }
}

std::vector<std::vector<Matrix>>
ProfileFeatures::topicPartsOf(std::span<const WordMap> maps) const {
    constexpr Index views = 1 + zoneCount;
    std::vector<std::vector<Matrix>> parts(maps.size());
    if (!includeTopics()) {
        return parts;
    }
    Counts counts(std::ssize(maps) * views, topics_->words().wordCount());
    for (Index i = 0; i < std::ssize(maps); ++i) {
        counts.middleRows(i * views, views) << countWords(maps.subspan(i, 1), counts.cols()),
            countByZone(maps[i], counts.cols());
    }
    const std::vector<Matrix> layers = topics_->encode(counts);
    for (Index i = 0; i < std::ssize(maps); ++i) {
        for (const Matrix& activations : layers) {
            parts[i].emplace_back(activations.row(i * views).cwiseSqrt());
        }
        parts[i].emplace_back(layers.front().middleRows(i * views + 1, zoneCount).cwiseSqrt());
    }
    return parts;
}

Matrix ProfileFeatures::of(std::span<const WordMap> maps) const {
    const WordLayout& words = topics_->words();
    Matrix features(std::ssize(maps), count());
    parallelPieces(features.rows(), 32, [&](Index first, Index size) {
        for (Index row = first;
             std::vector<Matrix> & values : topicPartsOf(maps.subspan(first, size))) {
            // A network's vector for the whole says what is salient already, and its words add the
            // setting.
            const WordMap& map = maps[row];
            const Counts zones = map.whole.size() > 0
                                     ? countByZone({map.grid, map.words}, words.patchWordCount())
                                     : countByZone(map, words.patchWordCount());
            for (const WordGroup& group : words.groups) {
                values.emplace_back(
                    zones.middleCols(group.first, group.size).unaryExpr(&dampedCount));
            }
            for (const Vector* whole : {&map.whole, &map.embedding}) {
                if (whole->size() > 0) {
                    values.emplace_back(*whole);
                }
            }
            BlobReader::require(
                std::ranges::equal(values, parts_, [](const Matrix& own, const Part& part) {
                    return own.size() == part.size;
                }));
            for (auto own = values.begin(); const Part& part : parts_) {
                features.row(row).segment(part.first, part.size) =
                    Vector::Map(own++->data(), part.size).normalized();
            }
            ++row;
        }
    });
    return features;
}

void ProfileFeatures::balance(Matrix& features, const Vector& mean,
                              std::span<const WordMap> maps) const {
    // A part in which a photo is just like the mean holds only rounding, and is not blown up.
    constexpr float leastDeparture = 0.05F;
    for (Index row = 0; row < features.rows(); ++row) {
        features.row(row) -= mean;
        for (const Part& part : parts_) {
            auto values = features.row(row).segment(part.first, part.size);
            const float share = part.isColour && maps[row].isPart ? 0 : part.share;
            values *= std::sqrt(share) / std::max(values.norm(), leastDeparture);
        }
    }
}

} // namespace semblance
