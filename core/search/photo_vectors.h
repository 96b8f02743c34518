#pragma once

#include "core/base/photo_id.h"
#include "core/search/signature.h"
#include "core/topics/topic_id.h"

#include <functional>
#include <optional>

namespace semblance {

/// A signature in 16-bit fixed point: its words of both kinds, the square roots of each layer's
/// activations, and then (profile + 1) / 2.
using PackedSignature = std::vector<std::uint16_t>;

[[nodiscard]] PackedSignature packSignature(const Signature& signature);

/// From the last values of a PackedSignature.
[[nodiscard]] Vector unpackProfile(std::span<const std::uint16_t> packed);

/// One for each row of `counts`, without a profile.
[[nodiscard]] std::vector<PackedSignature> packedSignaturesOf(const Counts& counts,
                                                              const TopicModel& model);

struct Neighbourhood;

/// The signatures of a collection under one model, a row for each photo. Rows sit in immutable
/// segments that copies share, so a copy with a few photos more or fewer costs little.
class PhotoVectors {
public:
    static constexpr Index segmentRows = 1024;

    explicit PhotoVectors(const TopicModel& model, Index profileLength = 0);

    /// Each of `signatures` must have packedLength() values.
    void append(std::span<const PhotoKey> keys, std::span<const PackedSignature> signatures);
    void keepOnly(const std::function<bool(PhotoKey)>& keep);

    [[nodiscard]] Index size() const { return std::ssize(keys_); }
    [[nodiscard]] int layerCount() const { return static_cast<int>(partStarts_.size()) - 2; }
    [[nodiscard]] Index topicCount(int layer) const { return partSize(layer + 1); }
    /// The highest of those that the model ranks by.
    [[nodiscard]] int comparedLayer() const { return comparedLayers_.back(); }
    /// The model's RankingOptions::topicShare.
    [[nodiscard]] float topicShare() const { return topicShare_; }
    [[nodiscard]] bool hasPictureWords() const { return partSize(0) > patchWords_; }
    [[nodiscard]] bool has(TopicId topic) const {
        return topic.layer >= 0 && topic.layer < layerCount() && topic.index >= 0 &&
               topic.index < topicCount(topic.layer);
    }
    [[nodiscard]] Index packedLength() const { return partStarts_.back() + profileLength_; }
    [[nodiscard]] Index profileLength() const { return profileLength_; }
    /// By row.
    [[nodiscard]] const std::vector<PhotoKey>& keys() const { return keys_; }
    [[nodiscard]] std::optional<Index> rowOf(PhotoId photo) const;
    /// The rows of the first `count` photos in order of key: a fair sample, whatever they are
    /// called.
    [[nodiscard]] std::vector<Index> sampleRows(Index count) const;

    [[nodiscard]] Signature signature(Index row) const;
    [[nodiscard]] PackedSignature packed(Index row) const;
    [[nodiscard]] Vector words(Index row) const { return unpack(row, 0).head(patchWords_); }
    /// Rows × words, as in Signature::words and Signature::allWords().
    [[nodiscard]] Matrix words(std::span<const Index> rows) const;
    [[nodiscard]] Matrix allWords(std::span<const Index> rows) const;
    /// One word's entry in every photo's Signature::allWords().
    [[nodiscard]] Column wordRoots(Index word) const;
    /// Rows × topics.
    [[nodiscard]] Matrix activations(int layer, std::span<const Index> rows) const;
    /// Rows × profileLength().
    [[nodiscard]] Matrix profiles(std::span<const Index> rows) const;
    /// One topic's activation in every photo.
    [[nodiscard]] Column topicActivation(int layer, Index topic) const;
    /// For every photo, 1 if that topic is the most active of its layer, and else 0.
    [[nodiscard]] Column leads(TopicId topic) const;

    /// For every photo, the dot product of its Signature::words, or its allWords(), with `query`.
    [[nodiscard]] Column wordProducts(const Vector& query) const;
    /// For every photo, the dot product of its Signature::profile with `query`.
    [[nodiscard]] Column profileProducts(const Vector& query) const;
    /// For every photo, 1 − JS / ln 2 between its activations and the picture's (equation 47), both
    /// scaled to sum to 1. It is the mean over the layers that the model ranks by.
    [[nodiscard]] Column topicSimilarities(const Signature& picture) const;

    /// That of all rows. It is made when it is first asked for, and kept until the rows change.
    [[nodiscard]] std::shared_ptr<const Neighbourhood> neighbourhood() const;

private:
    struct Segment;
    struct KeptNeighbourhood;

    /// Part 0 is the words, and part l + 1 is layer l.
    [[nodiscard]] Index partSize(int part) const {
        return partStarts_[part + 1] - partStarts_[part];
    }
    [[nodiscard]] Eigen::Map<const Eigen::RowVectorX<std::uint16_t>> stored(Index row) const;
    [[nodiscard]] Vector unpack(Index row, int part) const;
    [[nodiscard]] Matrix firstColumns(std::span<const Index> rows, Index count) const;
    void addSegment(MatrixOf<std::uint16_t> values);
    template <typename Score>
    [[nodiscard]] Column scoreRows(const Score& score) const;

    std::vector<Index> partStarts_;
    Index patchWords_;
    Index profileLength_;
    float topicShare_;
    std::vector<int> comparedLayers_;
    std::vector<PhotoKey> keys_;
    std::vector<std::shared_ptr<const Segment>> segments_;
    /// The first row of each segment, and then size().
    std::vector<Index> segmentStarts_{0};
    std::shared_ptr<KeptNeighbourhood> kept_;
};

} // namespace semblance
