#include "core/search/profile_space.h"

#include "core/analysers/embedding_space.h"
#include "core/base/blob.h"
#include "core/base/principal_axes.h"
#include "core/base/products.h"
#include "core/base/rows.h"
#include "core/features/zones.h"

#include <Eigen/Cholesky>

namespace semblance {
namespace {

constexpr Index longestProfile = 128;
/// Each axis is divided by its variance to this power, so that the few strongest do not drown the
/// rest. Full whitening, at 0.5, would magnify noise.
constexpr float axisEvening = 0.125F;
/// The prediction favours the strongest axes again.
constexpr float axisEveningBesidePrediction = 0.2F;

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

} // namespace

ProfileSpace ProfileSpace::fit(std::vector<WordMap> sample,
                               std::shared_ptr<const TopicModel> topics, std::uint64_t seed,
                               Job& job) {
    constexpr Index mostValues = 32'000'000;
    ProfileSpace space(
        {std::move(topics), sample.front().whole.size(), sample.front().embedding.size()});
    Random random(seed);
    const Index photos = std::min(std::ssize(sample), mostValues / space.features_.count());
    sample.resize(photos);
    fillWithWindows(sample, random);
    Matrix features = space.features_.of(sample);
    space.mean_ = meanRow(features);
    space.features_.balance(features, space.mean_, sample);
    const auto [axes, variances] = principalAxes(features, longestProfile, random, job);
    const float evening =
        space.features_.includeTopics() ? axisEvening : axisEveningBesidePrediction;
    space.axes_ = variances.array().pow(-evening).matrix().asDiagonal() * axes;
    if (!space.features_.includeTopics()) {
        space.fitPrediction(std::span(sample).first(photos),
                            withUnitRows(rowProducts(features.topRows(photos), space.axes_)));
    }
    return space;
}

Matrix ProfileSpace::strengthsOf(std::span<const WordMap> maps) const {
    // Most topics are nearly off in a photo, and how nearly still says what else it is like.
    constexpr float activationPower = 0.2F;
    const TopicModel& model = features_.model();
    return withUnitRows(model.encode(countWords(maps, model.words().wordCount()))
                            .front()
                            .array()
                            .max(1e-20F)
                            .pow(activationPower));
}

// Ridge regression. A topic is near to others there, where the activations of any two are apart.
void ProfileSpace::fitPrediction(std::span<const WordMap> sample, const Matrix& profiles) {
    // Of a topic's mean sum of squares.
    constexpr float ridge = 0.1F;
    const Matrix strengths = strengthsOf(sample);
    meanStrengths_ = meanRow(strengths);
    const Matrix inputs = withUnitRows(centredOn(strengths, meanStrengths_));
    Matrix gram = columnProducts(inputs, inputs);
    gram.diagonal().array() +=
        ridge * static_cast<float>(inputs.rows()) / static_cast<float>(inputs.cols());
    prediction_ = gram.llt().solve(columnProducts(inputs, profiles));
}

Matrix ProfileSpace::profilesOf(std::span<const WordMap> maps) const {
    Matrix features = features_.of(maps);
    features_.balance(features, mean_, maps);
    Matrix own = withUnitRows(rowProducts(features, axes_));
    if (features_.includeTopics()) {
        return own;
    }
    const Matrix predicted =
        withUnitRows(product(centredOn(strengthsOf(maps), meanStrengths_), prediction_));
    const float share = features_.model().ranking().topicShare;
    return withUnitRows(share * predicted + (1 - share) * own);
}

Bytes ProfileSpace::toBlob() const {
    BlobWriter out;
    out.matrix(mean_);
    out.matrix(axes_);
    if (!features_.includeTopics()) {
        out.matrix(meanStrengths_);
        out.matrix(prediction_);
    }
    return out.take();
}

ProfileSpace ProfileSpace::fromBlob(ByteView blob, std::shared_ptr<const TopicModel> topics,
                                    const Vocabulary& vocabulary) {
    const EmbeddingSpace* embedding = embeddingSpaceOf(vocabulary.descriptorOptions());
    const Index firstLayer = topics->layerSizes().front();
    ProfileSpace space({std::move(topics), vocabulary.descriptor().wholeLength(),
                        embedding != nullptr ? embedding->width : 0});
    BlobReader in(blob);
    space.mean_ = in.matrix<Vector>();
    space.axes_ = in.matrix<Matrix>();
    BlobReader::require(space.mean_.size() == space.features_.count() &&
                        space.axes_.cols() == space.features_.count());
    if (!space.features_.includeTopics()) {
        space.meanStrengths_ = in.matrix<Vector>();
        space.prediction_ = in.matrix<Matrix>();
        BlobReader::require(space.meanStrengths_.size() == firstLayer &&
                            space.prediction_.rows() == firstLayer &&
                            space.prediction_.cols() == space.length());
    }
    return space;
}

} // namespace semblance
