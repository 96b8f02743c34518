#pragma once

#include "ui/pages/map/map_camera.h"
#include "ui/pages/map/map_painter.h"

#include <QVariantAnimation>
#include <QWidget>

namespace semblance::ui {

/// The map, and moving about on it and selecting from it by mouse and keyboard.
class MapView : public QWidget {
    Q_OBJECT

public:
    explicit MapView(Thumbnails& thumbnails);

    void setScene(std::shared_ptr<const MapScene> scene);
    [[nodiscard]] const std::shared_ptr<const MapScene>& scene() const { return scene_; }
    void editMarks(const std::function<void(MapMarks&)>& edit);
    /// Whether a plain drag draws the lasso; with Shift it always does.
    void setLassoing(bool lassoing);

    void zoomBy(double factor);
    void showAll();
    void select(const std::vector<PhotoId>& photos);
    /// Where a point of the unit square lies in the widget now.
    [[nodiscard]] QTransform toView() const { return camera_.toView(rect()); }

Q_SIGNALS:
    void selected(const std::vector<semblance::PhotoId>& photos);
    void opened(semblance::PhotoId photo);

protected:
    void paintEvent(QPaintEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;

private:
    [[nodiscard]] MapPainter frame() const { return {*scene_, marks_, toView(), rect()}; }
    void zoomAt(double factor, QPointF point);
    void pan(QPointF pixels);
    void glideTo(MapCamera target);
    void selectWithin(const QPolygonF& outline);

    Thumbnails* thumbnails_;
    std::shared_ptr<const MapScene> scene_ = std::make_shared<MapScene>();
    MapMarks marks_;
    MapCamera camera_;
    MapCamera glideStart_;
    MapCamera target_;
    QVariantAnimation glide_;
    bool lassoing_ = false;
    QPolygonF lasso_;
    QPointF pressed_;
    QPointF pointer_;
};

} // namespace semblance::ui
