#pragma once

#include "core/geometry/copy_verdict.h"
#include "core/query/duplicates/near_duplicate_pairs.h"

namespace semblance {

/// How a collection's files are related. Each pair is looked at once, and the verdict is stored.
class CopyJudge {
public:
    using Pair = std::pair<const Photo*, const Photo*>;

    /// All three must outlive it.
    CopyJudge(const CollectionState& collection, const NearDuplicatePairs& nearDuplicates,
              Job& job);

    /// Looks at those that have no verdict, on all cores.
    void prepare(std::vector<Pair> pairs);
    /// Files that cannot be read are Different, until they can.
    [[nodiscard]] CopyVerdict between(const Photo& first, const Photo& second);

    /// Why each of those could not be read.
    [[nodiscard]] const std::set<std::string>& problems() const { return problems_; }

private:
    /// It takes in any stored verdict.
    [[nodiscard]] bool needsLook(const Pair& pair);
    void look(std::span<const Pair> pairs);

    const Catalogue* catalogue_;
    const NearDuplicatePairs* nearDuplicates_;
    Job* job_;
    VerdictStore store_;
    std::map<HashPair, CopyVerdict> known_;
    std::set<std::string> problems_;
};

} // namespace semblance
