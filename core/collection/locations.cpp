#include "core/collection/locations.h"

#include "core/base/bytes.h"
#include "core/base/error.h"
#include "core/base/translate.h"
#include "core/media/own_drawings.h"
#include "core/platform/user_folders.h"
#include "core/store/library.h"
#include "core/store/upkeep.h"

#include <fmt/format.h>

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

std::vector<fs::path> defaultLibraries() {
    std::vector<fs::path> libraries;
    std::error_code noneYet;
    std::ranges::copy_if(fs::directory_iterator(librariesFolder(), noneYet),
                         std::back_inserter(libraries), Library::existsIn);
    std::ranges::sort(libraries);
    return libraries;
}

bool isDefaultLibrary(const fs::path& library) {
    std::error_code unknown;
    return equivalent(library / "..", librariesFolder(), unknown);
}

fs::path defaultLibraryFolder(const fs::path& photoFolder) {
    const std::string name = fmt::format("{:016x}", hashOf(asBytes(photoFolder.native())));
    fs::path own = librariesFolder() / name;
    // A library keeps its name when its folder is renamed, and so the name may be taken.
    for (int number = 2; Library::existsIn(own); ++number) {
        const std::vector<fs::path> folders = foldersOfLibrary(own);
        if (folders.empty() || folders.front().empty() ||
            std::ranges::count(folders, photoFolder) > 0) {
            return own;
        }
        own = librariesFolder() / fmt::format("{}-{}", name, number);
    }
    // Of several, the one that was made for it, or else one that is not left over from a move.
    std::optional<std::pair<bool, bool>> bestClaim;
    for (const fs::path& library : defaultLibraries()) {
        if (const std::vector<fs::path> folders = foldersOfLibrary(library);
            std::ranges::count(folders, photoFolder) > 0) {
            if (const std::pair claim(folders.front() == photoFolder,
                                      identityOfDirectory(folders.front()).has_value());
                claim > bestClaim) {
                bestClaim = claim;
                own = library;
            }
        }
    }
    return own;
}

fs::path samplePhotoFolder() {
    return userCacheFolder() / "Samples";
}

void checkOutsidePhotoFolder(const fs::path& target, const fs::path& photoFolder) {
    if (liesIn(canonicalFolder(target), photoFolder)) {
        throw UsageError(translate("{} is inside the photo folder, where Semblance never writes",
                                   target.string()));
    }
}

void checkOutsidePhotoFolders(const fs::path& target, const PhotoFolders& folders) {
    for (const Folder& folder : folders.all()) {
        checkOutsidePhotoFolder(target, folder.path);
    }
}

void checkOutsideKnownPhotoFolders(const fs::path& target) {
    for (const fs::path& library : defaultLibraries()) {
        for (const fs::path& folder : foldersOfLibrary(library)) {
            if (!folder.empty()) {
                checkOutsidePhotoFolder(target, folder);
            }
        }
    }
}

void checkReplaceable(const fs::path& file) {
    if (std::error_code absent;
        !is_regular_file(file, absent) || is_empty(file, absent) || holdsOwnDrawing(file)) {
        return;
    }
    if (std::ranges::count(photoExtensions(), extensionOf(file.native())) > 0 ||
        startsLikeAPicture(file) || isVideoName(file.native()) || isSidecarName(file.native())) {
        throw UsageError(translate(
            "{} is a photo, a video or a sidecar, which Semblance never replaces", file.string()));
    }
}

} // namespace semblance
