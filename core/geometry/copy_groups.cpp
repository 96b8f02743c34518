#include "core/geometry/copy_groups.h"

#include "core/base/parallel.h"
#include "core/geometry/fingerprints.h"
#include "core/geometry/keypoint_cache.h"
#include "core/hashing/buckets.h"

#include <numeric>
#include <set>

namespace semblance {
namespace {

/// Union-find. Each set goes by its lowest member.
class JoinedSets {
public:
    explicit JoinedSets(std::size_t size) : parents_(size) {
        std::iota(parents_.begin(), parents_.end(), 0);
    }

    Index setOf(Index member) {
        while (parents_[member] != member) {
            member = parents_[member] = parents_[parents_[member]];
        }
        return member;
    }

    void join(Index a, Index b) {
        a = setOf(a);
        b = setOf(b);
        parents_[std::max(a, b)] = std::min(a, b);
    }

    /// The set of each member.
    std::vector<Index> all() {
        for (Index member = 0; member < std::ssize(parents_); ++member) {
            parents_[member] = setOf(member);
        }
        return parents_;
    }

private:
    std::vector<Index> parents_;
};

using Pairs = std::vector<std::pair<Index, Index>>;

Pairs pairsByKeypoints(std::span<const Fingerprints> fingerprints, JoinedSets& sets, Job& job) {
    std::set<std::pair<Index, Index>> likely;
    for (Index photo = 0; const auto& partners : likelyCopies(fingerprints, sets.all(), job)) {
        for (const Index partner : partners) {
            likely.emplace(std::min(photo, partner), std::max(photo, partner));
        }
        ++photo;
    }
    return {likely.begin(), likely.end()};
}

JoinedSets joinedByPicture(std::span<const PhotoKey> photos) {
    JoinedSets sets(photos.size());
    std::unordered_map<std::uint64_t, Index> firstWithPicture;
    for (Index i = 0; i < std::ssize(photos); ++i) {
        sets.join(i, firstWithPicture.try_emplace(photos[i].picture, i).first->second);
    }
    return sets;
}

std::vector<PhotoGroup> groupsOf(JoinedSets& sets, std::span<const PhotoKey> photos) {
    std::vector<PhotoGroup> groups(photos.size());
    for (Index i = 0; i < std::ssize(photos); ++i) {
        groups[sets.setOf(i)].push_back(photos[i].id);
    }
    std::erase_if(groups, [](const PhotoGroup& group) { return group.size() < 2; });
    return groups;
}

/// Returns whether it joined any.
bool joinCopies(JoinedSets& sets, const Pairs& pairs,
                const std::function<LocalFeatures(Index)>& featuresOf, Job& job) {
    std::vector<Mark> marks(pairs.size());
    job.begin("Comparing likely copies", std::ssize(pairs));
    parallelFor(std::ssize(pairs), [&](Index i) {
        marks[i] = compareByGeometry(featuresOf(pairs[i].first), featuresOf(pairs[i].second)).mark;
        job.advance();
    });
    for (std::size_t i = 0; i < pairs.size(); ++i) {
        if (marks[i] == Mark::Copy) {
            sets.join(pairs[i].first, pairs[i].second);
        }
    }
    return std::ranges::count(marks, Mark::Copy) > 0;
}

void forgetUngrouped(std::span<Fingerprints> fingerprints, const std::vector<Index>& sets) {
    std::vector<int> sizes(sets.size());
    for (const Index set : sets) {
        ++sizes[set];
    }
    for (std::size_t i = 0; i < sets.size(); ++i) {
        if (sizes[sets[i]] == 1) {
            fingerprints[i] = {};
        }
    }
}

} // namespace

std::vector<PhotoGroup> groupCopies(std::span<const PhotoKey> photos, const PhotoSource& source,
                                    Job& job) {
    JoinedSets sets = joinedByPicture(photos);
    const std::vector<Index> firstWithPicture = sets.all();
    KeypointCache cache(10'000);
    std::vector<Fingerprints> fingerprints(photos.size());
    job.begin("Finding each photo's keypoints", std::ssize(photos));
    parallelFor(std::ssize(photos), [&](Index i) {
        if (firstWithPicture[i] == i) {
            fingerprints[i] = fingerprintsOf(*cache.of(photos[i], source));
        }
        job.advance();
    });

    const auto featuresOf = [&](Index i) { return cache.featuresOf(photos[i], source); };
    // Very close copies point only at each other, so the groups that they form look again.
    while (joinCopies(sets, pairsByKeypoints(fingerprints, sets, job), featuresOf, job)) {
        forgetUngrouped(fingerprints, sets.all());
    }
    return groupsOf(sets, photos);
}

std::vector<PhotoGroup> groupCopiesByCode(std::span<const PhotoKey> photos, const Codes& codes,
                                          const PhotoSource& source, Job& job) {
    // A cosine of about 0.8.
    const int farthest = static_cast<int>(64 * codes.rows() / 5);
    JoinedSets sets = joinedByPicture(photos);
    Pairs pairs = nearPairs(codes, farthest, job);
    std::erase_if(pairs,
                  [&](auto pair) { return sets.setOf(pair.first) == sets.setOf(pair.second); });
    KeypointCache cache(10'000);
    joinCopies(sets, pairs, [&](Index i) { return cache.featuresOf(photos[i], source); }, job);
    return groupsOf(sets, photos);
}

} // namespace semblance
