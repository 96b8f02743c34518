#include "core/search/fingerprints.h"

#include "core/base/order.h"
#include "core/base/products.h"
#include "core/base/random.h"

#include <bit>
#include <map>

namespace semblance {
namespace {

constexpr Index codeBits = 64;
constexpr Index keptHalf = Landmarks::descriptorLength / 2;

/// Random directions, along which all that descriptors have in common cancels out: each sums to
/// zero over every direction bin of the cells.
const Matrix& codeDirections() {
    static const Matrix directions = [] {
        constexpr Index bins = 8;
        Random random(0);
        Matrix result(codeBits, Landmarks::descriptorLength);
        std::ranges::generate(elements(result), [&random] { return random.normal(); });
        for (Index bit = 0; bit < codeBits; ++bit) {
            Eigen::Map<Matrix> cells(result.row(bit).data(), keptHalf / bins, bins);
            cells.rowwise() -= cells.colwise().mean().eval();
        }
        return result;
    }();
    return directions;
}

/// Each row is taken as it is or mirrored, whichever leans the same way, so that a picture and its
/// mirror image get the same code.
Fingerprints codesOf(Matrix descriptors) {
    for (auto descriptor : descriptors.rowwise()) {
        if (descriptor.tail(keptHalf).dot(codeDirections().col(keptHalf).transpose()) < 0) {
            descriptor.tail(keptHalf) *= -1;
        }
    }
    const Matrix sides = rowProducts(descriptors, codeDirections());
    Fingerprints codes(sides.rows());
    for (Index row = 0; row < sides.rows(); ++row) {
        for (const float side : sides.row(row)) {
            codes[row] = codes[row] << 1U | (side > 0 ? 1U : 0U);
        }
    }
    return codes;
}

/// The miniature in each of its eight positions, at half its size.
Matrix miniatureViews(Matrix miniature) {
    constexpr Index side = Landmarks::miniatureSide / 2;
    static_assert(side * side == keptHalf);
    Matrix views = Matrix::Zero(8, Landmarks::descriptorLength);
    for (Index view = 0; view < views.rows(); ++view) {
        for (Index cell = 0; cell < side * side; ++cell) {
            views(view, cell) = miniature.block<2, 2>(cell / side * 2, cell % side * 2).sum();
        }
        if (view % 2 == 0) {
            miniature.rowwise().reverseInPlace();
        } else {
            miniature.transposeInPlace();
        }
    }
    return views;
}

struct OwnedCode {
    std::uint64_t code;
    std::uint32_t picture;
    /// Its place among all codes before they were sorted.
    std::uint32_t index;

    friend auto operator<=>(const OwnedCode&, const OwnedCode&) = default;
};

/// The nearest code of another picture that has been seen so far.
struct NearestCode {
    int distance = codeBits;
    std::uint32_t picture = 0;
};

} // namespace

Fingerprints fingerprintsOf(const Landmarks& landmarks) {
    Fingerprints codes = codesOf(landmarks.descriptors.cast<float>());
    if (!landmarks.miniature.isZero()) {
        std::ranges::copy(codesOf(miniatureViews(landmarks.miniature)), std::back_inserter(codes));
    }
    return codes;
}

std::vector<std::vector<Index>> likelyCopies(std::span<const Fingerprints> pictures, Job& job) {
    constexpr int sortings = 16;
    constexpr std::size_t window = 4;
    constexpr int farthest = 8;
    constexpr Index mostPartners = 4;
    constexpr int leastVotes = 10;
    std::vector<OwnedCode> codes;
    for (std::uint32_t picture = 0; picture < pictures.size(); ++picture) {
        for (const std::uint64_t code : pictures[picture]) {
            codes.push_back({code, picture, static_cast<std::uint32_t>(codes.size())});
        }
    }
    std::vector<NearestCode> nearest(codes.size());
    const auto offer = [&](const OwnedCode& to, const OwnedCode& other, int distance) {
        if (distance < nearest[to.index].distance) {
            nearest[to.index] = {distance, other.picture};
        }
    };
    job.begin("Matching landmarks", sortings);
    for (int sorting = 0; sorting < sortings; ++sorting) {
        std::sort(codes.begin(), codes.end());
        for (std::size_t i = 0; i < codes.size(); ++i) {
            for (std::size_t j = i + 1; j < std::min(i + 1 + window, codes.size()); ++j) {
                const int distance = std::popcount(codes[i].code ^ codes[j].code);
                if (distance <= farthest && codes[i].picture != codes[j].picture) {
                    offer(codes[i], codes[j], distance);
                    offer(codes[j], codes[i], distance);
                }
            }
            codes[i].code = std::rotl(codes[i].code, codeBits / sortings);
        }
        job.advance();
    }

    std::vector<std::vector<Index>> partners;
    for (std::span<const NearestCode> rest(nearest); const Fingerprints& own : pictures) {
        std::map<Index, int> votes;
        for (const auto& [distance, picture] : rest.first(own.size())) {
            if (distance <= farthest) {
                votes[picture] += farthest + 1 - distance;
            }
        }
        rest = rest.subspan(own.size());
        std::erase_if(votes, [](const std::pair<const Index, int>& vote) {
            return vote.second < leastVotes;
        });
        const std::vector<std::pair<Index, int>> voted(votes.begin(), votes.end());
        partners.emplace_back();
        for (const Index i : firstInOrder(std::ssize(voted), mostPartners, [&](Index a, Index b) {
                 return std::pair(-voted[a].second, a) < std::pair(-voted[b].second, b);
             })) {
            partners.back().push_back(voted[i].first);
        }
    }
    return partners;
}

} // namespace semblance
