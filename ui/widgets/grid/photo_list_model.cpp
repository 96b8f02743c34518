#include "ui/widgets/grid/photo_list_model.h"

#include "ui/models/conversions.h"
#include "ui/models/timeline.h"
#include "ui/widgets/controls.h"

namespace semblance::ui {

void PhotoListModel::setPhotos(SharedPhotoList photos) {
    beginResetModel();
    photos_ = std::move(photos);
    endResetModel();
}

QItemSelection PhotoListModel::selectionOf(const std::function<bool(int)>& wanted) const {
    QItemSelection selection;
    for (int row = 0, first = 0; row <= photos_->size(); ++row) {
        if (row == photos_->size() || !wanted(row)) {
            if (first < row) {
                selection.select(index(first), index(row - 1));
            }
            first = row + 1;
        }
    }
    return selection;
}

int PhotoListModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : photos_->size();
}

QVariant PhotoListModel::data(const QModelIndex& index, int role) const {
    if (role != Qt::ToolTipRole && role != Qt::AccessibleTextRole) {
        return {};
    }
    const PhotoList::Tile& tile = photos_->tiles.at(index.row());
    QStringList lines{toText(tile.photo->file.path), motionText(*tile.photo, *photos_->catalogue)};
    if (tile.photo->isVideo() && tile.match.keyframe) {
        lines << tr("It matches at %1").arg(timeText(tile.keyframe()->second));
    }
    if (picks_->isInLastAlbum(tile.match.photo)) {
        lines << tr("In the album “%1”").arg(QString::fromStdString(picks_->lastAlbum()));
    }
    lines.removeAll({});
    return role == Qt::ToolTipRole ? plainToolTip(lines.join('\n') + '\n' + factsText(*tile.photo))
                                   : lines.join(", ");
}

Qt::ItemFlags PhotoListModel::flags(const QModelIndex& index) const {
    return QAbstractListModel::flags(index) | Qt::ItemIsDragEnabled;
}

QString timeText(double seconds) {
    return QString::fromStdString(playingTimeText(seconds));
}

QString lengthText(double seconds) {
    return timeText(std::max(1.0, seconds));
}

QString motionText(const Photo& photo, const Catalogue& catalogue) {
    switch (PhotoList::motionOf(photo, catalogue)) {
    case PhotoList::Motion::Video:
        return QObject::tr("Video, %1 long").arg(lengthText(photo.facts.video->duration));
    case PhotoList::Motion::Live:
        return QObject::tr("Live Photo");
    case PhotoList::Motion::Embedded:
        return QObject::tr("Motion photo");
    default:
        return {};
    }
}

QString sizeText(const Photo& photo) {
    return QString("%1 × %2 · %3")
        .arg(photo.shownSize().width)
        .arg(photo.shownSize().height)
        .arg(bytesText(photo.file.bytes));
}

QString factsText(const Photo& photo) {
    return sizeText(photo) + " · " + dateText(photo) +
           (photo.facts.truncated ? " · " + QObject::tr("Part of this file is missing")
                                  : QString());
}

} // namespace semblance::ui
