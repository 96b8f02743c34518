#pragma once

#include "core/collection/people/people.h"

#include <QCoreApplication>

namespace semblance {
class PeopleEditor;
}

namespace semblance::ui {

class Workspace;

/// Empty for somebody without one.
[[nodiscard]] inline QString nameOf(const Person& person) {
    return QString::fromStdString(person.name);
}

[[nodiscard]] inline FacePlace whereIs(const SeenFace& face) {
    return {face.photo, face.box};
}

/// What can be done with people and faces, from any page. Each edit can be undone, and shows in the
/// session's catalogue once it is stored. It has no state, so it may be copied freely.
class PeopleActions {
    Q_DECLARE_TR_FUNCTIONS(PeopleActions)

public:
    explicit PeopleActions(Workspace& workspace) : workspace_(&workspace) {}

    /// Never null.
    [[nodiscard]] std::shared_ptr<const People> current() const;

    // These do what PeopleEditor's functions of the same names do.
    void name(const std::vector<PersonId>& people, const QString& name) const;
    void merge(const std::vector<PersonId>& people) const;
    void hide(const std::vector<PersonId>& people, bool hidden) const;
    void move(const std::vector<FacePlace>& faces, const QString& name) const;
    void reject(const std::vector<FacePlace>& faces) const;
    void dismiss(const std::vector<FacePlace>& faces) const;
    void mark(const FacePlace& face, const QString& name) const;
    /// The answer to "Is this Marta?".
    void answer(PersonId person, PersonId candidate, bool isSame) const;

    /// Calls back once the edits so far have been stored or have failed, unless `context` is gone.
    void afterEdits(QObject* context, std::function<void()> call) const;

    /// On the Photos page: by their name, or else by their best face. `alone` needs a name.
    void showPhotos(const Person& person, bool alone = false) const;
    void searchFor(const FacePlace& face) const;

private:
    void edit(const QString& what, std::function<void(PeopleEditor&)> change,
              const QString& done = {}) const;

    Workspace* workspace_;
};

} // namespace semblance::ui
