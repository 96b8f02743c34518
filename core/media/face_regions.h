#pragma once

#include "core/media/face_note.h"
#include "core/media/tags.h"

// Face regions in XMP. They are measured on the pixels as the file stores them, before its
// orientation is applied. `file` are the tags of the photo's own file, which has that.
namespace semblance {

class TagReader;

/// Those of the Metadata Working Group, or else of ACDSee or Windows. Regions that were measured on
/// a picture of another shape are left out, since the photo has been cropped under them.
[[nodiscard]] std::vector<NamedFace> namedFacesIn(const TagReader& in, const Tags& file);

/// As regions of the Metadata Working Group, in the place of all named faces that `xmp` has. Other
/// regions, such as pets, stay. `upright` is the photo's size.
void writeNamedFaces(std::span<const NamedFace> faces, Size upright, const Tags& file,
                     Exiv2::XmpData& xmp);

} // namespace semblance
