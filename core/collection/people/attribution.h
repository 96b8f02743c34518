#pragma once

#include "core/collection/people/seen_faces.h"

namespace semblance {

/// Gives a person to each face that has none. A group follows those of its faces that notes or
/// files name, and is otherwise a person of its own. `faces` are in order of photo.
void attributeFaces(std::span<SeenFace> faces, const PersonRecords& records);

} // namespace semblance
