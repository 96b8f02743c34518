// The part of the PhotoGrid that paints its headings and tiles.
#include "ui/widgets/grid/photo_grid.h"

#include "ui/models/conversions.h"
#include "ui/widgets/grid/tile_painter.h"
#include "ui/widgets/painting.h"
#include "ui/widgets/theme.h"

namespace semblance::ui {

void PhotoGrid::paintHeadings(QPainter& painter) const {
    QFont strong = font();
    strong.setWeight(QFont::DemiBold);
    painter.setFont(strong);
    const auto [first, end] =
        rows_.itemsBetween(-origin().y(), -origin().y() + viewport()->height() + headingHeight);
    for (auto entry = photos()->headings.lower_bound(first);
         entry != photos()->headings.end() && entry->first < end; ++entry) {
        const auto& [item, heading] = *entry;
        const QRect area(origin().x(), origin().y() + rows_.rectOf(item).top() - headingHeight,
                         viewport()->width() - gridMargin, headingHeight - gridGap);
        QRect written;
        painter.setPen(colours().text);
        painter.drawText(area, Qt::AlignVCenter,
                         painter.fontMetrics().elidedText(heading, Qt::ElideRight, area.width()),
                         &written);
        painter.setPen(colours().line);
        painter.drawLine(written.right() + 2 * gridGap, area.center().y() + 1, area.right(),
                         area.center().y() + 1);
    }
}

void PhotoGrid::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(viewport());
    paintHeadings(painter);
    painter.setFont(smaller(font()));
    const auto [first, end] =
        rows_.itemsBetween(-origin().y(), -origin().y() + viewport()->height());
    const bool showsScores = workspace_->preferences->value(showScoresKey).toBool();
    std::vector<PhotoId> inView;
    for (int item = first; item < end; ++item) {
        const QModelIndex index = model_.index(item);
        const TileView view{&photos()->tiles[item], visualRect(index), photos()->captions,
                            showsScores};
        const PhotoId photo = view.tile->match.photo;
        inView.push_back(photo);
        QImage image =
            turned(substitute_ ? substitute_(photo) : QImage(), view.tile->photo->quarterTurns);
        if (image.isNull()) {
            image = workspace_->thumbnails.find(photo, view.rect.size() * devicePixelRatio(),
                                                view.tile->match.keyframe);
        }
        view.paint(painter, tiles_, image, selectionModel()->isSelected(index),
                   hasFocus() && index == currentIndex());
        view.paintMarks(painter, workspace_->picks);
        if (pointer_ && view.rect.contains(*pointer_)) {
            view.paintButtons(painter, *pointer_);
        }
    }
    tiles_.endFrame();
    workspace_->session.setPhotosInView(std::move(inView));
}

} // namespace semblance::ui
