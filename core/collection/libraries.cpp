#include "core/collection/libraries.h"

#include "core/base/error.h"
#include "core/base/translate.h"
#include "core/collection/locations.h"
#include "core/collection/open_library.h"
#include "core/collection/topic_names.h"

#include <algorithm>

namespace semblance {

std::vector<LibrarySummary> listLibraries() {
    std::vector<LibrarySummary> libraries;
    std::ranges::transform(defaultLibraries(), std::back_inserter(libraries), summariseLibrary);
    std::ranges::stable_sort(
        libraries, {}, [](const LibrarySummary& library) { return library.firstFolder().path; });
    return libraries;
}

std::filesystem::path libraryToForget(const std::filesystem::path& photoFolder,
                                      const std::optional<std::filesystem::path>& chosenLibrary) {
    std::filesystem::path library = libraryFolderOf(photoFolder, chosenLibrary);
    if (!Library::existsIn(library)) {
        throw Error(translate("there is no library in {}", library.string()));
    }
    if (const auto folders = foldersOfLibrary(library);
        !chosenLibrary && folders.size() > 1 && folders.front() != canonicalFolder(photoFolder)) {
        throw UsageError(
            translate("{0} was added to the library of {1}; `semblance remove {1} {0}` takes it "
                      "out, and `semblance forget {1}` deletes all of it",
                      photoFolder.string(), folders.front().string()));
    }
    return library;
}

std::uintmax_t forgetLibraryOf(const std::filesystem::path& photoFolder,
                               const std::optional<std::filesystem::path>& chosenLibrary,
                               Forgetting how) {
    const auto earlier = how == Forgetting::ForGood
                             ? forgottenLibrariesOf(canonicalFolder(photoFolder))
                             : std::vector<std::filesystem::path>();
    std::uintmax_t freed = 0;
    if (earlier.empty() || Library::existsIn(libraryFolderOf(photoFolder, chosenLibrary))) {
        freed = forgetLibrary(libraryToForget(photoFolder, chosenLibrary), how);
    }
    for (const std::filesystem::path& place : earlier) {
        freed += forgetLibrary(place, how);
    }
    return freed;
}

void bringBackLibrary(const std::filesystem::path& keptIn, const std::filesystem::path& photoFolder,
                      const std::optional<std::filesystem::path>& chosenLibrary, Job& job) {
    if (const auto place = libraryFolderOf(photoFolder, chosenLibrary); !Library::existsIn(place)) {
        restoreLibrary(keptIn, place);
        return;
    }
    const auto [library, folder] = openLibrary(canonicalFolder(photoFolder), chosenLibrary, job);
    copyNamesFrom(keptIn, *library, job);
    library->folders().setSources(folder, {keptIn});
    job.notify(translate("{} has a library again, which gets the stars, albums and topic names of "
                         "the forgotten one",
                         photoFolder.string()));
}

RebuildReport rebuildLibrary(const std::filesystem::path& photoFolder,
                             const std::optional<std::filesystem::path>& chosenLibrary, Job& job) {
    if (std::error_code unknown; !is_directory(photoFolder, unknown)) {
        throw Error(
            translate("{} is not there, so its library cannot be rebuilt", photoFolder.string()));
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
