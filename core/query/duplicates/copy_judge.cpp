#include "core/query/duplicates/copy_judge.h"

#include "core/base/batches.h"
#include "core/base/parallel.h"
#include "core/query/duplicates/file_comparison.h"

namespace semblance {

namespace {

HashPair filesOf(const CopyJudge::Pair& pair) {
    return std::minmax(pair.first->fileHash, pair.second->fileHash);
}

} // namespace

CopyJudge::CopyJudge(const CollectionState& collection, const NearDuplicatePairs& nearDuplicates,
                     Job& job)
    : catalogue_(collection.catalogue.get()),
      nearDuplicates_(&nearDuplicates),
      job_(&job),
      store_(collection.library->cache()),
      known_(store_.kinships()) {}

bool CopyJudge::needsLook(const Pair& pair) const {
    const auto [a, b] = pair;
    return a->fileHash != b->fileHash && !known_.contains(filesOf(pair)) &&
           (a->key.picture == b->key.picture || !takenApart(*a, *b));
}

void CopyJudge::look(std::span<const Pair> pairs) {
    std::vector<CopyStore::Verdict> verdicts(pairs.size());
    std::vector<std::string> failures(pairs.size());

    parallelEach(std::ssize(pairs), [&](Index i) {
        job_->checkpoint();
        const auto [a, b] =
            std::ranges::minmax(pairs[i].first, pairs[i].second, {}, &Photo::fileHash);
        verdicts[i] = {filesOf(pairs[i]), a->key.picture};
        if (const auto nearDuplicate = nearDuplicates_->between(a->key.picture, b->key.picture);
            nearDuplicate && nearDuplicate->mayBeCopy) {
            try {
                verdicts[i].verdict =
                    compareFiles(ComparedFile::of(*a, *catalogue_),
                                 ComparedFile::of(*b, *catalogue_), nearDuplicate->framing, *job_);

            } catch (const Error& error) {
                failures[i] = error.what();
            }
        }
    });
    std::vector<CopyStore::Verdict> lasting;
    for (std::size_t i = 0; i < pairs.size(); ++i) {
        known_[verdicts[i].files] = verdicts[i].verdict;
        if (failures[i].empty()) {
            lasting.push_back(verdicts[i]);
        } else {
            problems_.insert(failures[i]);
        }
    }
    store_.addKinships(lasting);
}

void CopyJudge::prepare(std::vector<Pair> pairs) {
    constexpr std::ptrdiff_t pairsPerCommit = 32;
    std::erase_if(pairs, [this](const Pair& pair) { return !needsLook(pair); });
    if (!pairs.empty()) {
        job_->begin("Looking closely at likely copies", std::ssize(pairs));
    }
    inBatches(pairs, pairsPerCommit, [this](std::span<const Pair> batch) {
        look(batch);
        job_->advance(std::ssize(batch));
    });
}

CopyVerdict CopyJudge::between(const Photo& first, const Photo& second) {
    if (first.fileHash == second.fileHash) {
        return {CopyVerdict::Kind::SamePixels};
    }
    const Pair pair(&first, &second);
    if (needsLook(pair)) {
        look({&pair, 1});
    }
    const auto found = known_.find(filesOf(pair));
    if (found == known_.end() ||
        (found->second.kind != CopyVerdict::Kind::SamePixels && takenApart(first, second))) {
        return {};
    }
    return first.fileHash < second.fileHash ? found->second : found->second.reversed();
}

} // namespace semblance
