#include "core/search/profile_space.h"

#include "core/analysers/embedding_space.h"
#include "core/base/blob.h"
#include "core/base/parallel.h"
#include "core/base/principal_axes.h"
#include "core/base/products.h"
#include "core/base/rows.h"
#include "core/features/zones.h"

namespace semblance {
namespace {

constexpr Index longestProfile = 128;
/// Topics decide half of a similarity, and words the other half.
constexpr float layersShare = 0.33F;
constexpr float zoneTopicsShare = 0.17F;
constexpr float zoneWordsShare = 0.5F;
/// A descriptor's vector for the whole picture, if it has one, takes this from them all.
constexpr float wholeShare = 0.5F;
/// With an embedding, the shares are these, and the rest is left to all of the above. The networks
/// pass over colour, which ties together the photos of one place or day. docs/ranking.md has the
/// trade.
constexpr float embeddingShare = 0.57F;
constexpr float colourShareBesideEmbedding = 0.23F;
/// A word that fills a sky says little more than it does in a few blocks.
constexpr float countPower = 0.4F;
/// Each axis is divided by its variance to this power, so that the few strongest do not drown the
/// rest. Full whitening, at 0.5, would magnify noise.
constexpr float axisEvening = 0.125F;

/// A handful of photos span too few directions to place another picture, so windows of them fill
/// the sample up.
void fillWithWindows(std::vector<WordMap>& sample, Random& random) {
    constexpr std::size_t leastSample = 2 * longestProfile;
    for (std::size_t source = 0, photos = sample.size(); sample.size() < leastSample; ++source) {
        const WordMap& map = sample[source % photos];
        const float width = random.uniform(0.4F, 0.9F);
        const float height = random.uniform(0.4F, 0.9F);
        const Region region{random.uniform(0, 1 - width), random.uniform(0, 1 - height), width,
                            height};
        sample.push_back(windowOf(map, cellsIn(region, map.grid)));
    }
}

float dampedCount(float count) {
    return count == 0 ? 0 : std::pow(count, countPower);
}

} // namespace

ProfileSpace::ProfileSpace(std::shared_ptr<const TopicModel> topics, Index wholeLength,
                           Index embeddingLength)
    : topics_(std::move(topics)) {
    const auto add = [this](Index size, float share) {
        parts_.push_back({parts_.empty() ? 0 : featureCount(), size, share});
    };
    const std::vector<Index> layers = topics_->layerSizes();
    for (const Index size : layers) {
        add(size, layersShare / static_cast<float>(layers.size()));
    }
    add(zoneCount * layers.front(), zoneTopicsShare);
    float weightSum = 0;
    for (const WordGroup& group : topics_->words().groups) {
        weightSum += std::sqrt(group.weight);
    }
    for (const WordGroup& group : topics_->words().groups) {
        add(zoneCount * group.size, zoneWordsShare * std::sqrt(group.weight) / weightSum);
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

Matrix ProfileSpace::featuresOf(std::span<const WordMap> maps) const {
    constexpr Index views = 1 + zoneCount;
    const WordLayout& words = topics_->words();
    Matrix features(std::ssize(maps), featureCount());
    parallelPieces(features.rows(), 32, [&](Index first, Index size) {
        Counts counts(size * views, words.wordCount());
        for (Index i = 0; i < size; ++i) {
            counts.middleRows(i * views, views)
                << countWords(maps.subspan(first + i, 1), counts.cols()),
                countByZone(maps[first + i], counts.cols());
        }
        const std::vector<Matrix> layers = topics_->encode(counts);
        for (Index i = 0; i < size; ++i) {
            auto part = parts_.begin();
            const auto put = [&](const Matrix& values) {
                features.row(first + i).segment(part->first, part->size) =
                    Eigen::Map<const Vector>(values.data(), values.size()).normalized();
                ++part;
            };
            for (const Matrix& activations : layers) {
                put(activations.row(i * views).cwiseSqrt());
            }
            put(layers.front().middleRows(i * views + 1, zoneCount).cwiseSqrt());
            // A network's vector for the whole says what is salient already, and its words add the
            // setting.
            const WordMap& map = maps[first + i];
            const Counts zones = map.whole.size() > 0 && map.salience.size() > 0
                                     ? countByZone({map.grid, map.words}, counts.cols())
                                     : Counts(counts.middleRows(i * views + 1, zoneCount));
            for (const WordGroup& group : words.groups) {
                put(zones.middleCols(group.first, group.size).unaryExpr(&dampedCount));
            }
            for (const Vector* whole : {&map.whole, &map.embedding}) {
                if (whole->size() > 0) {
                    BlobReader::require(part != parts_.end() && whole->size() == part->size);
                    put(*whole);
                }
            }
            BlobReader::require(part == parts_.end());
        }
    });
    return features;
}

void ProfileSpace::balance(Matrix& features) const {
    // A part in which a photo is just like the mean holds only rounding, and is not blown up.
    constexpr float leastDeparture = 0.05F;
    for (auto row : features.rowwise()) {
        row -= mean_;
        for (const Part& part : parts_) {
            auto values = row.segment(part.first, part.size);
            values *= std::sqrt(part.share) / std::max(values.norm(), leastDeparture);
        }
    }
}

ProfileSpace ProfileSpace::fit(std::vector<WordMap> sample,
                               std::shared_ptr<const TopicModel> topics, std::uint64_t seed,
                               Job& job) {
    constexpr Index mostValues = 32'000'000;
    ProfileSpace space(std::move(topics), sample.front().whole.size(),
                       sample.front().embedding.size());
    Random random(seed);
    sample.resize(std::min(std::ssize(sample), mostValues / space.featureCount()));
    fillWithWindows(sample, random);
    Matrix features = space.featuresOf(sample);
    space.mean_ = meanRow(features);
    space.balance(features);
    const auto [axes, variances] = principalAxes(features, longestProfile, random, job);
    space.axes_ = variances.array().pow(-axisEvening).matrix().asDiagonal() * axes;
    return space;
}

Matrix ProfileSpace::profilesOf(std::span<const WordMap> maps) const {
    Matrix features = featuresOf(maps);
    balance(features);
    return withUnitRows(rowProducts(features, axes_));
}

Bytes ProfileSpace::toBlob() const {
    BlobWriter out;
    out.matrix(mean_);
    out.matrix(axes_);
    return out.take();
}

ProfileSpace ProfileSpace::fromBlob(ByteView blob, std::shared_ptr<const TopicModel> topics,
                                    const Vocabulary& vocabulary) {
    const EmbeddingSpace* embedding = embeddingSpaceOf(vocabulary.descriptorOptions());
    ProfileSpace space(std::move(topics), vocabulary.descriptor().wholeLength(),
                       embedding != nullptr ? embedding->width : 0);
    BlobReader in(blob);
    space.mean_ = in.matrix<Vector>();
    space.axes_ = in.matrix<Matrix>();
    BlobReader::require(space.mean_.size() == space.featureCount() &&
                        space.axes_.cols() == space.featureCount());
    return space;
}

} // namespace semblance
