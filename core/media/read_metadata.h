#pragma once

#include "core/media/metadata.h"

namespace semblance {

struct Tags;

struct MetadataReading {
    Metadata metadata;
    /// Each names a sidecar, and why it was passed over.
    std::vector<std::string> problems;
};

/// From EXIF, IPTC and XMP, or for a date from the file's name. A sidecar is XMP or Google
/// Takeout's JSON. What it says replaces that, and what the sidecars before it say. Throws Error if
/// the file itself cannot be opened.
[[nodiscard]] MetadataReading readMetadata(const std::filesystem::path& file,
                                           std::span<const std::filesystem::path> sidecars);

/// Whether an XMP sidecar is for this photo, and not for another with the same stem. Exiv2 has to
/// be held.
[[nodiscard]] bool isSidecarOf(const std::filesystem::path& photo,
                               const std::filesystem::path& sidecar, const Tags& content);

} // namespace semblance
