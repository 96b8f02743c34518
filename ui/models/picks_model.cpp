#include "ui/models/picks_model.h"

#include "core/collection/collection.h"
#include "core/query/stored_query.h"
#include "ui/models/session.h"

namespace semblance::ui {
namespace {

int photoCountOf(const std::vector<PhotoId>& photos) {
    return static_cast<int>(photos.size());
}

std::vector<const Photo*> photosAmong(const std::vector<PhotoId>& ids, const Catalogue& catalogue) {
    std::vector<const Photo*> photos(ids.size());
    std::ranges::transform(ids, photos.begin(), std::bind_front(&Catalogue::find, &catalogue));
    std::erase(photos, nullptr);
    return photos;
}

} // namespace

const Picks& PicksModel::current() const {
    return *session_->shown().picks;
}

void PicksModel::edit(const QString& what, std::function<void(Picks&)> change,
                      const QString& done) {
    redoable_.clear();
    session_->store(
        [change = std::move(change), undoing = undoable_.emplace_back(Step{what}).change](
            Collection& collection, Job&) { *undoing = collection.editPicks(change); },
        [this, done] {
            if (!done.isEmpty()) {
                Q_EMIT message(done + ' ' + tr("Ctrl+Z undoes it."));
            }
        });
}

void PicksModel::undo() {
    step(undoable_, redoable_, tr("Undone: %1."), tr("There is nothing to undo."));
}

void PicksModel::redo() {
    step(redoable_, undoable_, tr("Done again: %1."), tr("There is nothing to do again."));
}

void PicksModel::step(std::vector<Step>& from, std::vector<Step>& to, const QString& done,
                      const QString& otherwise) {
    if (from.empty()) {
        Q_EMIT message(otherwise);
        return;
    }
    const Step taken = from.back();
    from.pop_back();
    if (taken.undoing) {
        if (taken.undoing()) {
            Q_EMIT message(done.arg(taken.what));
        } else {
            from.push_back(taken);
        }
        return;
    }
    session_->store(
        [change = taken.change,
         reverse = to.emplace_back(Step{taken.what}).change](Collection& collection, Job&) {
            if (const std::optional<PicksChange>& stored = *change) {
                *reverse = collection.editPicks([&](Picks& picks) { picks.apply(*stored); });
            }
        },
        [this, text = done.arg(taken.what)] { Q_EMIT message(text); });
}

void PicksModel::setStars(const std::vector<PhotoId>& photos, int stars) {
    edit(tr("giving stars to %Ln photo(s)", nullptr, photoCountOf(photos)), [=](Picks& picks) {
        for (const PhotoId photo : photos) {
            picks.marks[photo].stars = stars;
        }
    });
}

void PicksModel::toggleFavourite(const std::vector<PhotoId>& photos) {
    edit(tr("changing your favourites"), [=, catalogue = session_->catalogue()](Picks& picks) {
        const std::vector<const Photo*> found = photosAmong(photos, *catalogue);
        const bool all = std::ranges::all_of(
            found, [&](const Photo* photo) { return picks.isFavourite(*photo); });
        for (const Photo* photo : found) {
            picks.setFavourite(*photo, !all);
        }
    });
}

void PicksModel::correct(const QString& what, const std::vector<PhotoId>& photos,
                         const PhotoEdit& change) {
    edit(what, [=, catalogue = session_->catalogue()](Picks& picks) {
        change.applyTo(picks, photosAmong(photos, *catalogue));
    });
}

void PicksModel::addToAlbum(const std::string& album, const std::vector<PhotoId>& photos) {
    setLastAlbum(album);
    const QString name = QString::fromStdString(album);
    edit((photos.empty() ? tr("making the album “%1”") : tr("adding to the album “%1”")).arg(name),
         [=](Picks& picks) { picks.addToAlbum(album, photos); },
         photos.empty()
             ? QString()
             : tr("%Ln photo(s) (was|were) put in “%1”.", nullptr, photoCountOf(photos)).arg(name));
}

void PicksModel::takeOutOfAlbum(const std::string& album, const std::vector<PhotoId>& photos) {
    const QString name = QString::fromStdString(album);
    edit(
        tr("taking photos out of the album “%1”").arg(name),
        [=](Picks& picks) { picks.removeFromAlbum(album, photos); },
        tr("%Ln photo(s) (was|were) taken out of “%1”. No file was deleted.", nullptr,
           photoCountOf(photos))
            .arg(name));
}

void PicksModel::toggleInLastAlbum(const std::vector<PhotoId>& photos) {
    if (std::ranges::all_of(photos, std::bind_front(&PicksModel::isInLastAlbum, this))) {
        takeOutOfAlbum(lastAlbum(), photos);
    } else {
        addToAlbum(lastAlbum(), photos);
    }
}

bool PicksModel::isInLastAlbum(PhotoId photo) const {
    if (filledFrom_ != session_->shown().picks) {
        filledFrom_ = session_->shown().picks;
        filled_.clear();
        if (const auto album = current().albums.find(lastAlbum());
            album != current().albums.end()) {
            filled_.insert(album->second.begin(), album->second.end());
        }
    }
    return filled_.contains(photo);
}

void PicksModel::setLastAlbum(const std::string& album) {
    if (std::exchange(lastAlbum_, album) != album) {
        filledFrom_.reset();
        Q_EMIT lastAlbumChanged();
    }
}

void PicksModel::saveSearch(const std::string& name, const Query& query) {
    const StoredQuery stored{query, session_->shown().modelId()};
    edit(
        tr("saving a search"),
        [=](Picks& picks) { picks.searches[checkedPickName(name)] = stored.text(); },
        tr("The search is saved."));
}

} // namespace semblance::ui
