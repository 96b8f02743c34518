#pragma once

#include "core/base/job.h"

#include <filesystem>

namespace semblance {

/// Where Debian's mate-backgrounds package keeps its twelve nature photographs.
inline constexpr const char* samplePhotographs = "/usr/share/backgrounds/mate/nature";

/// Fills `folder` with 20 views (crops, scales and tilts) of each photograph in `photographs`, a
/// sub-folder for each. The folder appears whole or not at all, and is left alone if it exists.
void makeSamplePhotos(const std::filesystem::path& photographs, const std::filesystem::path& folder,
                      Job& job);

} // namespace semblance
