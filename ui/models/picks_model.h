#pragma once

#include "core/collection/photo_edit.h"
#include "core/query/query.h"
#include "core/store/picks.h"

#include <QObject>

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
    /// `what` is such as "the details".
    void correct(const QString& what, const std::vector<PhotoId>& photos, const PhotoEdit& change);
    void addToAlbum(const std::string& album, const std::vector<PhotoId>& photos);
    /// The one that was last added to; empty if there is none.
    [[nodiscard]] std::string lastAlbum() const {
        return current().albumCalled(lastAlbum_).value_or("");
    }
    void setLastAlbum(const std::string& album) { lastAlbum_ = album; }
    void saveSearch(const std::string& name, const Query& query);
    /// Any other. `what` follows "Undone: ".
    void edit(const QString& what, std::function<void(Picks&)> change, const QString& done = {});

    /// Makes an edit of another kind the next to be undone. It cannot be done again. `undoing`
    /// returns false if it cannot act just now.
    void remember(const QString& what, std::function<bool()> undoing) {
        redoable_.clear();
        undoable_.push_back({what, std::move(undoing)});
    }

    void undo() { step(undoable_, redoable_, "Undone: ", "There is nothing to undo."); }
    void redo() { step(redoable_, undoable_, "Done again: ", "There is nothing to do again."); }
    /// Nothing that was done so far can be undone or done again.
    void forgetHistory() {
        undoable_.clear();
        redoable_.clear();
    }

Q_SIGNALS:
    void message(const QString& text);

private:
    struct Step {
        QString what;
        /// Takes the place of `change`, if there is one.
        std::function<bool()> undoing;
        /// Only the session's queue of writes touches it. It stays empty if the edit fails.
        std::shared_ptr<std::optional<PicksChange>> change =
            std::make_shared<std::optional<PicksChange>>();
    };

    void step(std::vector<Step>& from, std::vector<Step>& to, const QString& verb,
              const QString& otherwise);

    Session* session_;
    std::string lastAlbum_;
    std::vector<Step> undoable_;
    std::vector<Step> redoable_;
};

} // namespace semblance::ui
