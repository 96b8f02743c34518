#pragma once

#include "core/base/json.h"
#include "core/media/face_note.h"

// The form in which the catalogue has a FaceNote, which docs/reference/library.md describes.
namespace semblance {

/// As x, y, width and height.
[[nodiscard]] Json boxAsJson(Region box);
[[nodiscard]] Json faceNoteAsJson(const FaceNote& note);

/// Each throws Error for a value out of range, and Json::exception for one of the wrong kind.
[[nodiscard]] Region boxIn(const Json& json);
[[nodiscard]] FaceNote faceNoteIn(const Json& json);

} // namespace semblance
