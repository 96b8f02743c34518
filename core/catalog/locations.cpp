#include "core/catalog/locations.h"

#include "core/base/bytes.h"
#include "core/base/error.h"
#include "core/platform/user_folders.h"

#include <fmt/core.h>

#include <algorithm>
#include <cstdlib>

namespace semblance {

namespace fs = std::filesystem;

fs::path canonicalFolder(const fs::path& folder) {
    std::error_code error;
    const fs::path absolute = fs::absolute(folder, error);
    const fs::path path = error ? absolute : fs::weakly_canonical(absolute, error);
    if (error) {
        throw Error(fmt::format("'{}': {}", folder.string(), error.message()));
    }
    // A link to a drive that is away is the one kind that is still in the path.
    for (fs::path link = path; link.has_relative_path(); link = link.parent_path()) {
        if (const fs::path target = fs::read_symlink(link, error); !error) {
            return canonicalFolder(link.parent_path() / target / path.lexically_relative(link));
        }
    }
    return path.has_filename() ? path : path.parent_path();
}

fs::path librariesFolder() {
    return userDataFolder() / "libraries";
}

fs::path libraryFolderOf(const fs::path& photoFolder, const std::optional<fs::path>& chosen) {
    // The default place is exempt from the check, so that a home folder can be a photo folder.
    if (!chosen) {
        return defaultLibraryFolder(canonicalFolder(photoFolder));
    }
    checkOutsidePhotoFolder(*chosen, canonicalFolder(photoFolder));
    return *chosen;
}

fs::path defaultLibraryFolder(const fs::path& photoFolder) {
    return librariesFolder() / fmt::format("{:016x}", hashOf(asBytes(photoFolder.native())));
}

fs::path samplePhotoFolder() {
    return userCacheFolder() / "Sample photos";
}

void checkOutsidePhotoFolder(const fs::path& target, const fs::path& photoFolder) {
    const fs::path path = canonicalFolder(target);
    if (std::ranges::mismatch(photoFolder, path).in1 == photoFolder.end()) {
        throw UsageError(fmt::format("{} is inside the photo folder, where Semblance never writes",
                                     target.string()));
    }
}

} // namespace semblance
