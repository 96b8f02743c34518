#pragma once

#include "core/collection/people/people.h"

namespace semblance {

/// Turns what a person says of people into notes on their faces. It makes one edit, after which the
/// People are out of date. Each function throws UsageError if a name is too long, or if a person or
/// a face is no longer there. Those that return an id give that of the person whom the faces now
/// belong to.
class PeopleEditor {
public:
    /// `people` are those of these picks. Both must outlive it.
    PeopleEditor(const People& people, Picks& picks) : people_(&people), picks_(&picks) {}

    /// They become one person, together with anyone who has that name already. An empty name takes
    /// theirs away.
    PersonId name(std::span<const PersonId> people, const std::string& name);
    /// They become the first of them who has a name, or else the first.
    PersonId merge(std::span<const PersonId> people);
    void hide(std::span<const PersonId> people, bool hidden);
    /// For "Is this Marta?": the candidates are not that person.
    void keepApart(std::span<const PersonId> candidates, PersonId person);

    /// The faces leave their people for the person of that name. An empty name splits them off as
    /// one new person.
    PersonId move(std::span<const FacePlace> faces, const std::string& name);
    /// Each is not the person whom it is taken for.
    void reject(std::span<const FacePlace> faces);
    /// They are not faces at all, or not worth keeping.
    void dismiss(std::span<const FacePlace> faces);
    /// A face that was missed. The name may be empty.
    PersonId mark(const FacePlace& face, const std::string& name);

    /// Notes the names that faces have only by their groups, so that they last without those.
    void confirmNames();

private:
    struct Identity {
        PersonId id = 0;
        std::string name;
        bool isHidden = false;
    };

    [[nodiscard]] const Person& personOf(PersonId id) const;
    [[nodiscard]] std::vector<const SeenFace*> facesAt(std::span<const FacePlace> places) const;
    [[nodiscard]] Identity identityFor(const std::string& name, const FacePlace& first) const;
    [[nodiscard]] static Identity identityOf(const Person& person);
    FaceNote& noteOn(const SeenFace& face);
    static void assign(FaceNote& note, const Identity& identity);
    void join(std::span<const PersonId> people, const Identity& identity);
    void confirm(const Person& person, std::span<const SeenFace* const> leaving = {});
    void confirmOthersOf(std::span<const SeenFace* const> leaving);

    const People* people_;
    Picks* picks_;
};

} // namespace semblance
