#include "core/media/video/black_bars.h"

#include <algorithm>

namespace semblance {
namespace {

/// A coarse encoder leaves up to this much in a bar.
constexpr int brightestBlack = 20;
/// Ringing and scaling smear an edge over this many lines.
constexpr int edgeLines = 3;

/// How many lines a bar has at the start, and whether a straight edge ends it. Each number is the
/// share of a line that is not black.
template <typename Iterator>
std::pair<int, bool> barAt(const Iterator& first, const Iterator& end) {
    constexpr float strayShare = 0.1F;
    constexpr float edgeShare = 0.4F;
    const Iterator edge = std::find_if(first, end, [](float lit) { return lit > strayShare; });
    return {static_cast<int>(edge - first),
            end - edge > edgeLines && *std::max_element(edge, edge + edgeLines) > edgeShare};
}

/// The first line to keep, and their number.
std::pair<int, int> linesBetweenBars(const std::vector<float>& lit) {
    const int count = static_cast<int>(lit.size());
    auto [before, endsBefore] = barAt(lit.begin(), lit.end());
    auto [after, endsAfter] = barAt(lit.rbegin(), lit.rend());
    if (!endsBefore && !endsAfter) {
        return {0, count};
    }
    // Where a picture is dark at one side, the bar there is as wide as the other.
    before = endsBefore ? before : std::min(before, after);
    after = endsAfter ? after : std::min(before, after);
    // An upright phone's picture in a wide frame is a third of it. Much less is a line of text.
    constexpr int narrowestShare = 5;
    return count - before - after < count / narrowestShare
               ? std::pair(0, count)
               : std::pair(before, count - before - after);
}

} // namespace

Rect insideBlackBars(const Image& frame) {
    const auto [width, height] = frame.size;
    std::vector<float> columns(width);
    std::vector<float> rows(height);
    for (int y = 0; y < height; ++y) {
        const std::uint8_t* pixel = frame.at(0, y);
        int litInRow = 0;
        for (int x = 0; x < width; ++x, pixel += Image::channels) {
            const int lit = pixel[0] + 2 * pixel[1] + pixel[2] > 4 * brightestBlack ? 1 : 0;
            columns[x] += static_cast<float>(lit);
            litInRow += lit;
        }
        rows[y] = static_cast<float>(litInRow);
    }
    // A share is of the longest line, since there may be bars on all sides.
    for (std::vector<float>* lines : {&columns, &rows}) {
        const float longest = std::max(1.0F, std::ranges::max(*lines));
        std::ranges::transform(*lines, lines->begin(), [=](float lit) { return lit / longest; });
    }
    const auto [x, across] = linesBetweenBars(columns);
    const auto [y, down] = linesBetweenBars(rows);
    return across > 0 && down > 0 ? Rect{x, y, across, down} : Rect{0, 0, width, height};
}

} // namespace semblance
