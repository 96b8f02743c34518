#pragma once

#include "core/collection/people/people.h"
#include "core/store/photo.h"

namespace semblance {

/// What notes and files say of one person.
struct PersonRecord {
    std::string name;
    int notes = 0;
    int notesThatHide = 0;
    /// Who a face with this name in its file was said to be, without a word that the file is wrong.
    PersonId renamedTo = 0;

    void add(const FaceNote& note) {
        name = note.name;
        ++notes;
        notesThatHide += note.isHidden ? 1 : 0;
    }
};
using PersonRecords = std::unordered_map<PersonId, PersonRecord>;

[[nodiscard]] std::uint64_t hashOfPlace(const FacePlace& place);
[[nodiscard]] FaceFingerprint fingerprintOf(const Face& face);

/// One photo's faces from left to right: those that were found, and those that only its notes or
/// its file know of. A face has a person only if one of those two names it, and then `records` gets
/// what they say. `found` is null if the photo has not been looked at.
[[nodiscard]] std::vector<SeenFace> facesOf(const Photo& photo, std::span<const FaceNote> notes,
                                            const std::vector<GroupedFace>* found,
                                            PersonRecords& records);

} // namespace semblance
