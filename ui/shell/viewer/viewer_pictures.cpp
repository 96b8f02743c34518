// The part of the Viewer that fills its panes and labels.
#include "ui/shell/viewer/viewer.h"

#include "ui/models/conversions.h"
#include "ui/models/timeline.h"
#include "ui/shell/viewer/filmstrip.h"
#include "ui/shell/viewer/player_bar.h"
#include "ui/shell/viewer/viewer_pane.h"
#include "ui/shell/viewer/writing_panel.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/grid/photo_actions.h"
#include "ui/widgets/grid/photo_list_model.h"
#include "ui/widgets/grid/tile_painter.h"
#include "ui/widgets/marks_bar.h"
#include "ui/widgets/theme.h"

#include <QScreen>

namespace semblance::ui {

void Viewer::wish() {
    // At most 1 GB of pixels.
    constexpr Size largest{16'384, 16'384};
    const QSize pixels = screen()->size().expandedTo(size()) * devicePixelRatio();
    const Size fitting{pixels.width(), pixels.height()};
    std::vector<ViewerImages::Wish> wishes;
    const auto add = [&](int position, bool whole) {
        if (position >= 0 && position < photos_->size()) {
            const PhotoList::Tile& tile = tileAt(position);
            const Photo& photo = *tile.photo;
            const bool larger = whole && shrunkToFit(photo.facts.size, fitting) != photo.facts.size;
            wishes.push_back({tile.shownKey(),
                              photos_->catalogue->pictureFileOf(photo, tile.match.keyframe),
                              larger ? largest : fitting});
        }
    };
    for (const int shown : shown_) {
        add(shown, zoom_.scale.has_value());
    }
    add(position() + direction_, zoom_.scale.has_value());
    add(position() - direction_, false);
    add(position() + 2 * direction_, false);
    images_.setScreenProfile(ScreenProfile::of(screen(), *workspace_->preferences));
    images_.want(std::move(wishes));
}

void Viewer::followScreen() {
    if (isVisible()) {
        wish();
    }
}

void Viewer::showPhotos() {
    const PhotoList::Tile& tile = photos_->tiles.at(position());
    title_->setText(toText(tile.photo->file.path));
    place_->setText(tr("%L1 of %L2").arg(position() + 1).arg(photos_->size()));
    marks_->setPhoto(tile.match.photo);
    std::vector<int> order = shown_;
    std::swap(order.front(), order[active_]);
    strip_->setPhotos(photos_, order);
    playing_->setTile(*photos_, position());
    similar_->setText(tile.photo->isVideo() ? tr("Search by this frame") : tr("Find similar"));
    actions_->similar->setText(similar_->text());
    std::vector<Photo> onShow(shown_.size());
    std::ranges::transform(shown_, onShow.begin(),
                           [this](int shown) { return *tileAt(shown).photo; });
    writings_.want(std::move(onShow), photos_->soughtWriting);
    setZoom(zoom_);
    wish();
    showAlbum();
    showPictures();
}

void Viewer::showPictures() {
    for (std::size_t pane = 0; pane < shown_.size(); ++pane) {
        showPicture(pane);
    }
    showFacts();
    writing_->setRead(writings_.find(tileAt(position()).match.photo),
                      tileAt(position()).photo->isVideo());
}

void Viewer::showPicture(std::size_t pane) {
    ViewerPane& view = *panes_.at(pane);
    const PhotoList::Tile& tile = tileAt(shown_[pane]);
    const Photo photo = correctedAt(shown_[pane]);
    const QSize whole(photo.facts.size.width, photo.facts.size.height);
    const bool isActive = pane == active_;
    VideoPlayer& player = playing_->player();
    const QImage frame = isActive ? player.frame() : QImage();
    if (!frame.isNull()) {
        // The video of a Live Photo may have another shape than its still.
        view.setPicture(photo.isVideo()
                            ? whole
                            : frame.size().scaled(whole, Qt::KeepAspectRatio).expandedTo({1, 1}),
                        {frame}, photo.quarterTurns);
    } else if (const auto loaded = images_.find(tile.shownKey());
               loaded && !loaded->levels.empty()) {
        view.setPicture(whole, loaded->levels, photo.quarterTurns);
    } else {
        view.setPicture(
            whole, {workspace_->thumbnails.find(photo.key.id, {256, 256}, tile.match.keyframe)},
            photo.quarterTurns);
    }
    if (isActive) {
        const QSize pixels = view.pixelsWanted();
        player.setBounds({pixels.width(), pixels.height()});
    }
    // Faces and words have their places in that picture alone.
    const bool showsOwnPicture = frame.isNull() && tile.shownKey() == photo.key;
    const ViewerWritings::Read* read = showsOwnPicture ? writings_.find(photo.key.id) : nullptr;
    view.setPhoto(showsOwnPicture ? photo.key.id : 0);
    view.setLitWords(read != nullptr ? read->found : std::vector<WrittenWord>());
    view.setFailure(isActive ? player.failure() : QString());
    view.setCaption(shown_.size() > 1 ? toText(photo.file.path) : QString(), isActive);
}

void Viewer::showAlbum() {
    if (photos_->tiles.empty()) {
        return;
    }
    const PicksModel& picks = workspace_->picks;
    const auto isIn = [&](int position) {
        return picks.isInLastAlbum(tileAt(position).match.photo);
    };
    for (std::size_t pane = 0; pane < shown_.size(); ++pane) {
        panes_.at(pane)->setAlbum(isIn(shown_[pane]) ? toText(picks.lastAlbum()) : QString());
    }
    album_->setIcon(isIn(position()) ? icon("album", colours().accent) : icon("album"));
    album_->setAccessibleName(actions_->picks().toggleInAlbumText());
    album_->setToolTip(plainToolTip(album_->accessibleName() + " (B)"));
}

void Viewer::showFacts() {
    const PhotoList::Tile& tile = tileAt(position());
    const Photo photo = correctedAt(position());
    if (const auto loaded = images_.find(tile.shownKey()); loaded && !loaded->failure.isEmpty()) {
        facts_->setText(loaded->levels.empty()
                            ? tr("The file cannot be read, so this is only a small copy. %1")
                                  .arg(loaded->failure)
                            : loaded->failure);
        return;
    }
    QStringList facts{dateText(photo), QString::fromStdString(photo.metadata().place.text()),
                      motionText(photo, *photos_->catalogue), sizeText(photo),
                      exposureText(photo.metadata().exposure)};
    if (photo.facts.truncated) {
        facts << tr("Part of this file is missing");
    }
    if (photos_->captions == PhotoList::Captions::RankAndScore && tile.isFoundByScore() &&
        workspace_->preferences->value(showScoresKey).toBool()) {
        facts << tr("Score %L1").arg(tile.match.score, 0, 'f', 3);
    }
    facts.removeAll({});
    facts_->setText(facts.join(" · "));
}

} // namespace semblance::ui
