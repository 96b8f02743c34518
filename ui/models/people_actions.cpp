#include "ui/models/people_actions.h"

#include "core/collection/collection.h"
#include "core/collection/people/people_editor.h"
#include "ui/models/workspace.h"

#include <QPointer>

namespace semblance::ui {

std::shared_ptr<const People> PeopleActions::current() const {
    return workspace_->session.catalogue()->people;
}

void PeopleActions::edit(const QString& what, std::function<void(PeopleEditor&)> change,
                         const QString& done) const {
    workspace_->picks.edit(
        what,
        [collection = workspace_->session.collection(), change = std::move(change)](Picks& picks) {
            // Earlier edits may have been stored since the window last looked.
            const std::shared_ptr<const People> people = collection->catalogue()->people;
            PeopleEditor editor(*people, picks);
            change(editor);
        },
        done);
}

void PeopleActions::name(const std::vector<PersonId>& people, const QString& name) const {
    const std::string text = name.toStdString();
    const bool joins = !text.empty() && current()->find(personCalled(text)) != nullptr &&
                       std::ranges::count(people, personCalled(text)) == 0;
    edit(
        name.isEmpty() ? tr("taking a name away") : tr("naming %1").arg(name),
        [=](PeopleEditor& editor) { editor.name(people, text); },
        joins ? tr("These faces were added to %1.").arg(name) : QString());
}

void PeopleActions::merge(const std::vector<PersonId>& people) const {
    const auto count = static_cast<int>(people.size());
    edit(
        tr("merging %Ln (person|people)", nullptr, count),
        [=](PeopleEditor& editor) { editor.merge(people); },
        tr("%Ln (person was|people were) merged into one.", nullptr, count));
}

void PeopleActions::hide(const std::vector<PersonId>& people, bool hidden) const {
    const auto count = static_cast<int>(people.size());
    edit(
        hidden ? tr("hiding %Ln (person|people)", nullptr, count)
               : tr("bringing back %Ln (person|people)", nullptr, count),
        [=](PeopleEditor& editor) { editor.hide(people, hidden); },
        hidden ? tr("%Ln (person is|people are) now hidden.", nullptr, count)
               : tr("%Ln (person is|people are) no longer hidden.", nullptr, count));
}

void PeopleActions::move(const std::vector<FacePlace>& faces, const QString& name) const {
    const auto count = static_cast<int>(faces.size());
    edit(
        tr("moving %Ln face(s)", nullptr, count),
        [faces, text = name.toStdString()](PeopleEditor& editor) { editor.move(faces, text); },
        name.isEmpty() ? tr("%Ln face(s) (was|were) moved to a new person.", nullptr, count)
                       : tr("%Ln face(s) (was|were) moved to %1.", nullptr, count).arg(name));
}

void PeopleActions::reject(const std::vector<FacePlace>& faces) const {
    const auto count = static_cast<int>(faces.size());
    edit(
        tr("taking out %Ln face(s)", nullptr, count),
        [=](PeopleEditor& editor) { editor.reject(faces); },
        tr("%Ln face(s) no longer (belongs|belong) to this person.", nullptr, count));
}

void PeopleActions::dismiss(const std::vector<FacePlace>& faces) const {
    const auto count = static_cast<int>(faces.size());
    edit(
        tr("dismissing %Ln face(s)", nullptr, count),
        [=](PeopleEditor& editor) { editor.dismiss(faces); },
        tr("%Ln picture(s) no longer (counts as a face|count as faces).", nullptr, count));
}

void PeopleActions::mark(const FacePlace& face, const QString& name) const {
    edit(
        tr("marking a face"),
        [face, text = name.toStdString()](PeopleEditor& editor) { editor.mark(face, text); },
        tr("The face is marked."));
}

void PeopleActions::answer(PersonId person, PersonId candidate, bool isSame) const {
    edit(isSame ? tr("the answer “Yes”") : tr("the answer “No”"), [=](PeopleEditor& editor) {
        if (isSame) {
            editor.merge(std::array{person, candidate});
        } else {
            editor.keepApart(std::array{candidate}, person);
        }
    });
}

void PeopleActions::afterEdits(QObject* context, std::function<void()> call) const {
    // Writes keep their order, so an empty one ends after all that came before it.
    workspace_->session.store([](Collection&, Job&) {},
                              [alive = QPointer(context), call = std::move(call)] {
                                  if (alive) {
                                      call();
                                  }
                              });
}

void PeopleActions::showPhotos(const Person& person, bool alone) const {
    if (person.name.empty()) {
        searchFor(*person.faces.front());
        return;
    }
    workspace_->search.browse({.people = {person.name}, .nobodyElse = alone});
    Q_EMIT workspace_->photosRequested();
}

void PeopleActions::searchFor(const FacePlace& face) const {
    workspace_->search.begin({{.picture = face.photo, .region = face.box}});
    // The filter in force may well ask for somebody else.
    workspace_->search.adjust([](Query& query) { query.filter = {}; });
}

} // namespace semblance::ui
