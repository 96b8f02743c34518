#pragma once

#include "ui/models/thumbnails.h"
#include "ui/pages/duplicates/duplicate_files.h"

#include <QAbstractItemView>
#include <QStyledItemDelegate>

namespace semblance::ui {

/// Paints each file as its picture beside its name, its folder, its size and the remark on it.
/// Files stand two to a line: the one to keep on the left, and its copies below each other on the
/// right.
class FilePainter : public QStyledItemDelegate {
public:
    FilePainter(const DuplicateFiles& files, Thumbnails& thumbnails, QAbstractItemView* view);

    /// Where the tick box is of the file in `row`, which the view has laid out at `place`.
    [[nodiscard]] QRect tickBoxOf(int row, const QRect& place) const;

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& option,
                                 const QModelIndex& index) const override;
    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override;

private:
    [[nodiscard]] int columnWidth() const;
    [[nodiscard]] QSize pictureSize() const;
    [[nodiscard]] int textWidth() const;
    /// The other file on its line, or the row itself if it stands alone.
    [[nodiscard]] int neighbourOf(int row) const;
    /// The room above a line, which is larger where a group begins.
    [[nodiscard]] int gapAbove(int row) const;
    [[nodiscard]] QRect cardOf(int row, const QRect& place) const;
    [[nodiscard]] int heightOf(const QString& remark) const;
    void paintPicture(QPainter& painter, int row, const QRect& frame) const;
    void paintText(QPainter& painter, int row, QRect room) const;

    const DuplicateFiles* files_;
    Thumbnails* thumbnails_;
    const QAbstractItemView* view_;
    /// Thousands of files share a few remarks, so each is measured once for a width.
    mutable QHash<QString, int> remarkHeights_;
    mutable int measuredWidth_ = 0;
};

} // namespace semblance::ui
