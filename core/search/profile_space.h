#pragma once

#include "core/base/job.h"
#include "core/features/vocabulary.h"
#include "core/search/profile_features.h"

namespace semblance {

/// Sums up a picture's topics, and the topics and words of each of its zones, in one short unit
/// vector, its profile. The space is fitted to a collection: what all its photos have in common is
/// taken out, and the ways in which they differ most are kept.
///
/// Under a model with picture words, a profile is the weighted mean of two such vectors: the one
/// that its first layer's activations predict, and the one that its own words and vectors give.
class ProfileSpace {
public:
    /// More photos than this add little to a fit.
    static constexpr Index sampleSize = 2048;

    /// `sample` must not be empty.
    [[nodiscard]] static ProfileSpace fit(std::vector<WordMap> sample,
                                          std::shared_ptr<const TopicModel> topics,
                                          std::uint64_t seed, Job& job);
    /// Throws Error if the blob is damaged, or is for other topics or another vocabulary.
    [[nodiscard]] static ProfileSpace
    fromBlob(ByteView blob, std::shared_ptr<const TopicModel> topics, const Vocabulary& vocabulary);
    [[nodiscard]] Bytes toBlob() const;

    [[nodiscard]] Index length() const { return axes_.rows(); }
    /// Maps × length().
    [[nodiscard]] Matrix profilesOf(std::span<const WordMap> maps) const;

private:
    explicit ProfileSpace(ProfileFeatures features) : features_(std::move(features)) {}

    /// Maps × the first layer's topics: what the prediction is made from, before centring.
    [[nodiscard]] Matrix strengthsOf(std::span<const WordMap> maps) const;
    void fitPrediction(std::span<const WordMap> sample, const Matrix& profiles);

    ProfileFeatures features_;
    Vector mean_;
    /// length() × features.
    Matrix axes_;
    /// Both are empty where the features include the topics. The second is topics × length().
    Vector meanStrengths_;
    Matrix prediction_;
};

} // namespace semblance
