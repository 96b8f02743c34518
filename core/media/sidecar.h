#pragma once

#include "core/media/corrections.h"

#include <filesystem>

namespace semblance {

/// What goes beside a copy of a photo.
struct SidecarContent {
    /// The photo's file, which may have keywords in hierarchies.
    std::filesystem::path photo;
    /// Sidecars whose other fields are kept. Where several have a field, the first one counts.
    std::vector<std::filesystem::path> bases;
    std::optional<int> rating;
    bool favourite = false;
    std::vector<std::string> keywords;
    std::vector<std::string> albums;
    std::vector<std::string> topics;
    /// A person's own, and what only Google Takeout's JSON has said.
    Corrections corrections;
    std::vector<std::string> people;
    /// If present, they take the place of the bases' named faces. `size` is the upright photo's.
    std::optional<std::vector<NamedFace>> faces;
    Size size;
};

/// XMP in the fields that digiKam, darktable and Lightroom read. Throws Error if a base cannot be
/// read.
[[nodiscard]] std::string sidecarText(const SidecarContent& content);

} // namespace semblance
