#pragma once

#include "ui/models/workspace.h"
#include "ui/widgets/grid/justified_rows.h"
#include "ui/widgets/grid/photo_actions.h"
#include "ui/widgets/grid/photo_list_model.h"
#include "ui/widgets/tile_cache.h"

#include <QAbstractItemView>

namespace semblance::ui {

/// Where a person is in a list of photos.
struct GridPlace {
    /// The first photo in view, or 0 at the very top, and how much of it is above the view.
    PhotoId top = 0;
    int above = 0;
    std::optional<PhotoId> chosen;
    std::vector<PhotoId> selected;
};

/// Any number of photos in justified rows. Only those in view are loaded and painted.
class PhotoGrid : public QAbstractItemView {
    Q_OBJECT

public:
    enum class Scroll : std::uint8_t { ToTop, Stay };
    /// Another picture for a photo, of the same shape before any turn; null for the photo itself.
    using Substitute = std::function<QImage(PhotoId)>;

    explicit PhotoGrid(Workspace& workspace);

    /// Selected photos that are still there stay selected.
    void setPhotos(SharedPhotoList photos, Scroll scroll);
    [[nodiscard]] const SharedPhotoList& photos() const { return model_.photos(); }
    [[nodiscard]] GridPlace place() const;
    /// As far as its photos are here. Returns whether the top one is.
    bool goTo(const GridPlace& place);
    /// The scroll position that has a photo's row, with its heading, at the top.
    [[nodiscard]] int offsetOf(int position) const;
    void setRowHeight(int height);
    /// The width that a panel has taken from the grid for a while. Each row keeps the photos that
    /// it would have without the panel, and shrinks.
    void setLentWidth(int width);
    [[nodiscard]] bool lendsWidth() const { return lentWidth_ > 0; }
    void setSubstitute(Substitute substitute);

    /// In the grid's order.
    [[nodiscard]] SharedPhotoList selectedPhotos() const;
    /// The selected photo that was chosen last.
    [[nodiscard]] std::optional<PhotoId> chosenPhoto() const;
    [[nodiscard]] PhotoActions& photoActions() { return actions_; }

    [[nodiscard]] QRect visualRect(const QModelIndex& index) const override;
    void scrollTo(const QModelIndex& index, ScrollHint hint) override;
    [[nodiscard]] QModelIndex indexAt(const QPoint& point) const override;

Q_SIGNALS:
    void choiceChanged();
    /// The badge of a stack was clicked.
    void stackChosen(semblance::PhotoId top);

protected:
    QModelIndex moveCursor(CursorAction action, Qt::KeyboardModifiers modifiers) override;
    [[nodiscard]] int horizontalOffset() const override { return 0; }
    [[nodiscard]] int verticalOffset() const override;
    [[nodiscard]] bool isIndexHidden(const QModelIndex& /*index*/) const override { return false; }
    void setSelection(const QRect& rect, QItemSelectionModel::SelectionFlags flags) override;
    [[nodiscard]] QRegion visualRegionForSelection(const QItemSelection& selection) const override;
    void selectionChanged(const QItemSelection& selected, const QItemSelection& lost) override;
    void startDrag(Qt::DropActions supported) override;

    void dragEnterEvent(QDragEnterEvent* event) override;
    void dragMoveEvent(QDragMoveEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    bool viewportEvent(QEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    /// What the keys act on: the selection, or else the photo that the keyboard has outlined.
    [[nodiscard]] SharedPhotoList photosAtHand() const;
    static constexpr int gridMargin = 12;
    static constexpr int gridGap = 6;
    static constexpr int headingHeight = 28;

    /// Of the selection if that is several photos, and else of all from the chosen one on.
    void requestSlideshow() const;
    /// Keeps the photo at the top of the view in its place.
    void layOut();
    void select(const GridPlace& place);
    [[nodiscard]] QPoint origin() const;
    void paintHeadings(QPainter& painter) const;
    [[nodiscard]] bool pressButtonAt(QPoint point);

    Workspace* workspace_;
    PhotoListModel model_;
    PhotoActions actions_;
    Substitute substitute_;
    JustifiedRows rows_;
    TileCache tiles_;
    int rowHeight_ = 150;
    int lentWidth_ = 0;
    std::optional<QPoint> pointer_;
    bool pressedButton_ = false;
};

} // namespace semblance::ui
