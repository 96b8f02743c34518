#include "core/query/duplicates/originals.h"

#include "core/base/error.h"
#include "core/query/duplicates/file_comparison.h"
#include "core/query/duplicates/keeper.h"
#include "core/query/search.h"
#include "core/store/decision_store.h"
#include "core/store/library.h"

namespace semblance {
namespace {

bool couldBeOriginalOf(const Photo& copy, const Photo& other) {
    // A RAW is compared by the camera's preview, which may look unlike its development.
    return other.facts.size.longestSide() > copy.facts.size.longestSide() && !other.isVideo() &&
           !isRawFile(other) && !other.facts.truncated && !takenApart(copy, other);
}

bool isOriginalOf(const Photo& copy, const Photo& other, const Framing& framing,
                  const Catalogue& catalogue, const Job& job) try {
    const ComparedFile own = ComparedFile::of(copy, catalogue);
    const ComparedFile larger = ComparedFile::of(other, catalogue);
    CopyVerdict verdict =
        withEnlargement(compareFiles(own, larger, framing, job), copy, other).reversed();
    // Only the pictures matter here, since the copy stays.
    verdict.onlyIn = {};
    return verdict.kind == CopyVerdict::Kind::Copies &&
           judgeCopy({&other, larger.path}, {&copy, own.path}, verdict).isSpare();
} catch (const Error&) {
    return false; // A file that is away or has changed proves nothing.
}

/// The originals come first, with Mark::Copy.
std::vector<Match> searchForOriginals(const Photo& copy, const CollectionState& collection,
                                      Job& job) try {
    const Catalogue& catalogue = *collection.catalogue;
    const PhotoPairs apart =
        DecisionStore(collection.library->catalogue()).notDuplicates(*collection.picks);
    const auto isCandidate = [&](PhotoId id) {
        const Photo* other = catalogue.find(id);
        return other != nullptr && couldBeOriginalOf(copy, *other) &&
               !apart.contains(std::minmax(copy.key.id, id));
    };
    const Query query{.like = {{copy.key.id}}, .mode = Mode::Same};
    Search search(*collection.snapshot, query, isCandidate);
    search.verify(job, [&](PhotoId id, const Framing& framing) {
        return isCandidate(id) && isOriginalOf(copy, *catalogue.find(id), framing, catalogue, job);
    });
    constexpr Index mostOriginals = 50;
    return search.matches(mostOriginals);
} catch (const Error&) {
    return {}; // The model does not know the photo yet, or cannot look at it just now.
}

} // namespace

bool mayBeSmallCopy(const Photo& photo) {
    constexpr int mostThatIsSent = 2048;
    return !photo.isVideo() && photo.facts.size.longestSide() <= mostThatIsSent;
}

const Photo* findOriginal(const Photo& copy, const CollectionState& collection, Job& job) {
    if (!mayBeSmallCopy(copy) || !collection.snapshot) {
        return nullptr;
    }
    const Photo* largest = nullptr;
    for (const Match& match : searchForOriginals(copy, collection, job)) {
        const Photo* other = collection.catalogue->find(match.photo);
        if (match.mark == Mark::Copy &&
            (largest == nullptr ||
             other->facts.size.longestSide() > largest->facts.size.longestSide())) {
            largest = other;
        }
    }
    return largest;
}

} // namespace semblance
