#include "core/hashing/codes.h"

#include "core/base/parallel.h"
#include "core/base/products.h"
#include "core/base/rows.h"

#include <numeric>

namespace semblance {
namespace {

std::vector<Index> countByDistance(const std::vector<NearCode>& found, int farthest) {
    std::vector<Index> atDistance(farthest + 1);
    for (const NearCode& near : found) {
        ++atDistance[near.distance];
    }
    return atDistance;
}

/// A counting sort, which keeps the order of those that tie.
std::vector<NearCode> sortedByDistance(const std::vector<NearCode>& found, int farthest) {
    std::vector<Index> next = countByDistance(found, farthest);
    std::exclusive_scan(next.begin(), next.end(), next.begin(), Index{0});
    std::vector<NearCode> sorted(found.size());
    for (const NearCode& near : found) {
        sorted[next[near.distance]++] = near;
    }
    return sorted;
}

/// Drops all that are farther than the `count` nearest, and returns how far the rest may be.
int keepNearest(std::vector<NearCode>& found, Index count, int farthest) {
    const std::vector<Index> atDistance = countByDistance(found, farthest);
    int bound = 0;
    for (Index within = atDistance[0]; within < count && bound < farthest;) {
        within += atDistance[++bound];
    }
    std::erase_if(found, [bound](NearCode near) { return near.distance > bound; });
    return bound;
}

} // namespace

Codes codesOf(const Matrix& bits) {
    Codes codes = Codes::Zero((bits.cols() + 63) / 64, bits.rows());
    for (Index photo = 0; photo < bits.rows(); ++photo) {
        for (Index bit = 0; bit < bits.cols(); ++bit) {
            codes(bit / 64, photo) |= static_cast<std::uint64_t>(bits(photo, bit) > 0)
                                      << (bit % 64);
        }
    }
    return codes;
}

std::vector<NearCode> nearestCodes(const Codes& codes, const Code& code, Index count) {
    constexpr Index pieceSize = Index{1} << 18;
    const int farthest = 64 * static_cast<int>(codes.rows());
    std::vector<std::vector<NearCode>> byPiece(codes.cols() / pieceSize + 1);
    parallelPieces(codes.cols(), pieceSize, [&](Index first, Index size) {
        // Each stretch is twice the last, and is let through a bound that the last has tightened.
        std::vector<NearCode>& found = byPiece[first / pieceSize];
        int bound = farthest;
        for (Index done = 0; done < size;) {
            const Index stretch = std::min(size - done, std::max(done, 2 * count + 1));
            collectCodesWithin({codes.data(), codes.cols(), elements(code)}, first + done, stretch,
                               bound, found);
            bound = keepNearest(found, count, bound);
            done += stretch;
        }
    });
    std::vector<NearCode> nearest;
    for (const std::vector<NearCode>& found : byPiece) {
        nearest.insert(nearest.end(), found.begin(), found.end());
    }
    return sortedByDistance(nearest, keepNearest(nearest, count, farthest));
}

Matrix signsOf(const Matrix& values) {
    return values.unaryExpr([](float value) { return value > 0 ? 1.0F : -1.0F; });
}

BitQuality qualityOf(const Matrix& bits) {
    const Matrix signs = signsOf(bits);
    const Matrix standardised = standardisedColumns(signs);
    const Matrix correlations = columnProducts(standardised, standardised).cwiseAbs();
    const auto pairs = static_cast<float>(bits.cols() * (bits.cols() - 1));
    return {meanRow(signs).cwiseAbs().mean(), (correlations.sum() - correlations.trace()) / pairs};
}

} // namespace semblance
