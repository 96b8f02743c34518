#include "ui/shell/viewer/viewer_pane.h"

#include "ui/widgets/controls.h"
#include "ui/widgets/grid/tile_painter.h"

#include <QPainter>
#include <QPainterPath>

namespace semblance::ui {

ViewerPane::ViewerPane(Workspace& workspace)
    : FacePane(workspace), failure_(paragraph({}, "overPicture")) {
    failure_->setAlignment(Qt::AlignCenter);
    failure_->setMaximumWidth(560);
    setLayout(column({Stretch{}, row({Wide{failure_}}), Stretch{}}, 0, {20, 20, 20, 20}));
    failure_->hide();
}

void ViewerPane::setLitWords(std::vector<WrittenWord> words) {
    words_ = std::move(words);
    update();
}

void ViewerPane::setAlbum(const QString& album) {
    album_ = album;
    setAccessibleDescription(album.isEmpty() ? album : tr("In the album “%1”").arg(album));
    update();
}

void ViewerPane::setFailure(const QString& failure) {
    failure_->setText(failure);
    failure_->setVisible(!failure.isEmpty());
}

std::vector<QPolygonF> ViewerPane::litOutlines() const {
    std::vector<QPolygonF> outlines;
    for (const WrittenWord& word : words_) {
        QPolygonF& outline = outlines.emplace_back();
        for (const WritingPoint& corner : word.corners) {
            outline << rectOf({corner.x, corner.y, 0, 0}).topLeft();
        }
    }
    return outlines;
}

void ViewerPane::paintEvent(QPaintEvent* event) {
    FacePane::paintEvent(event);
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    if (!words_.empty()) {
        paintLitWords(painter);
    }
    if (!album_.isEmpty()) {
        paintAlbum(painter);
    }
}

void ViewerPane::paintAlbum(QPainter& painter) const {
    constexpr double side = 30;
    const QString name = fontMetrics().elidedText(album_, Qt::ElideRight, width() / 3);
    const QRectF pill(12, 12, side + fontMetrics().horizontalAdvance(name) + 14, side);
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(0, 0, 0, 170));
    painter.drawRoundedRect(pill, side / 2, side / 2);
    paintAlbumMark(painter, pill.topLeft() + QPointF(side, side) / 2);
    painter.setPen(Qt::white);
    painter.drawText(pill.adjusted(side + 2, 0, 0, 0), Qt::AlignVCenter, name);
}

void ViewerPane::paintLitWords(QPainter& painter) const {
    QPainterPath lit;
    lit.setFillRule(Qt::WindingFill);
    for (const QPolygonF& outline : litOutlines()) {
        lit.addPolygon(outline);
        lit.closeSubpath();
    }
    QPainterPath around;
    around.addRect(place() & QRectF(rect()));
    // A small word on a busy photo stands out only if the rest steps back.
    painter.fillPath(around.subtracted(lit), QColor(0, 0, 0, 70));
    painter.fillPath(lit, QColor(255, 214, 10, 60));
    painter.strokePath(lit,
                       QPen(QColor(255, 200, 0), 2.5, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
}

} // namespace semblance::ui
