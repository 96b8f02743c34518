#pragma once

#include "ui/pages/network/network_scene.h"

#include <QRectF>

namespace semblance::ui {

/// Where the parts of the figure lie: the photo and the columns of units above, a picture for each
/// column below that, and the results at the foot.
class NetworkLayout {
public:
    static constexpr int mostResults = 16;
    /// Under each picture.
    static constexpr int captionLines = 3;

    /// With less room, words would be cut off.
    [[nodiscard]] static QSize leastSize(std::size_t columns) {
        constexpr int leastStep = 152;
        return {leastStep * static_cast<int>(columns + 1) + static_cast<int>(2 * margin - gap),
                420};
    }

    NetworkLayout(QSizeF size, std::size_t columns)
        : size_(size),
          step_(std::min((size.width() - 2 * margin + gap) / static_cast<double>(columns + 1),
                         420.0)),
          left_((size.width() + gap - step_ * static_cast<double>(columns + 1)) / 2),
          row_(std::clamp(0.05 * size.height(), 22.0, 40.0)),
          result_(std::clamp(0.115 * size.height(), 48.0, 120.0)) {}

    /// Column −1 is the photo's.
    [[nodiscard]] QRectF title(int column) const { return {leftOf(column), 0, step_ - gap, line}; }
    [[nodiscard]] QRectF subtitle(int column) const {
        return title(column).translated(0, line - 2);
    }
    /// For all activations of a layer.
    [[nodiscard]] QRectF strip(int column) const {
        return {leftOf(column), 2 * line - 2, unitWidth(), 12};
    }
    [[nodiscard]] QRectF unit(UnitPlace place) const {
        return {leftOf(place.column), unitsTop + row_ * place.row, unitWidth(), row_ - 4};
    }
    [[nodiscard]] QRectF photo() const {
        return {leftOf(-1), line + 2, step_ - gap, unitsBottom() - line - 6};
    }
    /// Its caption lies below it.
    [[nodiscard]] QRectF picture(int column) const {
        const double top = unitsBottom() + 8;
        return {leftOf(column), top, step_ - gap,
                resultsTitle().top() - top - captionLines * captionLine - 8};
    }
    [[nodiscard]] QRectF resultsTitle() const {
        return {left_, size_.height() - result_ - line - 10, size_.width() - 2 * left_, line};
    }
    [[nodiscard]] int resultCount() const {
        return std::min(mostResults,
                        static_cast<int>((resultsTitle().width() + 6) / (result_ + 6)));
    }
    [[nodiscard]] QRectF result(int place) const {
        const double step = (resultsTitle().width() + 6) / resultCount();
        return {left_ + place * step, resultsTitle().bottom() + 2, step - 6, result_};
    }

    static constexpr double line = 18;
    static constexpr double captionLine = 15;

private:
    static constexpr double margin = 16;
    static constexpr double gap = 12;
    static constexpr double unitsTop = 2 * line + 16;

    [[nodiscard]] double leftOf(int column) const { return left_ + step_ * (column + 1); }
    [[nodiscard]] double unitWidth() const { return std::clamp(122.0, 0.72 * step_, 0.8 * step_); }
    [[nodiscard]] double unitsBottom() const { return unitsTop + row_ * NetworkState::rows; }

    QSizeF size_;
    double step_;
    double left_;
    double row_;
    double result_;
};

} // namespace semblance::ui
