#include "core/query/duplicates/copy_judge.h"

#include "core/base/batches.h"
#include "core/base/parallel.h"
#include "core/base/translate.h"
#include "core/query/duplicates/file_comparison.h"
#include "core/store/library.h"

namespace semblance {

namespace {

/// Raising its version has all pairs judged again.
constexpr ResultKind copyRule{"copies", 3};

/// The one with the lower hash of its file first, as verdicts are stored.
CopyJudge::Pair inOrderOfFiles(const CopyJudge::Pair& pair) {
    return std::minmax(pair.first, pair.second,
                       [](const Photo* a, const Photo* b) { return a->fileHash < b->fileHash; });
}

HashPair filesOf(const CopyJudge::Pair& pair) {
    return std::minmax(pair.first->fileHash, pair.second->fileHash);
}

} // namespace

CopyJudge::CopyJudge(const CollectionState& collection, const NearDuplicatePairs& nearDuplicates,
                     Job& job)
    : catalogue_(collection.catalogue.get()),
      nearDuplicates_(&nearDuplicates),
      job_(&job),
      store_(collection.library->verdicts()) {}

bool CopyJudge::needsLook(const Pair& pair) {
    const auto [a, b] = inOrderOfFiles(pair);
    if (a->fileHash == b->fileHash || known_.contains(filesOf(pair)) ||
        (a->key.picture != b->key.picture && takenApart(*a, *b))) {
        return false;
    }
    const std::optional<Bytes> stored = store_.find(copyRule, a->key.picture, filesOf(pair));
    if (stored) {
        known_[filesOf(pair)] = CopyVerdict::fromBlob(*stored);
    }
    return !stored;
}

void CopyJudge::look(std::span<const Pair> pairs) {
    std::vector<CopyVerdict> verdicts(pairs.size());
    std::vector<std::string> failures(pairs.size());
    parallelEach(std::ssize(pairs), [&](Index i) {
        job_->checkpoint();
        const auto [a, b] = inOrderOfFiles(pairs[i]);
        try {
            if (const auto match = nearDuplicates_->between(a->key.picture, b->key.picture);
                match && match->mayBeCopy) {
                verdicts[i] =
                    compareFiles(ComparedFile::of(*a, *catalogue_),
                                 ComparedFile::of(*b, *catalogue_), match->framing, *job_);
            }
        } catch (const DamagedLibrary&) {
            throw;
        } catch (const Error& error) {
            failures[i] = error.what();
        }
    });
    std::vector<VerdictStore::Verdict> lasting;
    for (std::size_t i = 0; i < pairs.size(); ++i) {
        known_[filesOf(pairs[i])] = verdicts[i];
        if (failures[i].empty()) {
            lasting.push_back({inOrderOfFiles(pairs[i]).first->key.picture, filesOf(pairs[i]),
                               verdicts[i].toBlob()});
        } else {
            problems_.insert(failures[i]);
        }
    }
    store_.add(copyRule, lasting);
}

void CopyJudge::prepare(std::vector<Pair> pairs) {
    constexpr std::ptrdiff_t pairsPerCommit = 32;
    std::erase_if(pairs, [this](const Pair& pair) { return !needsLook(pair); });
    if (!pairs.empty()) {
        job_->begin(translate("Looking closely at likely copies"), std::ssize(pairs));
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
