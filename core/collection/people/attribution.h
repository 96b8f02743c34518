#pragma once

#include "core/collection/people/seen_faces.h"

namespace semblance {

/// Whose groups were, by the notes on photos that have been deleted. Zero if those disagree.
using FormerOwners = std::unordered_map<FaceGroupId, PersonId>;

/// Gives a person to each face that has none. A group follows those of its faces that notes or
/// files name, and is otherwise a person of its own. `faces` are in order of photo.
void attributeFaces(std::span<SeenFace> faces, const PersonRecords& records,
                    const FormerOwners& formerOwners);

} // namespace semblance
