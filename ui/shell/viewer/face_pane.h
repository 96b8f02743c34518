#pragma once

#include "ui/models/people_actions.h"
#include "ui/widgets/zoom_view.h"

#include <QTimer>

namespace semblance::ui {

/// A photo in the viewer with its faces, each outlined while it is pointed at. A face that was
/// missed can be framed on it.
class FacePane : public ZoomView {
    Q_OBJECT

public:
    explicit FacePane(Workspace& workspace);

    /// The one whose picture it shows, or 0 for a frame in which no faces are looked for.
    void setPhoto(PhotoId photo);
    [[nodiscard]] bool showsPhoto() const { return photo_ != 0; }
    void setOutlinesAll(bool all);
    /// Outlines it as if it were pointed at.
    void pointOut(const std::optional<FacePlace>& face);

    /// From left to right as they are shown; none while faces are turned off. They last until the
    /// session's catalogue changes.
    [[nodiscard]] std::vector<const SeenFace*> faces() const;
    /// Null if there is none.
    [[nodiscard]] const SeenFace* faceAt(QPointF point) const;
    /// Where a box of the photo's file is shown.
    [[nodiscard]] QRectF rectOf(Region box) const;

    /// Takes the focus until a box has been drawn, or placed with the keys, or Esc is pressed.
    void beginMarking();

Q_SIGNALS:
    void faceClicked(const semblance::FacePlace& face);
    void marked(const semblance::FacePlace& face);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;

private:
    /// The part of `rect` that lies on the photo, as a box of its file.
    [[nodiscard]] Region boxOf(const QRectF& rect) const;
    /// Empty if nothing is written under it just now.
    [[nodiscard]] QString tagOf(const SeenFace& face) const;
    [[nodiscard]] QRectF tagRect(const SeenFace& face) const;
    void paintFace(QPainter& painter, const SeenFace& face) const;
    void paintMark(QPainter& painter, Region box) const;
    void endMarking(bool keeps);

    PeopleActions actions_;
    PhotoId photo_ = 0;
    bool outlinesAll_ = false;
    std::optional<FacePlace> pointed_;
    /// Absent unless a face is being marked.
    std::optional<Region> mark_;
    std::optional<QPointF> pressed_;
    bool isDragged_ = false;
    /// A click on a face waits, since it may be half of the double click that zooms in on it.
    QTimer clickDelay_;
    FacePlace clicked_;
};

} // namespace semblance::ui
