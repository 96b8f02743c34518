#pragma once

#include "core/collection/photo_edit.h"
#include "core/query/query.h"
#include "core/store/picks.h"

#include <QObject>

#include <unordered_set>

namespace semblance::ui {

class Session;

/// The person's edits to favourites, stars, corrections, people, albums and saved searches, each of
/// which can be undone.
class PicksModel : public QObject {
    Q_OBJECT

public:
    explicit PicksModel(Session& session) : session_(&session) {}

    /// An edit shows here once it is stored, which the session tells of.
    [[nodiscard]] const Picks& current() const;

    void setStars(const std::vector<PhotoId>& photos, int stars);
    /// Makes them all favourites, or none if they all are.
    void toggleFavourite(const std::vector<PhotoId>& photos);
    /// `what` is as for edit().
    void correct(const QString& what, const std::vector<PhotoId>& photos, const PhotoEdit& change);
    void addToAlbum(const std::string& album, const std::vector<PhotoId>& photos);
    void takeOutOfAlbum(const std::string& album, const std::vector<PhotoId>& photos);
    /// Puts them in the album being filled, or takes them out if they are all in it.
    void toggleInLastAlbum(const std::vector<PhotoId>& photos);
    /// It is quick enough to ask for every tile that is painted.
    [[nodiscard]] bool isInLastAlbum(PhotoId photo) const;
    /// The album being filled, which is the one that was last added to; empty if there is none.
    [[nodiscard]] std::string lastAlbum() const {
        return current().albumCalled(lastAlbum_).value_or("");
    }
    /// An empty name ends the filling.
    void setLastAlbum(const std::string& album);
    void saveSearch(const std::string& name, const Query& query);
    /// Any other. `what` is translated, and follows "Undone: ", as "renaming an album" does.
    void edit(const QString& what, std::function<void(Picks&)> change, const QString& done = {});

    /// Makes an edit of another kind the next to be undone. It cannot be done again. `undoing`
    /// returns false if it cannot act just now.
    void remember(const QString& what, std::function<bool()> undoing) {
        redoable_.clear();
        undoable_.push_back({what, std::move(undoing)});
    }

    void undo();
    void redo();
    /// Nothing that was done so far can be undone or done again.
    void forgetHistory() {
        undoable_.clear();
        redoable_.clear();
    }

Q_SIGNALS:
    void message(const QString& text);
    void lastAlbumChanged();

private:
    struct Step {
        QString what;
        /// Takes the place of `change`, if there is one.
        std::function<bool()> undoing;
        /// Only the session's queue of writes touches it. It stays empty if the edit fails.
        std::shared_ptr<std::optional<PicksChange>> change =
            std::make_shared<std::optional<PicksChange>>();
    };

    /// `done` has a place for what the step was.
    void step(std::vector<Step>& from, std::vector<Step>& to, const QString& done,
              const QString& otherwise);

    Session* session_;
    std::string lastAlbum_;
    /// The photos of that album, and the picks that they were taken from.
    mutable std::unordered_set<PhotoId> filled_;
    mutable std::shared_ptr<const Picks> filledFrom_;
    std::vector<Step> undoable_;
    std::vector<Step> redoable_;
};

} // namespace semblance::ui
