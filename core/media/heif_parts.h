#pragma once

#include "core/media/file_parts.h"

namespace semblance {

/// For a HEIC or an AVIF. libheif lists neither the items that it does not know nor the boxes after
/// them, which is where phones put their videos. Throws Error if the boxes do not add up.
void addHeifParts(std::string_view file, FileParts& parts);

} // namespace semblance
