#pragma once

#include "core/collection/collection_state.h"
#include "core/hashing/codes.h"
#include "core/lab/evaluate/retrieval.h"

namespace semblance {

// Section 4 of the HetDH paper, on one collection.

struct HashingPlan {
    /// Each a multiple of 4.
    std::vector<int> bits{32, 64};
    int seed = 0;
};

struct HashingResult {
    std::string_view method;
    int bits = 0;
    RetrievalScores retrieval;
    BitQuality quality;
};

/// The paper's input, photos × 1,024: GIST joined to a bag of 512 texture words, each at unit
/// length.
[[nodiscard]] Matrix hashingInput(const Collection& collection, std::span<const PhotoKey> photos,
                                  int seed, Job& job);

/// Scores a Hamming ranking. The first `queries` rows of `bits` are asked, and the rest ranked.
[[nodiscard]] RetrievalScores scoreCodes(const Matrix& bits, std::span<const PhotoKey> photos,
                                         Index queries, const GroundTruth& truth, Job& job);

/// Every method at every length, on up to 60,000 photos. A tenth of them, at most 1,000, are the
/// queries, which no method learns from. Throws Error for fewer than 20 photos.
[[nodiscard]] std::vector<HashingResult> compareHashing(const Collection& collection,
                                                        const GroundTruth& truth,
                                                        const HashingPlan& plan, Job& job);

/// A heading, and then a row for each result.
[[nodiscard]] std::vector<std::vector<std::string>>
hashingTable(std::span<const HashingResult> results);

} // namespace semblance
