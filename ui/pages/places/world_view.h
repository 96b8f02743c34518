#pragma once

#include "ui/models/thumbnails.h"
#include "ui/pages/places/backdrop.h"
#include "ui/pages/places/pins.h"

#include <QVariantAnimation>
#include <QWidget>

namespace semblance::ui {

/// The map of the world with its pins, and moving about on it by mouse and keyboard.
class WorldView : public QWidget {
    Q_OBJECT

public:
    explicit WorldView(Thumbnails& thumbnails);

    /// The view keeps to them until the person moves it.
    void setPhotos(std::shared_ptr<const PlacedPhotos> photos);
    [[nodiscard]] const std::shared_ptr<const PlacedPhotos>& photos() const { return photos_; }
    void setArea(std::optional<Area> area);
    /// Whether a plain drag draws an area; with Shift it always does.
    void setDrawing(bool drawing);
    /// Without a signal.
    void clearChoice();

    void zoomBy(double factor);
    void panBy(QPointF pixels);
    void showAll();
    void showBox(const MapBox& box);

    [[nodiscard]] const WorldCamera& camera() const { return camera_; }
    [[nodiscard]] std::vector<Pin> pins() const { return pinsIn(camera_, photos_->clusters); }
    /// Whether it has come to rest, and the land is drawn for where it is.
    [[nodiscard]] bool isSettled() const {
        return glide_.state() != QAbstractAnimation::Running && !backdrop_.busy();
    }

Q_SIGNALS:
    /// It is one of photos().
    void chosen(const semblance::PointCluster& cluster);
    void nothingChosen();
    void areaDrawn(const semblance::Area& area);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;

private:
    [[nodiscard]] WorldCamera overview() const;
    [[nodiscard]] std::optional<Pin> pinAt(QPointF point) const;
    void zoomAt(double factor, QPointF point);
    void zoomInto(const PointCluster& cluster);
    void jumpTo(const WorldCamera& target);
    void glideTo(WorldCamera target);
    void choose(const PointCluster& cluster);
    void chooseNext(bool backwards);
    void finishArea(const QPolygonF& outline);
    void showCursorAt(QPointF point);

    Thumbnails* thumbnails_;
    std::shared_ptr<const PlacedPhotos> photos_ = std::make_shared<PlacedPhotos>();
    std::optional<Area> area_;
    /// Where the chosen pin points.
    std::optional<MapPoint> chosen_;
    Backdrop backdrop_;
    WorldCamera camera_;
    WorldCamera glideStart_;
    WorldCamera target_;
    QVariantAnimation glide_;
    bool showsAll_ = true;
    bool drawing_ = false;
    QPolygonF lasso_;
    /// Absent unless the left button is down.
    std::optional<QPointF> pressed_;
    bool dragged_ = false;
    QPointF pointer_;
    Task fitting_;
};

} // namespace semblance::ui
