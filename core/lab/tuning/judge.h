#pragma once

#include "core/lab/evaluate/ground_truth.h"
#include "core/lab/tuning/run.h"
#include "core/lab/tuning/tuning_sample.h"

namespace semblance {

/// The best that photos described with these settings allow.
[[nodiscard]] Referee refereeOf(const Settings& settings);

/// Two of `photos` are relevant to each other if they share an album or a keyword, or are both
/// liked in a saved search.
[[nodiscard]] GroundTruth picksTruth(const CollectionState& collection,
                                     std::span<const PhotoKey> photos);

/// Scores all runs on one sample of photos by one Yardstick.
class Judge {
public:
    /// `sample` is in the words of that referee.
    Judge(const TuningSample& sample, Referee referee, const Job& job)
        : referee_(referee), photos_(sample.keys), kin_(sample.maps, sample.counts.cols(), job) {}

    [[nodiscard]] Referee referee() const { return referee_; }
    [[nodiscard]] Yardstick yardstick(const CollectionState& collection) const {
        return {referee_, picksTruth(collection, photos_).fingerprint()};
    }

    /// `vectors` is the sample under the run's model.
    void score(Run& run, const PhotoVectors& vectors, const CollectionState& collection,
               Job& job) const;

private:
    Referee referee_;
    std::vector<PhotoKey> photos_;
    KinScorer kin_;
};

} // namespace semblance
