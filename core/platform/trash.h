#pragma once

#include <filesystem>

// The desktop's trash, by freedesktop.org's specification. Files are only ever renamed. GIO does
// not say where it has put one, and Qt 6.4 cannot name every file. Each function throws Error with
// the cause alone.

namespace semblance {

struct TrashedFile {
    std::filesystem::path original;
    std::filesystem::path inTrash;
};

/// The home trash if the file is in its mount, and else the one at the top of the file's mount. It
/// is made if need be.
[[nodiscard]] std::filesystem::path trashFor(const std::filesystem::path& file);

/// A symbolic link goes itself, and not what it leads to.
TrashedFile moveToTrash(const std::filesystem::path& file);

/// It never replaces a file that has taken its place.
void restoreFromTrash(const TrashedFile& file);

} // namespace semblance
