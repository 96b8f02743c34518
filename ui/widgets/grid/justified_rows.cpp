#include "ui/widgets/grid/justified_rows.h"

#include <algorithm>
#include <cmath>

namespace semblance::ui {

JustifiedRows::JustifiedRows(std::span<const Item> items, int width, int rowHeight, int gap,
                             int lentWidth) {
    const auto count = static_cast<int>(items.size());
    spans_.reserve(items.size());
    const auto roomIn = [gap](int rowWidth, int members) -> double {
        return std::max(1, rowWidth - gap * (members - 1));
    };
    const auto heightOf = [&](int members, double aspectSum) {
        return roomIn(width + lentWidth, members) / aspectSum;
    };
    for (int first = 0, top = 0; first < count;) {
        top += items[first].headroom;
        int end = first + 1;
        double sum = items[first].aspect;
        const auto endsGroup = [&] { return end == count || items[end].startsGroup; };
        // Take another while that brings the height nearer to the one asked for, by ratio.
        while (!endsGroup() &&
               heightOf(end - first, sum) * heightOf(end - first + 1, sum + items[end].aspect) >
                   1.0 * rowHeight * rowHeight) {
            sum += items[end++].aspect;
        }
        double height = heightOf(end - first, sum);
        if (endsGroup() && height > 1.2 * rowHeight) {
            height = rowHeight;
        }
        height *= roomIn(width, end - first) / roomIn(width + lentWidth, end - first);
        for (double left = 0; first < end; ++first) {
            const double right = left + items[first].aspect * height;
            spans_.push_back({qRound(left), std::max(1, qRound(right) - qRound(left))});
            left = right + gap;
        }
        rows_.push_back({end, top, top + std::max(1, qRound(height))});
        top = rows_.back().bottom + (endsGroup() ? 4 * gap : gap);
    }
}

QRect JustifiedRows::rectOf(int item) const {
    const Line& line = *std::ranges::upper_bound(rows_, item, {}, &Line::end);
    return {spans_[item].left, line.top, spans_[item].width, line.bottom - line.top};
}

std::pair<int, int> JustifiedRows::itemsBetween(int top, int bottom) const {
    const auto startOf = [this](auto line) { return line == rows_.begin() ? 0 : (line - 1)->end; };
    return {startOf(std::ranges::upper_bound(rows_, top, {}, &Line::bottom)),
            startOf(std::ranges::upper_bound(rows_, bottom, {}, &Line::top))};
}

int JustifiedRows::rowAbove(int item) const {
    const auto line = std::ranges::upper_bound(rows_, item, {}, &Line::end);
    return line == rows_.begin() ? -1 : (line - 1)->top;
}

int JustifiedRows::nearest(QPoint point) const {
    int item = itemsBetween(std::min(point.y(), height() - 1), point.y()).first;
    const int end = std::ranges::upper_bound(rows_, item, {}, &Line::end)->end;
    while (item + 1 < end && spans_[item + 1].left <= point.x()) {
        ++item;
    }
    return item;
}

} // namespace semblance::ui
