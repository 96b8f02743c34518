#pragma once

#include "ui/models/viewer_images.h"

#include <QWidget>

namespace semblance::ui {

struct Zoom {
    /// Pixels of the screen for each of the photo. Absent fits it in.
    std::optional<double> scale;
    /// The point of the photo that is in the middle, in fractions of its sides.
    QPointF centre{0.5, 0.5};
};

/// One photo, which the person zooms and pans. It only asks for a Zoom, so that several can share
/// one.
class ZoomView : public QWidget {
    Q_OBJECT

public:
    ZoomView();

    /// `levels` are the photo at any sizes, the largest first. `whole` is its size before it is
    /// turned, and the levels may have been turned() already.
    void setPicture(QSize whole, std::vector<QImage> levels, int quarterTurns = 0);
    void setZoom(const Zoom& zoom);
    /// Beside others it has a caption, and a frame if it is the one that keys act on.
    void setCaption(const QString& caption, bool active);

    [[nodiscard]] double scale() const { return zoom_.scale.value_or(fittingScale()); }
    /// The size, before any turn, beyond which a picture would show no more detail just now.
    [[nodiscard]] QSize pixelsWanted() const;
    /// Each keeps the photo's point at `fixed` where it is.
    void zoomTo(std::optional<double> scale, QPointF fixed);
    void toggleActualSize(QPointF fixed);
    void panBy(QPointF distance);

Q_SIGNALS:
    void zoomRequested(const semblance::ui::Zoom& zoom);
    void pressed();

protected:
    /// Where all of the photo lies, after its turn.
    [[nodiscard]] QRectF place() const { return placeOf(zoom_); }
    [[nodiscard]] int quarterTurns() const { return quarterTurns_; }
    /// Whether it is alone, or the one that keys act on.
    [[nodiscard]] bool isChosen() const { return caption_.isEmpty() || active_; }
    void resetCursor() { setCursor(zoom_.scale ? Qt::OpenHandCursor : Qt::ArrowCursor); }

    void paintEvent(QPaintEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;

private:
    [[nodiscard]] double fittingScale() const;
    [[nodiscard]] QRectF placeOf(const Zoom& zoom) const;
    [[nodiscard]] Zoom confined(Zoom zoom) const;
    void paintPicture(QPainter& painter) const;

    /// After the turn.
    QSize whole_{1, 1};
    int quarterTurns_ = 0;
    std::vector<QImage> levels_;
    Zoom zoom_;
    QString caption_;
    bool active_ = false;
    QPointF grip_;
};

} // namespace semblance::ui
