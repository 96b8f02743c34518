#pragma once

#include "core/search/example.h"
#include "ui/widgets/picture_view.h"

namespace semblance::ui {

/// The query's picture, on which a rectangle can be dragged.
class RegionPicker : public PictureView {
    Q_OBJECT

public:
    RegionPicker();

    void setRegion(const std::optional<Region>& region);

Q_SIGNALS:
    void regionPicked(const semblance::Region& region);
    /// A press that did not become a drag.
    void clicked();

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    std::optional<Region> region_;
    QPointF anchor_;
    /// While a drag is large enough to count.
    std::optional<Region> dragged_;
};

} // namespace semblance::ui
