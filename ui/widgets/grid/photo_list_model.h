#pragma once

#include "ui/models/photo_list.h"
#include "ui/models/picks_model.h"

#include <QAbstractListModel>
#include <QCoreApplication>
#include <QItemSelection>

namespace semblance::ui {

/// A PhotoList as Qt's selection, tool tips and screen readers need it.
class PhotoListModel : public QAbstractListModel {
    Q_DECLARE_TR_FUNCTIONS(PhotoListModel)

public:
    explicit PhotoListModel(const PicksModel& picks) : picks_(&picks) {}

    void setPhotos(SharedPhotoList photos);
    /// Never null.
    [[nodiscard]] const SharedPhotoList& photos() const { return photos_; }

    /// The rows that `wanted` accepts.
    [[nodiscard]] QItemSelection selectionOf(const std::function<bool(int)>& wanted) const;

    [[nodiscard]] int rowCount(const QModelIndex& parent) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] Qt::ItemFlags flags(const QModelIndex& index) const override;

private:
    const PicksModel* picks_;
    SharedPhotoList photos_ = std::make_shared<PhotoList>();
};

/// Such as "0:07" or "1:02:30".
[[nodiscard]] QString timeText(double seconds);
/// The same for a whole video, which is never said to last no time.
[[nodiscard]] QString lengthText(double seconds);
/// Such as "Video, 0:42 long" or "Live Photo". It is empty for a photo that does not move.
[[nodiscard]] QString motionText(const Photo& photo, const Catalogue& catalogue);
/// Such as "4000 × 3000 · 2.1 MB".
[[nodiscard]] QString sizeText(const Photo& photo);
/// That, with its date and any flaw.
[[nodiscard]] QString factsText(const Photo& photo);

} // namespace semblance::ui
