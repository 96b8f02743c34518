#pragma once

#include <filesystem>

namespace semblance {

/// The one spelling of a folder, whatever links, dots or slashes it was given with.
[[nodiscard]] std::filesystem::path canonicalFolder(const std::filesystem::path& folder);

/// Under the user's data folder. `photoFolder` is canonical.
[[nodiscard]] std::filesystem::path defaultLibraryFolder(const std::filesystem::path& photoFolder);

/// Under the user's cache folder.
[[nodiscard]] std::filesystem::path samplePhotoFolder();

/// Throws UsageError if writing to `target` would write in the canonical `photoFolder`.
void checkOutsidePhotoFolder(const std::filesystem::path& target,
                             const std::filesystem::path& photoFolder);

} // namespace semblance
