#include "core/features/nearest.h"

#include <algorithm>
#include <array>
#include <limits>
#include <numeric>
#include <vector>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/features/nearest.cpp"
#include <hwy/foreach_target.h>

#include "core/base/simd-inl.h"

HWY_BEFORE_NAMESPACE();
namespace semblance::HWY_NAMESPACE {

/// Compares two vectors of points, one point a lane, with several centres at a time. The nearest
/// centre has the largest x·c − ½|c|², and no score is ever written to memory.
class NearestSearch {
public:
    using Scores = hn::Vec<Floats>;
    static constexpr auto width = static_cast<std::ptrdiff_t>(hn::MaxLanes(Floats()));
    static constexpr std::ptrdiff_t tileSize = 2 * width;

    NearestSearch(std::span<const float> centres, std::ptrdiff_t dimensions)
        : centres_(centres), dimensions_(dimensions), tile_(dimensions * tileSize) {
        for (auto centre = centres.begin(); centre != centres.end(); centre += dimensions) {
            offsets_.push_back(-std::inner_product(centre, centre + dimensions, centre, 0.0F) / 2);
        }
    }

    /// For up to tileSize points.
    void search(const float* points, std::span<std::int32_t> nearest) {
        for (std::ptrdiff_t point = 0; point < std::ssize(nearest); ++point) {
            for (std::ptrdiff_t k = 0; k < dimensions_; ++k) {
                tile_[k * tileSize + point] = points[point * dimensions_ + k];
            }
        }
        const Floats d;
        const Leader none{hn::Set(d, std::numeric_limits<float>::lowest()), hn::Zero(d)};
        std::array<Leader, 2> leaders{none, none};
        std::ptrdiff_t centre = 0;
        for (; centre + 4 <= std::ssize(offsets_); centre += 4) {
            challenge<4>(centre, leaders);
        }
        for (; centre < std::ssize(offsets_); ++centre) {
            challenge<1>(centre, leaders);
        }
        std::array<float, tileSize> winners{};
        hn::StoreU(leaders[0].centre, d, winners.data());
        hn::StoreU(leaders[1].centre, d, winners.data() + width);
        std::transform(winners.begin(), winners.begin() + std::ssize(nearest), nearest.begin(),
                       [](float winner) { return static_cast<std::int32_t>(winner); });
    }

private:
    struct Leader {
        Scores score;
        Scores centre;
    };

    template <std::ptrdiff_t Count>
    HWY_INLINE void challenge(std::ptrdiff_t first, std::array<Leader, 2>& leaders) const {
        const Floats d;
        std::array<std::array<Scores, 2>, Count> scores;
        for (std::ptrdiff_t c = 0; c < Count; ++c) {
            scores[c][0] = scores[c][1] = hn::Set(d, offsets_[first + c]);
        }
        for (std::ptrdiff_t k = 0; k < dimensions_; ++k) {
            const Scores low = hn::LoadU(d, &tile_[k * tileSize]);
            const Scores high = hn::LoadU(d, &tile_[k * tileSize + width]);
            for (std::ptrdiff_t c = 0; c < Count; ++c) {
                const Scores coordinate = hn::Set(d, centres_[(first + c) * dimensions_ + k]);
                scores[c][0] = hn::MulAdd(coordinate, low, scores[c][0]);
                scores[c][1] = hn::MulAdd(coordinate, high, scores[c][1]);
            }
        }
        for (std::ptrdiff_t c = 0; c < Count; ++c) {
            const Scores index = hn::Set(d, static_cast<float>(first + c));
            for (std::size_t half = 0; half < 2; ++half) {
                Leader& leader = leaders[half];
                leader.centre =
                    hn::IfThenElse(scores[c][half] > leader.score, index, leader.centre);
                leader.score = hn::Max(leader.score, scores[c][half]);
            }
        }
    }

    std::span<const float> centres_;
    std::ptrdiff_t dimensions_;
    std::vector<float> offsets_;
    /// Dimensions × tileSize.
    std::vector<float> tile_;
};

void nearestKernel(std::span<const float> points, std::span<const float> centres,
                   std::ptrdiff_t dimensions, std::span<std::int32_t> nearest) {
    NearestSearch search(centres, dimensions);
    for (std::ptrdiff_t first = 0; first < std::ssize(nearest); first += NearestSearch::tileSize) {
        const std::ptrdiff_t count = std::min(NearestSearch::tileSize, std::ssize(nearest) - first);
        search.search(&points[first * dimensions], nearest.subspan(first, count));
    }
}

} // namespace semblance::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace semblance {

HWY_EXPORT(nearestKernel);

void findNearest(std::span<const float> points, std::span<const float> centres,
                 std::ptrdiff_t dimensions, std::span<std::int32_t> nearest) {
    HWY_DYNAMIC_DISPATCH(nearestKernel)(points, centres, dimensions, nearest);
}

} // namespace semblance
#endif
