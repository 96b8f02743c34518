#include "core/hashing/buckets.h"

#include "core/base/random.h"
#include "core/base/translate.h"

#include <array>
#include <bit>

namespace semblance {
namespace {

/// The nearest first.
class Partners {
public:
    void offer(NearCode other) {
        if (other.column != nearest_[0].column && other.distance < nearest_[1].distance) {
            nearest_[1] = other;
            std::ranges::sort(nearest_, {}, &NearCode::distance);
        }
    }

    [[nodiscard]] const std::array<NearCode, 2>& nearest() const { return nearest_; }

private:
    static constexpr NearCode nobody{std::numeric_limits<std::int32_t>::max(), -1};

    std::array<NearCode, 2> nearest_{nobody, nobody};
};

/// Each column in the low half, under the chosen bits of its code, sorted.
std::vector<std::uint64_t> sortedByBits(const Codes& codes, std::span<const Index> bits) {
    std::vector<std::uint64_t> entries(codes.cols());
    for (const Index bit : bits) {
        for (Index column = 0; column < codes.cols(); ++column) {
            entries[column] = entries[column] << 1U | (codes(bit / 64, column) >> (bit % 64) & 1U);
        }
    }
    for (std::uint64_t column = 0; std::uint64_t& entry : entries) {
        entry = entry << 32U | column++;
    }
    std::ranges::sort(entries);
    return entries;
}

} // namespace

std::vector<std::pair<Index, Index>> nearPairs(const Codes& codes, int farthest, Job& job) {
    constexpr int sortings = 64;
    constexpr Index window = 4;
    Random random(0);
    std::vector<Partners> partners(codes.cols());
    job.begin(translate("Looking for similar photos"), sortings);
    for (int sorting = 0; sorting < sortings; ++sorting) {
        const std::vector<std::uint64_t> entries =
            sortedByBits(codes, random.distinct(32, 64 * codes.rows()));
        for (Index i = 0; i < codes.cols(); ++i) {
            for (Index j = i + 1; j < std::min(i + 1 + window, codes.cols()); ++j) {
                const auto a = static_cast<std::int32_t>(entries[i]);
                const auto b = static_cast<std::int32_t>(entries[j]);
                int distance = 0;
                for (const auto words : codes.rowwise()) {
                    distance += std::popcount(words[a] ^ words[b]);
                }
                partners[a].offer({distance, b});
                partners[b].offer({distance, a});
            }
        }
        job.advance();
    }
    std::vector<std::pair<Index, Index>> pairs;
    for (Index column = 0; column < codes.cols(); ++column) {
        for (const auto [distance, other] : partners[column].nearest()) {
            if (distance <= farthest) {
                pairs.emplace_back(std::min<Index>(column, other), std::max<Index>(column, other));
            }
        }
    }
    std::ranges::sort(pairs);
    pairs.erase(std::ranges::unique(pairs).begin(), pairs.end());
    return pairs;
}

} // namespace semblance
