#pragma once

#include "core/search/example.h"
#include "ui/widgets/picture_view.h"

namespace semblance::ui {

/// The query's picture, on which a rectangle can be dragged. A region is of the picture as
/// its file has it, however it is turned() here.
class RegionPicker : public PictureView {
    Q_OBJECT

public:
    /// One that does not pick only shows the region, and tells of clicks and drags.
    explicit RegionPicker(bool picks = true);

    void setRegion(const std::optional<Region>& region);

Q_SIGNALS:
    void regionPicked(const semblance::Region& region);
    /// A press that did not become a drag.
    void clicked();
    /// In place of regionPicked(), if it does not pick.
    void dragged();

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    /// From the fractions of a Region to the widget.
    [[nodiscard]] QTransform toView() const;

    bool picks_;
    std::optional<Region> region_;
    QPointF anchor_;
    /// While a drag is large enough to count.
    std::optional<Region> dragged_;
};

} // namespace semblance::ui
