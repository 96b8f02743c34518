#pragma once

#include <QRect>

#include <span>
#include <vector>

namespace semblance::ui {

/// Pictures set in rows that each fill the width, so that none is cropped and no gaps are left.
class JustifiedRows {
public:
    struct Item {
        /// Width over height.
        float aspect = 1;
        bool startsGroup = false;
        /// Room above the row that it starts.
        std::uint8_t headroom = 0;
    };

    JustifiedRows() = default;
    /// Rows come as near to `rowHeight` as they can. A group starts a row, after a wider gap.
    /// The rows are broken as if they had `lentWidth` more, and then shrunk to `width`.
    JustifiedRows(std::span<const Item> items, int width, int rowHeight, int gap,
                  int lentWidth = 0);

    [[nodiscard]] int height() const { return rows_.empty() ? 0 : rows_.back().bottom; }
    [[nodiscard]] QRect rectOf(int item) const;
    /// The items from `first` up to but not including `second`, whose rows touch these heights.
    [[nodiscard]] std::pair<int, int> itemsBetween(int top, int bottom) const;
    /// A height within the row before that of `item`, or above all rows if there is none.
    [[nodiscard]] int rowAbove(int item) const;

    /// The item nearest to a point; there must be one.
    [[nodiscard]] int nearest(QPoint point) const;

private:
    struct Line {
        /// One past its last item.
        int end = 0;
        int top = 0;
        int bottom = 0;
    };
    struct Span {
        int left = 0;
        int width = 0;
    };

    std::vector<Line> rows_;
    std::vector<Span> spans_;
};

} // namespace semblance::ui
