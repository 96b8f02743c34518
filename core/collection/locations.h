#pragma once

#include "core/store/photo_folders.h"

#include <filesystem>
#include <optional>

namespace semblance {

/// The one spelling of a folder, whatever links, dots or slashes it was given with, and whether
/// or not its drive is there.
[[nodiscard]] std::filesystem::path canonicalFolder(const std::filesystem::path& folder);

/// Where libraries are kept by default, under the user's data folder.
[[nodiscard]] std::filesystem::path librariesFolder();

/// Those that are kept there.
[[nodiscard]] std::vector<std::filesystem::path> defaultLibraries();
[[nodiscard]] bool isDefaultLibrary(const std::filesystem::path& library);

/// `chosen` if there is one, or else the default. Throws UsageError if it is in the photo folder.
[[nodiscard]] std::filesystem::path
libraryFolderOf(const std::filesystem::path& photoFolder,
                const std::optional<std::filesystem::path>& chosen);

/// The library in librariesFolder() that has the canonical `photoFolder`, or else the place for a
/// new one. One that was made for the folder goes before one that it was added to.
[[nodiscard]] std::filesystem::path defaultLibraryFolder(const std::filesystem::path& photoFolder);

/// Under the user's cache folder.
[[nodiscard]] std::filesystem::path samplePhotoFolder();

/// Throws UsageError if writing to `target` would write in the canonical `photoFolder`.
void checkOutsidePhotoFolder(const std::filesystem::path& target,
                             const std::filesystem::path& photoFolder);
/// The same for any of a library's folders.
void checkOutsidePhotoFolders(const std::filesystem::path& target, const PhotoFolders& folders);
/// The same for the folders of all default libraries, for work that has no library of its own.
void checkOutsideKnownPhotoFolders(const std::filesystem::path& target);

/// Throws UsageError if writing `file` would replace a photo, a video or a sidecar, wherever it
/// lies. What Semblance has drawn may be replaced.
void checkReplaceable(const std::filesystem::path& file);

} // namespace semblance
