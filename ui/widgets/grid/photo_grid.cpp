#include "ui/widgets/grid/photo_grid.h"

#include "ui/widgets/export/export_dialog.h"
#include "ui/widgets/grid/tile_painter.h"

#include <QDrag>
#include <QMenu>
#include <QPaintEvent>
#include <QScrollBar>

#include <unordered_set>

namespace semblance::ui {
namespace {

JustifiedRows::Item itemOf(const PhotoList::Tile& tile) {
    // Past these shapes a photo is cropped, or it would be a sliver or take a row of its own.
    return {std::clamp(tile.aspect, 0.5F, 3.0F), tile.startsGroup};
}

} // namespace

PhotoGrid::PhotoGrid(Workspace& workspace)
    : workspace_(&workspace),
      model_(workspace.picks),
      actions_(workspace, *this, [this] { return photosAtHand(); }) {
    QAbstractItemView::setModel(&model_);
    setAccessibleName(tr("Photos"));
    setSelectionMode(ExtendedSelection);
    setVerticalScrollMode(ScrollPerPixel);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setDragDropMode(DragDrop);
    viewport()->setAttribute(Qt::WA_Hover);
    connect(&workspace.thumbnails, &Thumbnails::arrived, viewport(), qOverload<>(&QWidget::update));
    connect(&workspace.session, &Session::picksChanged, viewport(), qOverload<>(&QWidget::update));
    connect(&workspace.picks, &PicksModel::lastAlbumChanged, viewport(),
            qOverload<>(&QWidget::update));
    connect(workspace.preferences, &Preferences::changed, this, [this](const QString& key) {
        if (key == showScoresKey) {
            viewport()->update();
        }
    });
    connect(actions_.exporting, &QAction::triggered, this, [this] {
        askToExport(*workspace_, selectionModel()->hasSelection() ? selectedPhotos() : photos(),
                    actions_.picks().albumOnShow(), *this);
    });
    connect(actions_.slideshow, &QAction::triggered, this, &PhotoGrid::requestSlideshow);
    connect(
        &workspace, &Workspace::viewed, this, [this](const SharedPhotoList& list, int position) {
            if (const auto tile =
                    std::ranges::find(photos()->tiles, list->tiles[position].match.photo,
                                      [](const auto& own) { return own.match.photo; });
                hasFocus() && tile != photos()->tiles.end()) {
                const QModelIndex index =
                    model_.index(static_cast<int>(tile - photos()->tiles.begin()));
                selectionModel()->setCurrentIndex(index, selectionModel()->isSelected(index)
                                                             ? QItemSelectionModel::NoUpdate
                                                             : QItemSelectionModel::ClearAndSelect);
            }
        });
    const auto view = [this] {
        if (currentIndex().isValid()) {
            Q_EMIT workspace_->viewerRequested(photos(), currentIndex().row());
        }
    };
    connect(actions_.view, &QAction::triggered, this, view);
    connect(this, &QAbstractItemView::doubleClicked, this, view);
}

void PhotoGrid::requestSlideshow() const {
    if (const SharedPhotoList selected = selectedPhotos(); selected->size() > 1) {
        Q_EMIT workspace_->slideshowRequested(selected, 0);
    } else if (!photos()->tiles.empty()) {
        Q_EMIT workspace_->slideshowRequested(photos(), chosenPhoto() ? currentIndex().row() : 0);
    }
}

void PhotoGrid::setPhotos(SharedPhotoList photos, Scroll scroll) {
    const GridPlace before = place();
    const int offset = scroll == Scroll::Stay ? verticalOffset() : 0;
    {
        const QSignalBlocker quiet(this);
        model_.setPhotos(std::move(photos));
        rows_ = {};
        layOut();
        select(before);
    }
    verticalScrollBar()->setValue(offset);
    if (chosenPhoto() != before.chosen) {
        Q_EMIT choiceChanged();
    }
}

GridPlace PhotoGrid::place() const {
    GridPlace place{.chosen = chosenPhoto(), .selected = selectedPhotos()->ids()};
    if (const auto [top, end] = rows_.itemsBetween(verticalOffset(), rows_.height());
        verticalOffset() > 0 && top < end) {
        place.top = photos()->tiles[top].match.photo;
        place.above = verticalOffset() - rows_.rectOf(top).top();
    }
    return place;
}

void PhotoGrid::select(const GridPlace& place) {
    if (place.selected.empty()) {
        return;
    }
    const std::unordered_set<PhotoId> selected(place.selected.begin(), place.selected.end());
    const bool scrolls = hasAutoScroll();
    setAutoScroll(false);
    selectionModel()->select(model_.selectionOf([&](int row) {
        const PhotoId photo = photos()->tiles[row].match.photo;
        if (photo == place.chosen) {
            selectionModel()->setCurrentIndex(model_.index(row), QItemSelectionModel::NoUpdate);
        }
        return selected.contains(photo);
    }),
                             QItemSelectionModel::ClearAndSelect);
    setAutoScroll(scrolls);
}

bool PhotoGrid::goTo(const GridPlace& place) {
    select(place);
    Q_EMIT choiceChanged();
    const auto top = std::ranges::find(photos()->tiles, place.top,
                                       [](const auto& tile) { return tile.match.photo; });
    if (top != photos()->tiles.end()) {
        verticalScrollBar()->setValue(
            rows_.rectOf(static_cast<int>(top - photos()->tiles.begin())).top() + place.above);
    }
    return place.top == 0 || top != photos()->tiles.end();
}

int PhotoGrid::offsetOf(int position) const {
    return rows_.rectOf(position).top() -
           (photos()->headings.contains(position) ? headingHeight : 0);
}

void PhotoGrid::setRowHeight(int height) {
    rowHeight_ = height;
    layOut();
}

void PhotoGrid::setLentWidth(int width) {
    if (std::exchange(lentWidth_, width) != width) {
        layOut();
    }
}

void PhotoGrid::setSubstitute(Substitute substitute) {
    substitute_ = std::move(substitute);
    viewport()->update();
}

SharedPhotoList PhotoGrid::selectedPhotos() const {
    auto selected = std::make_shared<PhotoList>(photos()->catalogue, photos()->captions);
    for (const QItemSelectionRange& range : selectionModel()->selection()) {
        const auto first = photos()->tiles.begin() + range.top();
        selected->tiles.insert(selected->tiles.end(), first, first + range.height());
    }
    std::ranges::sort(selected->tiles, {}, &PhotoList::Tile::rank);
    return selected;
}

SharedPhotoList PhotoGrid::photosAtHand() const {
    if (selectionModel()->hasSelection() || !hasFocus() || !currentIndex().isValid()) {
        return selectedPhotos();
    }
    auto outlined = std::make_shared<PhotoList>(photos()->catalogue, photos()->captions);
    outlined->tiles = {photos()->tiles.at(currentIndex().row())};
    return outlined;
}

std::optional<PhotoId> PhotoGrid::chosenPhoto() const {
    if (!selectionModel()->isSelected(currentIndex())) {
        return std::nullopt;
    }
    return photos()->tiles[currentIndex().row()].match.photo;
}

void PhotoGrid::layOut() {
    const auto [anchor, end] = rows_.itemsBetween(verticalOffset(), rows_.height());
    const bool anchored = verticalOffset() > 0 && anchor < end;
    const QRect before = anchored ? rows_.rectOf(anchor) : QRect();
    const int above = verticalOffset() - before.top();

    std::vector<JustifiedRows::Item> items(photos()->size());
    std::ranges::transform(photos()->tiles, items.begin(), itemOf);
    for (const auto& [item, heading] : photos()->headings) {
        items[item].headroom = headingHeight;
    }
    rows_ = JustifiedRows(items, std::max(1, viewport()->width() - gridMargin), rowHeight_, gridGap,
                          lentWidth_);

    QScrollBar& bar = *verticalScrollBar();
    bar.setRange(0, std::max(0, rows_.height() + 2 * gridMargin - viewport()->height()));
    bar.setPageStep(viewport()->height());
    bar.setSingleStep(rowHeight_ / 4);
    if (anchored && rows_.rectOf(anchor) != before) {
        bar.setValue(rows_.rectOf(anchor).top() + std::min(above, rowHeight_ / 2));
    }
    viewport()->update();
}

int PhotoGrid::verticalOffset() const {
    return verticalScrollBar()->value();
}

QPoint PhotoGrid::origin() const {
    return {gridMargin - 2, gridMargin - verticalOffset()};
}

QRect PhotoGrid::visualRect(const QModelIndex& index) const {
    return index.isValid() ? rows_.rectOf(index.row()).translated(origin()) : QRect();
}

void PhotoGrid::scrollTo(const QModelIndex& index, ScrollHint /*hint*/) {
    if (index.isValid()) {
        const QRect tile = rows_.rectOf(index.row());
        const int lowest = tile.bottom() + 2 * gridMargin - viewport()->height();
        verticalScrollBar()->setValue(
            std::min(std::max(verticalOffset(), lowest),
                     tile.top() - (photos()->headings.empty() ? 0 : headingHeight)));
    }
}

QModelIndex PhotoGrid::indexAt(const QPoint& point) const {
    if (photos()->tiles.empty()) {
        return {};
    }
    const QModelIndex nearest = model_.index(rows_.nearest(point - origin()));
    return visualRect(nearest).contains(point) ? nearest : QModelIndex();
}

QModelIndex PhotoGrid::moveCursor(CursorAction action, Qt::KeyboardModifiers /*modifiers*/) {
    if (!currentIndex().isValid() || action == MoveHome) {
        return model_.index(0);
    }
    const int current = currentIndex().row();
    const QRect tile = rows_.rectOf(current);
    const auto at = [&](int y) { return model_.index(rows_.nearest({tile.center().x(), y})); };
    switch (action) {
    case MoveUp:
        return at(rows_.rowAbove(current));
    case MoveDown:
        return at(tile.bottom() + gridGap);
    case MovePageUp:
        return at(tile.center().y() - viewport()->height());
    case MovePageDown:
        return at(tile.center().y() + viewport()->height());
    case MoveEnd:
        return model_.index(photos()->size() - 1);
    default:
        return model_.index(current + (action == MoveLeft || action == MovePrevious ? -1 : 1));
    }
}

// As in a text, everything between the two ends is selected, not only what the rectangle touches.
void PhotoGrid::setSelection(const QRect& rect, QItemSelectionModel::SelectionFlags flags) {
    QItemSelection selection;
    const bool inGap = rect.size() == QSize(1, 1) && !indexAt(rect.topLeft()).isValid();
    if (!photos()->tiles.empty() && !inGap) {
        const int one = rows_.nearest(rect.topLeft() - origin());
        const int other = rows_.nearest(rect.bottomRight() - origin());
        selection.select(model_.index(std::min(one, other)), model_.index(std::max(one, other)));
    }
    selectionModel()->select(selection, flags);
}

QRegion PhotoGrid::visualRegionForSelection(const QItemSelection& /*selection*/) const {
    return viewport()->rect();
}

void PhotoGrid::selectionChanged(const QItemSelection& /*selected*/,
                                 const QItemSelection& /*lost*/) {
    viewport()->update();
    Q_EMIT choiceChanged();
}

void PhotoGrid::startDrag(Qt::DropActions /*supported*/) {
    const SharedPhotoList selected = selectedPhotos();
    if (selected->tiles.empty()) {
        return;
    }
    auto* drag = new QDrag(this);
    drag->setMimeData(actions_.mimeDataOf(*selected).release());
    const Match& match = selected->tiles.front().match;
    const QImage first = workspace_->thumbnails.find(match.photo, {96, 96}, match.keyframe);
    drag->setPixmap(
        QPixmap::fromImage(first.scaled(96, 96, Qt::KeepAspectRatio, Qt::SmoothTransformation)));
    // Copying is all that is offered, so that no file manager moves a photo.
    drag->exec(Qt::CopyAction);
}

// Any other drop is the window's to take.
void PhotoGrid::dragEnterEvent(QDragEnterEvent* event) {
    event->setAccepted(event->source() == this && actions_.picks().canReorder());
}

void PhotoGrid::dragMoveEvent(QDragMoveEvent* event) {
    event->accept();
}

void PhotoGrid::dropEvent(QDropEvent* event) {
    const QPoint point = event->position().toPoint() - origin();
    const int nearest = rows_.nearest(point);
    const int next = nearest + (point.x() > rows_.rectOf(nearest).center().x() ? 1 : 0);
    actions_.picks().moveBefore(next < photos()->size() ? photos()->tiles[next].match.photo : 0);
}

// Tab would otherwise lead to an outline that is out of sight.
void PhotoGrid::focusInEvent(QFocusEvent* event) {
    const bool byTab =
        event->reason() == Qt::TabFocusReason || event->reason() == Qt::BacktabFocusReason;
    if (byTab && !photos()->tiles.empty() && !selectionModel()->hasSelection() &&
        !visualRect(currentIndex()).intersects(viewport()->rect())) {
        selectionModel()->setCurrentIndex(
            model_.index(rows_.nearest(QPoint(0, rowHeight_) - origin())),
            QItemSelectionModel::NoUpdate);
    }
    QAbstractItemView::focusInEvent(event);
}

void PhotoGrid::resizeEvent(QResizeEvent* event) {
    QAbstractItemView::resizeEvent(event);
    layOut();
}

bool PhotoGrid::pressButtonAt(QPoint point) {
    const QModelIndex index = indexAt(point);
    if (!index.isValid()) {
        return false;
    }
    const TileView view{&photos()->tiles[index.row()], visualRect(index), photos()->captions};
    const PhotoList alone{photos()->catalogue, photos()->captions, {*view.tile}};
    const std::optional<TileButton> pressed = view.buttonAt(point);
    if (pressed == TileButton::FindSimilar) {
        workspace_->findSimilar(alone);
    } else if (pressed == TileButton::Stack) {
        Q_EMIT stackChosen(view.tile->match.photo);
    } else if (pressed) {
        workspace_->judge(alone, pressed == TileButton::More);
    }
    return pressed.has_value();
}

void PhotoGrid::mousePressEvent(QMouseEvent* event) {
    pressedButton_ =
        event->button() == Qt::LeftButton && pressButtonAt(event->position().toPoint());
    if (!pressedButton_) {
        QAbstractItemView::mousePressEvent(event);
    }
}

void PhotoGrid::mouseDoubleClickEvent(QMouseEvent* event) {
    if (!pressedButton_) {
        QAbstractItemView::mouseDoubleClickEvent(event);
    }
}

bool PhotoGrid::viewportEvent(QEvent* event) {
    if (event->type() == QEvent::HoverMove || event->type() == QEvent::HoverLeave) {
        const QPoint point = dynamic_cast<QHoverEvent&>(*event).position().toPoint();
        pointer_ = event->type() == QEvent::HoverMove ? std::optional(point) : std::nullopt;
        viewport()->update();
    }
    if (pressedButton_ && event->type() == QEvent::MouseMove) {
        return true;
    }
    return QAbstractItemView::viewportEvent(event);
}

void PhotoGrid::contextMenuEvent(QContextMenuEvent* event) {
    if (selectionModel()->hasSelection()) {
        auto* menu = new QMenu(this);
        menu->setAttribute(Qt::WA_DeleteOnClose);
        actions_.fill(*menu);
        menu->popup(event->globalPos());
    }
}

} // namespace semblance::ui
