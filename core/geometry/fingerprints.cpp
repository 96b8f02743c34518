#include "core/geometry/fingerprints.h"

#include <algorithm>
#include <bit>
#include <map>

namespace semblance {
namespace {

constexpr Index codeBits = 64;

/// Half of its bits are inverted by a mirror. One more such bit says which way to read them, so
/// that a keypoint and its mirror image get the same fingerprint.
std::uint64_t fingerprintOf(const KeypointCode& code) {
    constexpr std::uint64_t everyOther = 0x5555555555555555U;
    const bool reversed = (code.inverted[1] & 1U) != 0;
    return (code.kept[0] & everyOther) |
           ((reversed ? ~code.inverted[0] : code.inverted[0]) & ~everyOther);
}

/// A row for each position of the miniature, at half its size.
Matrix miniatureRows(const Matrix& miniature) {
    constexpr Index side = Keypoints::miniatureSide / 2;
    Matrix rows(8, side * side);
    for (Index row = 0; const Matrix& position : positionsOf(miniature)) {
        for (Index cell = 0; cell < side * side; ++cell) {
            rows(row, cell) = position.block<2, 2>(cell / side * 2, cell % side * 2).sum();
        }
        ++row;
    }
    return rows;
}

struct OwnedCode {
    std::uint64_t code;
    std::uint32_t picture;
    /// Its place among all codes before they were sorted.
    std::uint32_t index;

    friend auto operator<=>(const OwnedCode&, const OwnedCode&) = default;
};

/// In bits. Unrelated codes are about 32 apart.
constexpr int farthestPrint = 8;

/// The nearest code in another group that has been seen so far.
struct NearestPrint {
    int distance = farthestPrint + 1;
    std::uint32_t picture = 0;
};

/// One for each code of each picture in turn.
std::vector<NearestPrint> nearestPrints(std::span<const Fingerprints> pictures,
                                        std::span<const Index> groups, Job& job) {
    constexpr int sortings = 16;
    constexpr std::size_t window = 4;
    std::vector<OwnedCode> codes;
    for (std::uint32_t picture = 0; picture < pictures.size(); ++picture) {
        for (const std::uint64_t code : pictures[picture]) {
            codes.push_back({code, picture, static_cast<std::uint32_t>(codes.size())});
        }
    }
    std::vector<NearestPrint> nearest(codes.size());
    const auto offer = [&](const OwnedCode& to, const OwnedCode& other, int distance) {
        if (distance < nearest[to.index].distance && groups[to.picture] != groups[other.picture]) {
            nearest[to.index] = {distance, other.picture};
        }
    };
    job.begin("Matching keypoints", sortings);
    for (int sorting = 0; sorting < sortings; ++sorting) {
        std::ranges::sort(codes);
        for (std::size_t i = 0; i < codes.size(); ++i) {
            for (std::size_t j = i + 1; j < std::min(i + 1 + window, codes.size()); ++j) {
                if (const int distance = std::popcount(codes[i].code ^ codes[j].code);
                    distance <= farthestPrint) {
                    offer(codes[i], codes[j], distance);
                    offer(codes[j], codes[i], distance);
                }
            }
            codes[i].code = std::rotl(codes[i].code, codeBits / sortings);
        }
        job.advance();
    }
    return nearest;
}

/// A nearer code has more votes, and one alone never has enough.
std::vector<Index> mostVotedFor(std::span<const NearestPrint> nearest) {
    constexpr Index mostPartners = 4;
    constexpr int leastVotes = farthestPrint + 2;
    std::map<Index, int> votes;
    for (const auto& [distance, picture] : nearest) {
        votes[picture] += farthestPrint + 1 - distance;
    }
    std::vector<Index> partners;
    for (const auto& [picture, count] : votes) {
        if (count >= leastVotes) {
            partners.push_back(picture);
        }
    }
    std::ranges::stable_sort(partners, std::greater(),
                             [&](Index picture) { return votes.at(picture); });
    partners.resize(std::min(std::ssize(partners), mostPartners));
    return partners;
}

} // namespace

Fingerprints fingerprintsOf(const Keypoints& keypoints) {
    Fingerprints codes(keypoints.codes.size());
    std::ranges::transform(keypoints.codes, codes.begin(), fingerprintOf);
    if (!keypoints.miniature.isZero()) {
        for (const auto& sides : sidesOf(miniatureRows(keypoints.miniature))) {
            codes.push_back(sides[0]);
        }
    }
    return codes;
}

std::vector<std::vector<Index>> likelyCopies(std::span<const Fingerprints> pictures,
                                             std::span<const Index> groups, Job& job) {
    const std::vector<NearestPrint> nearest = nearestPrints(pictures, groups, job);
    std::vector<std::vector<Index>> partners;
    for (std::span rest(nearest); const Fingerprints& own : pictures) {
        partners.push_back(mostVotedFor(rest.first(own.size())));
        rest = rest.subspan(own.size());
    }
    return partners;
}

} // namespace semblance
