#pragma once

#include "core/media/file_parts.h"

namespace semblance {

/// Each field of the file's EXIF, IPTC and XMP, and each item of a list by itself. It leaves out
/// those that only say how the file is stored and what wrote it. A block of tags that cannot be
/// read counts as a whole.
[[nodiscard]] Inventory tagInventoryOf(ByteView file, const FileParts& parts);

} // namespace semblance
