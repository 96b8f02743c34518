#include "core/catalog/libraries.h"

#include "core/base/error.h"
#include "core/catalog/locations.h"
#include "core/catalog/open_library.h"

#include <algorithm>
#include <fmt/format.h>

namespace semblance {

std::vector<LibrarySummary> listLibraries() {
    std::vector<LibrarySummary> libraries;
    std::ranges::transform(defaultLibraries(), std::back_inserter(libraries), summariseLibrary);
    std::ranges::stable_sort(
        libraries, {}, [](const LibrarySummary& library) { return library.firstFolder().path; });
    return libraries;
}

std::uintmax_t forgetLibraryOf(const std::filesystem::path& photoFolder,
                               const std::optional<std::filesystem::path>& chosenLibrary) {
    const std::filesystem::path library = libraryFolderOf(photoFolder, chosenLibrary);
    if (const auto folders = foldersOfLibrary(library);
        !chosenLibrary && folders.size() > 1 && folders.front() != canonicalFolder(photoFolder)) {
        throw UsageError(
            fmt::format("{0} was added to the library of {1}; `semblance remove {1} {0}` takes it "
                        "out, and `semblance forget {1}` deletes all of it",
                        photoFolder.string(), folders.front().string()));
    }
    return forgetLibrary(library);
}

RebuildReport rebuildLibrary(const std::filesystem::path& photoFolder,
                             const std::optional<std::filesystem::path>& chosenLibrary, Job& job) {
    if (std::error_code unknown; !is_directory(photoFolder, unknown)) {
        throw Error(
            fmt::format("{} is not there, so its library cannot be rebuilt", photoFolder.string()));
    }
    const std::filesystem::path library = libraryFolderOf(photoFolder, chosenLibrary);
    // If it is another folder's library, the refusal has to come before its cache is gone.
    if (const LibrarySummary summary = summariseLibrary(library);
        summary.problem.empty() && !summary.folders.empty() &&
        std::ranges::count(summary.folders, canonicalFolder(photoFolder),
                           &LibrarySummary::PhotoFolder::path) == 0) {
        std::ignore = openLibrary(canonicalFolder(photoFolder), library, job);
    }
    return rebuildFiles(library, job);
}

} // namespace semblance
