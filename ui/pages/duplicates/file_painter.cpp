#include "ui/pages/duplicates/file_painter.h"

#include "ui/models/conversions.h"
#include "ui/widgets/grid/photo_list_model.h"
#include "ui/widgets/painting.h"
#include "ui/widgets/theme.h"
#include "ui/widgets/wrapped_text.h"

namespace semblance::ui {
namespace {

constexpr int cardPadding = 8;
constexpr int gapBesidePicture = 12;
constexpr int gapAboveRemark = 4;
constexpr int gapBetweenGroups = 13;
/// A file's name and its folder share these.
constexpr int linesForPath = 3;

QString folderTextOf(const Photo& photo, const Catalogue& catalogue) {
    const std::filesystem::path folder = std::filesystem::path(photo.file.path).parent_path();
    return toText(folder.empty() ? catalogue.fileOf(photo).parent_path().filename() : folder);
}

/// Each is dark enough for white letters, over any picture.
QColor badgeColourFor(DuplicateFiles::Fate fate) {
    switch (fate) {
    case DuplicateFiles::Fate::Kept:
    case DuplicateFiles::Fate::SharpestShot:
        return {0x1b, 0x7a, 0x43};
    case DuplicateFiles::Fate::Trashed:
        return {0xc0, 0x2f, 0x28};
    default:
        return {0, 0, 0, 180};
    }
}

void paintTickBox(QPainter& painter, const QRect& box, bool ticked) {
    painter.setPen(QPen(ticked ? QColor(Qt::white) : QColor(Qt::darkGray), 1.5));
    painter.setBrush(ticked ? badgeColourFor(DuplicateFiles::Fate::Trashed) : QColor(Qt::white));
    painter.drawRoundedRect(box, 5, 5);
    if (ticked) {
        icon("tick", Qt::white).paint(&painter, box.adjusted(2, 2, -2, -2));
    }
}

} // namespace

FilePainter::FilePainter(const DuplicateFiles& files, Thumbnails& thumbnails,
                         QAbstractItemView* view)
    : QStyledItemDelegate(view), files_(&files), thumbnails_(&thumbnails), view_(view) {}

int FilePainter::columnWidth() const {
    // The list wraps a line that would fill it exactly.
    return std::max(280, (view_->viewport()->width() - 2) / 2);
}

QSize FilePainter::pictureSize() const {
    const int width = std::clamp(columnWidth() * 3 / 8, 120, 240);
    return {width, width * 3 / 4};
}

int FilePainter::textWidth() const {
    return columnWidth() - pictureSize().width() - gapBesidePicture - 2 * cardPadding;
}

int FilePainter::neighbourOf(int row) const {
    const DuplicateFiles::File& file = files_->at(row);
    const int place = row - file.first;
    if (place >= 2 && files_->kind() != DuplicateFiles::Kind::Series) {
        return row;
    }
    return place % 2 == 1 ? row - 1 : std::min(row + 1, file.end - 1);
}

int FilePainter::gapAbove(int row) const {
    return row - files_->at(row).first < 2 ? gapBetweenGroups : 0;
}

QRect FilePainter::cardOf(int row, const QRect& place) const {
    const int left =
        files_->at(row).copy != nullptr ? place.right() + 1 - columnWidth() : place.left();
    return {left, place.top() + gapAbove(row), columnWidth(), place.height() - gapAbove(row)};
}

QRect FilePainter::tickBoxOf(int row, const QRect& place) const {
    return {cardOf(row, place).topLeft() + QPoint(cardPadding + 6, cardPadding + 6), QSize(20, 20)};
}

int FilePainter::heightOf(const QString& remark) const {
    if (std::exchange(measuredWidth_, textWidth()) != textWidth()) {
        remarkHeights_.clear();
    }
    int& height = remarkHeights_[remark];
    if (height == 0) {
        height = view_->fontMetrics()
                     .boundingRect(0, 0, textWidth(), 0, Qt::TextWordWrap, remark)
                     .height();
    }
    return height;
}

QSize FilePainter::sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const {
    const int row = index.row();
    const int neighbour = neighbourOf(row);
    const int text =
        (linesForPath + 1) * wrappedLineHeight(option.fontMetrics) + gapAboveRemark +
        std::max(heightOf(files_->at(row).remark), heightOf(files_->at(neighbour).remark));
    return {columnWidth() * (neighbour == row ? 2 : 1),
            gapAbove(row) + 2 * cardPadding + std::max(text, pictureSize().height())};
}

void FilePainter::paint(QPainter* painter, const QStyleOptionViewItem& option,
                        const QModelIndex& index) const {
    const int row = index.row();
    const QRect card = cardOf(row, option.rect);
    painter->save();
    if (gapAbove(row) > 0) {
        painter->fillRect(card.left(), option.rect.top() + gapBetweenGroups / 2, card.width(), 1,
                          colours().line);
    }
    painter->setRenderHint(QPainter::Antialiasing);
    if (const bool current = view_->currentIndex() == index;
        current || option.state.testFlag(QStyle::State_MouseOver)) {
        drawHighlight(*painter, card, current, 10);
    }
    const QRect inner = card.adjusted(cardPadding, cardPadding, -cardPadding, -cardPadding);
    paintPicture(*painter, row, {inner.topLeft(), pictureSize()});
    paintTickBox(*painter, tickBoxOf(row, option.rect), files_->at(row).ticked);
    paintText(*painter, row, inner.adjusted(inner.width() - textWidth(), 0, 0, 0));
    painter->restore();
}

// The whole picture is shown, since a crop or a border may be all that tells two apart.
void FilePainter::paintPicture(QPainter& painter, int row, const QRect& frame) const {
    const DuplicateFiles::Fate fate = files_->fateOf(row);
    const QImage picture =
        thumbnails_->find(files_->at(row).photo->key.id, frame.size() * view_->devicePixelRatio());
    drawTile(painter, frame, {});
    if (!picture.isNull()) {
        painter.setOpacity(fate == DuplicateFiles::Fate::Trashed ? 0.55 : 1);
        drawStretched(painter, fitted(picture.size(), frame), picture);
        painter.setOpacity(1);
    }
    if (const QString words = DuplicateFiles::inWords(fate); !words.isEmpty()) {
        painter.setFont(view_->font());
        drawBadge(painter, frame, Qt::AlignBottom, words, badgeColourFor(fate));
    }
}

void FilePainter::paintText(QPainter& painter, int row, QRect room) const {
    const DuplicateFiles::File& file = files_->at(row);
    QFont strong = view_->font();
    strong.setWeight(QFont::DemiBold);
    painter.setFont(strong);
    painter.setPen(colours().text);
    const int nameLines =
        drawWrapped(painter, room, toText(std::filesystem::path(file.photo->file.path).filename()),
                    linesForPath - 1);

    painter.setFont(view_->font());
    painter.setPen(colours().muted);
    const int line = wrappedLineHeight(painter.fontMetrics());
    icon("folder", colours().muted)
        .paint(&painter, QRect(room.left(), room.top(), line - 3, line - 3));
    QRect besideIcon = room.adjusted(line + 2, 0, 0, 0);
    drawWrapped(painter, besideIcon, folderTextOf(*file.photo, files_->catalogue()),
                linesForPath - nameLines);
    room.setTop(besideIcon.top());
    painter.drawText(room, Qt::TextSingleLine, sizeText(*file.photo));

    painter.setPen(colours().text);
    painter.drawText(room.adjusted(0, line + gapAboveRemark, 0, 0), Qt::TextWordWrap, file.remark);
}

} // namespace semblance::ui
