#pragma once

#include "core/base/job.h"
#include "core/features/word_map.h"
#include "core/search/photo_vectors.h"

#include <span>
#include <vector>

namespace semblance {

/// What a photo's kin are found by. Each is a better judge than the one before.
enum class Referee : std::uint8_t { Texture, ClassToken, Embedding, BothNetworks };

/// Stands in for labels. A photo's kin are those that chains of look-alikes lead to most: by the
/// networks' vectors if the maps have any, and else by their words and where those lie. No topic
/// model has a say in that, so one scorer can judge models of any descriptor.
class KinScorer {
public:
    KinScorer(std::span<const WordMap> photos, Index wordCount, const Job& job);

    /// The share of each photo's nearest kin that the topics also put nearest, as a mean over the
    /// nearest 1%, 5% and 20%. `vectors` has the same photos in the same order.
    [[nodiscard]] double score(const PhotoVectors& vectors) const;

private:
    /// Of the first few hundred photos, each with the nearest first.
    std::vector<std::vector<Index>> kin_;
};

} // namespace semblance
