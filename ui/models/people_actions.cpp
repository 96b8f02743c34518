#include "ui/models/people_actions.h"

#include "core/collection/collection.h"
#include "core/collection/people/people_editor.h"
#include "ui/models/workspace.h"

#include <QPointer>

namespace semblance::ui {
namespace {

QString facesText(const std::vector<FacePlace>& faces) {
    return faces.size() == 1 ? "1 face" : QString("%L1 faces").arg(faces.size());
}

QString peopleText(const std::vector<PersonId>& people) {
    return people.size() == 1 ? "1 person" : QString("%L1 people").arg(people.size());
}

} // namespace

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
        name.isEmpty() ? "taking a name away" : "naming " + name,
        [=](PeopleEditor& editor) { editor.name(people, text); },
        joins ? QString("Merged with %1.").arg(name) : QString());
}

void PeopleActions::merge(const std::vector<PersonId>& people) const {
    edit(
        "merging " + peopleText(people), [=](PeopleEditor& editor) { editor.merge(people); },
        QString("Merged %1.").arg(peopleText(people)));
}

void PeopleActions::hide(const std::vector<PersonId>& people, bool hidden) const {
    edit((hidden ? "hiding " : "bringing back ") + peopleText(people),
         [=](PeopleEditor& editor) { editor.hide(people, hidden); },
         QString(hidden ? "Hid %1." : "Brought back %1.").arg(peopleText(people)));
}

void PeopleActions::move(const std::vector<FacePlace>& faces, const QString& name) const {
    edit((name.isEmpty() ? "splitting off " : "moving ") + facesText(faces),
         [faces, text = name.toStdString()](PeopleEditor& editor) { editor.move(faces, text); },
         name.isEmpty() ? QString("Split off %1 as another person.").arg(facesText(faces))
                        : QString("Moved %1 to %2.").arg(facesText(faces), name));
}

void PeopleActions::reject(const std::vector<FacePlace>& faces) const {
    edit(
        "taking out " + facesText(faces), [=](PeopleEditor& editor) { editor.reject(faces); },
        QString("Took out %1.").arg(facesText(faces)));
}

void PeopleActions::dismiss(const std::vector<FacePlace>& faces) const {
    edit(
        "dismissing " + facesText(faces), [=](PeopleEditor& editor) { editor.dismiss(faces); },
        QString("Dismissed %1.").arg(facesText(faces)));
}

void PeopleActions::mark(const FacePlace& face, const QString& name) const {
    edit(
        "marking a face",
        [face, text = name.toStdString()](PeopleEditor& editor) { editor.mark(face, text); },
        "The face is marked.");
}

void PeopleActions::answer(PersonId person, PersonId candidate, bool isSame) const {
    edit(isSame ? "the answer “Yes”" : "the answer “No”", [=](PeopleEditor& editor) {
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
