#pragma once

#include "core/lab/evaluate/retrieval.h"
#include "core/lab/study/photo_names.h"

// The files of trec_eval. Photos go by their paths, with blanks, % and bytes outside ASCII as %XX.
namespace semblance {

/// Collects rankings as they are scored, to be written as a run with its qrels.
class TrecExport {
public:
    /// Keeps the first `depth` places of each ranking.
    TrecExport(const Catalogue& catalogue, const GroundTruth& truth, std::size_t depth)
        : catalogue_(&catalogue), truth_(&truth), depth_(depth) {}

    /// A RankingObserver.
    void add(const Question& question, std::span<const PhotoId> ranking);

    /// The scores count down to 1, since trec_eval would order equal ones by name.
    [[nodiscard]] std::string run() const;
    /// With the gains 1, 3 and 7 for the grades, since trec_eval's nDCG takes them as they are.
    [[nodiscard]] std::string qrels() const;

private:
    struct Answer {
        std::vector<PhotoId> ranking;
        std::vector<std::pair<PhotoId, Grade>> relevant;
    };

    [[nodiscard]] std::string nameOf(PhotoId photo) const;

    const Catalogue* catalogue_;
    const GroundTruth* truth_;
    std::size_t depth_;
    std::mutex mutex_;
    std::map<std::string, Answer> answers_;
};

} // namespace semblance
