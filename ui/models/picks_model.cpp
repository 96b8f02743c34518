#include "ui/models/picks_model.h"

#include "core/collection/collection.h"
#include "core/query/stored_query.h"
#include "ui/models/session.h"

namespace semblance::ui {
namespace {

QString photosText(const std::vector<PhotoId>& photos) {
    return photos.size() == 1 ? "1 photo" : QString("%L1 photos").arg(photos.size());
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
                Q_EMIT message(done + " Ctrl+Z undoes it.");
            }
        });
}

void PicksModel::step(std::vector<Step>& from, std::vector<Step>& to, const QString& verb,
                      const QString& otherwise) {
    if (from.empty()) {
        Q_EMIT message(otherwise);
        return;
    }
    const Step taken = from.back();
    from.pop_back();
    if (taken.undoing) {
        if (taken.undoing()) {
            Q_EMIT message(verb + taken.what + ".");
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
        [this, text = verb + taken.what + "."] { Q_EMIT message(text); });
}

void PicksModel::setStars(const std::vector<PhotoId>& photos, int stars) {
    edit("the stars of " + photosText(photos), [=](Picks& picks) {
        for (const PhotoId photo : photos) {
            picks.marks[photo].stars = stars;
        }
    });
}

void PicksModel::toggleFavourite(const std::vector<PhotoId>& photos) {
    edit("the hearts of " + photosText(photos),
         [=, catalogue = session_->catalogue()](Picks& picks) {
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
    edit(what + " of " + photosText(photos), [=, catalogue = session_->catalogue()](Picks& picks) {
        change.applyTo(picks, photosAmong(photos, *catalogue));
    });
}

void PicksModel::addToAlbum(const std::string& album, const std::vector<PhotoId>& photos) {
    lastAlbum_ = album;
    const QString name = "“" + QString::fromStdString(album) + "”";
    edit(
        photos.empty() ? "making " + name : "adding to " + name,
        [=](Picks& picks) { picks.addToAlbum(album, photos); },
        photos.empty() ? QString() : "Put " + photosText(photos) + " in " + name + ".");
}

void PicksModel::saveSearch(const std::string& name, const Query& query) {
    const StoredQuery stored{query, session_->shown().modelId()};
    edit(
        "saving a search",
        [=](Picks& picks) { picks.searches[checkedPickName(name)] = stored.text(); },
        "The search is saved.");
}

} // namespace semblance::ui
