#include "core/collection/people/people_editor.h"

#include "core/base/error.h"
#include "core/base/letter_case.h"
#include "core/base/translate.h"
#include "core/collection/people/seen_faces.h"
#include "core/store/picks.h"

#include <map>
#include <set>

namespace semblance {
namespace {

bool isBlankName(const std::string& name) {
    return tidied(name, static_cast<int>(name.size())).empty();
}

void deny(FaceNote& note, PersonId person) {
    if (std::ranges::count(note.isNot, person) == 0) {
        note.isNot.push_back(person);
    }
}

} // namespace

const Person& PeopleEditor::personOf(PersonId id) const {
    const Person* person = people_->find(id);
    if (person == nullptr) {
        throw UsageError(
            translate("that person is no longer there; the faces have been grouped anew"));
    }
    return *person;
}

std::vector<const SeenFace*> PeopleEditor::facesAt(std::span<const FacePlace> places) const {
    std::set<const SeenFace*> faces;
    for (const FacePlace& place : places) {
        const SeenFace* face = people_->find(place);
        if (face == nullptr) {
            throw UsageError(translate("that face is no longer there; its photo has changed"));
        }
        faces.insert(face);
    }
    // What is said of a face holds for every copy of its picture.
    std::set<PersonId> people;
    std::set<const GroupedFace*> found;
    for (const SeenFace* face : faces) {
        people.insert(face->person);
        found.insert(face->found);
    }
    for (const PersonId person : people) {
        std::ranges::copy_if(personOf(person).faces, std::inserter(faces, faces.end()),
                             [&](const SeenFace* face) {
                                 return face->found != nullptr && found.contains(face->found);
                             });
    }
    return {faces.begin(), faces.end()};
}

PeopleEditor::Identity PeopleEditor::identityFor(const std::string& name,
                                                 const FacePlace& first) const {
    if (!isBlankName(name)) {
        const std::string checked = checkedPickName(name);
        return {personCalled(checked), checked};
    }
    PersonId id = personFromHash(hashOfPlace(first));
    while (people_->find(id) != nullptr) {
        id = personFromHash(id);
    }
    return {id};
}

PeopleEditor::Identity PeopleEditor::identityOf(const Person& person) {
    return {person.id, person.name, person.isHidden};
}

FaceNote& PeopleEditor::noteOn(const SeenFace& face) {
    std::vector<FaceNote>& notes = picks_->marks[face.photo].corrections.faces;
    const auto isIt = [&](const FaceNote& note) { return note.box == face.noteBox; };
    // This edit may have made it, or brought it up to date.
    auto note = std::ranges::find_if(notes, [&](const FaceNote& own) {
        return own.picture == face.picture && own.box == face.box;
    });
    note = note != notes.end() ? note : std::ranges::find_if(notes, isIt);
    if (note == notes.end()) {
        note = notes.insert(note, {.box = face.box, .picture = face.picture, .isNot = face.isNot});
    }
    if (face.found != nullptr) {
        note->box = face.box;
        note->picture = face.picture;
        note->fingerprint = fingerprintOf(face.found->face);
        note->group = face.found->group;
    }
    return *note;
}

void PeopleEditor::assign(FaceNote& note, const Identity& identity) {
    note.person = identity.id;
    note.name = identity.name;
    note.isHidden = identity.isHidden;
    note.isNoFace = false;
    std::erase(note.isNot, identity.id);
}

void PeopleEditor::join(std::span<const PersonId> people, const Identity& identity) {
    std::set<PersonId> joining(people.begin(), people.end());
    for (const PersonId id : people) {
        for (const SeenFace* face : personOf(id).faces) {
            assign(noteOn(*face), identity);
        }
    }
    // Notes on photos that are away, and those that say who a face is not, follow too.
    joining.insert(identity.id);
    for (auto& [photo, marks] : picks_->marks) {
        for (FaceNote& note : marks.corrections.faces) {
            // The old id stays, since a file may still have that name.
            if (std::ranges::any_of(note.isNot,
                                    [&](PersonId id) { return joining.contains(id); })) {
                deny(note, identity.id);
            }
            if (joining.contains(note.person)) {
                assign(note, identity);
            }
        }
    }
}

void PeopleEditor::confirm(const Person& person, std::span<const SeenFace* const> leaving) {
    const std::set<const SeenFace*> leftOut(leaving.begin(), leaving.end());
    // A group is no longer theirs if all the faces leave that made it so.
    std::map<FaceGroupId, bool> keepsEvidence;
    for (const SeenFace* face : person.faces) {
        if (face->source != SeenFace::Source::Grouping && face->found != nullptr) {
            keepsEvidence[face->found->group] |= !leftOut.contains(face);
        }
    }
    for (const SeenFace* face : person.faces) {
        if (face->source == SeenFace::Source::Grouping && !leftOut.contains(face) &&
            (face->found == nullptr ||
             keepsEvidence.try_emplace(face->found->group, true).first->second)) {
            assign(noteOn(*face), identityOf(person));
        }
    }
}

void PeopleEditor::confirmNames() {
    for (const Person& person : people_->all()) {
        if (!person.name.empty()) {
            confirm(person);
        }
    }
}

void PeopleEditor::confirmOthersOf(std::span<const SeenFace* const> leaving) {
    std::set<PersonId> people;
    for (const SeenFace* face : leaving) {
        // Else the rest of its group would follow it.
        if (people.insert(face->person).second) {
            confirm(personOf(face->person), leaving);
        }
    }
}

PersonId PeopleEditor::name(std::span<const PersonId> people, const std::string& name) {
    if (people.empty()) {
        return 0;
    }
    const Identity identity = identityFor(name, *personOf(people.front()).faces.front());
    join(people, identity);
    return identity.id;
}

PersonId PeopleEditor::merge(std::span<const PersonId> people) {
    if (people.empty()) {
        return 0;
    }
    const auto named =
        std::ranges::find_if(people, [this](PersonId id) { return !personOf(id).name.empty(); });
    const Identity identity = identityOf(personOf(named != people.end() ? *named : people.front()));
    join(people, identity);
    return identity.id;
}

void PeopleEditor::hide(std::span<const PersonId> people, bool hidden) {
    for (const PersonId id : people) {
        const Person& person = personOf(id);
        for (const SeenFace* face : person.faces) {
            assign(noteOn(*face), {id, person.name, hidden});
        }
    }
}

void PeopleEditor::keepApart(std::span<const PersonId> candidates, PersonId person) {
    // An id that no note has would not outlast a new grouping.
    if (!personOf(person).isConfirmed) {
        confirm(personOf(person));
    }
    for (const PersonId id : candidates) {
        for (const SeenFace* face : personOf(id).faces) {
            deny(noteOn(*face), person);
        }
    }
}

PersonId PeopleEditor::move(std::span<const FacePlace> faces, const std::string& name) {
    if (faces.empty()) {
        return 0;
    }
    const std::vector<const SeenFace*> moving = facesAt(faces);
    Identity identity = identityFor(name, faces.front());
    if (const Person* known = people_->find(identity.id)) {
        identity = identityOf(*known);
    }
    confirmOthersOf(moving);
    for (const SeenFace* face : moving) {
        FaceNote& note = noteOn(*face);
        deny(note, face->person);
        assign(note, identity);
    }
    return identity.id;
}

void PeopleEditor::reject(std::span<const FacePlace> faces) {
    const std::vector<const SeenFace*> leaving = facesAt(faces);
    confirmOthersOf(leaving);
    for (const SeenFace* face : leaving) {
        FaceNote& note = noteOn(*face);
        assign(note, {});
        deny(note, face->person);
    }
}

void PeopleEditor::dismiss(std::span<const FacePlace> faces) {
    const std::vector<const SeenFace*> leaving = facesAt(faces);
    for (const SeenFace* face : leaving) {
        FaceNote& note = noteOn(*face);
        assign(note, {});
        note.isNoFace = true;
    }
}

PersonId PeopleEditor::mark(const FacePlace& face, const std::string& name) {
    const std::optional<Region> box = partInPicture(face.box);
    const std::optional<PictureHash> picture = people_->pictureOf(face.photo);
    if (!box || !picture) {
        throw UsageError(translate("a face has to lie in one of the library's photos"));
    }
    const FacePlace place{face.photo, *box};
    if (const SeenFace* known = people_->find(place)) {
        if (isBlankName(name)) {
            return known->person;
        }
        return personOf(known->person).name.empty() ? this->name({&known->person, 1}, name)
                                                    : move({&place, 1}, name);
    }
    Identity identity = identityFor(name, place);
    if (const Person* known = people_->find(identity.id)) {
        identity = identityOf(*known);
    }
    std::vector<FaceNote>& notes = picks_->marks[face.photo].corrections.faces;
    std::erase_if(
        notes, [&](const FaceNote& note) { return note.isNoFace && frameOneFace(note.box, *box); });
    assign(notes.emplace_back(FaceNote{*box, *picture}), identity);
    return identity.id;
}

} // namespace semblance
