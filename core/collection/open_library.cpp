#include "core/collection/open_library.h"

#include "core/base/translate.h"
#include "core/collection/forgotten_libraries.h"
#include "core/collection/locations.h"
#include "core/collection/related_libraries.h"
#include "core/collection/topic_names.h"
#include "core/store/library_files.h"

#include <fmt/format.h>

namespace semblance {
namespace {

namespace fs = std::filesystem;
using FolderRelation = MovedFolderTest::FolderRelation;

void requireDirectory(const fs::path& folder) {
    if (std::error_code error; !is_directory(folder, error)) {
        throw Error(fmt::format("{}: {}", folder.string(),
                                error ? error.message() : translate("not a folder")));
    }
}

/// Zero if there is none.
FolderId folderAt(Library& library, const fs::path& path) {
    const std::vector<Folder> folders = library.folders().all();
    const auto found = std::ranges::find(folders, path, &Folder::path);
    return found != folders.end() ? found->id : 0;
}

/// A renamed folder stays in its library. One that only has the same photos gets a copy of it,
/// since the backup of an unplugged drive looks just like a move.
std::shared_ptr<Library> takeOver(const RelatedLibrary& old, const fs::path& folder,
                                  const fs::path& ownPlace, Job& job) {
    job.begin(translate("Taking over the library of the folder that moved here"));
    auto library = std::make_shared<Library>(old.library, job);
    if (old.relation == FolderRelation::Renamed) {
        library->folders().move(old.folder.id, folder);
        job.notify(translate("{} was {}, and takes over its library {}", folder.string(),
                             old.folder.path.string(), old.library.string()));
        return library;
    }
    library->copyTo(ownPlace, job,
                    [&](Database& copy) { FolderStore(copy).move(old.folder.id, folder); });
    job.notify(translate("{} has the photos that were in {}, and takes over a copy of its "
                         "library {}",
                         folder.string(), old.folder.path.string(), old.library.string()));
    return std::make_shared<Library>(ownPlace, job);
}

std::string secondLibraryNotice(const fs::path& folder, const RelatedLibrary& other) {
    const std::string own = folder.string();
    const std::string theirs = other.folder.path.string();
    const std::string sharing = translate(
        "This second library starts with its stars and albums, and later picks are not shared.");
    if (liesIn(folder, other.folder.path)) {
        return translate("{0} is a part of {1}, which has a library already. {2} Give {1} with "
                         "--in {3} to keep to one library",
                         own, theirs, sharing,
                         folder.lexically_relative(other.folder.path).string());
    }
    if (liesIn(other.folder.path, folder)) {
        return translate(
            "{0} holds {1}, which has a library already. {2} Open only {0} from now on", own,
            theirs, sharing);
    }
    if (other.hasMoved()) {
        return translate("{} has the photos that were in {}, and takes over the stars and albums "
                         "of its library {}",
                         own, theirs, other.library.string());
    }
    return translate("{0} is a copy of {1}, which has a library already. {2} `semblance add {1} "
                     "{0}` lets one library hold both",
                     own, theirs, sharing);
}

/// The next update takes their picks, once it knows the folder's photos.
void drawOn(std::span<const RelatedLibrary> others, Library& library, const fs::path& folder,
            Job& job) {
    std::vector<fs::path> sources;
    for (const RelatedLibrary& other : others) {
        if (other.library != library.folder()) {
            job.notify(secondLibraryNotice(folder, other));
            sources.push_back(other.library);
        }
        if (other.relation != FolderRelation::None) {
            copyNamesFrom(other.library, library, job);
        }
    }
    if (!sources.empty()) {
        library.folders().setSources(folderAt(library, folder), sources);
    }
}

/// For a folder that no default library has.
std::shared_ptr<Library> startLibrary(const fs::path& folder, const fs::path& place, Job& job) {
    std::vector<RelatedLibrary> sources = librariesAround(folder);
    // The library that holds it has its present picks, whichever others have had its photos.
    const bool isPart = std::ranges::any_of(
        sources, [&](const RelatedLibrary& other) { return liesIn(folder, other.folder.path); });
    const std::vector<RelatedLibrary> alike =
        isPart ? std::vector<RelatedLibrary>()
               : librariesLike(folder, FolderRelation::PartialCopy, 0, job);
    const auto moved = std::ranges::find_if(alike, &RelatedLibrary::hasMoved);
    std::shared_ptr<Library> library;
    if (moved != alike.end()) {
        library = takeOver(*moved, folder, place, job);
        std::erase_if(sources, [&](const auto& other) { return other.library == moved->library; });
    } else {
        library = std::make_shared<Library>(place, job);
        library->folders().add(folder);
        tellOfForgottenLibrary(folder, job);
    }
    // Those after it are older, and would only bring back what has been taken out since.
    sources.insert(sources.end(), alike.begin(), moved);
    drawOn(sources, *library, folder, job);
    return library;
}

/// A folder that comes back to an earlier place finds the library that it left there. Returns the
/// one that it has had since, if there is one.
std::optional<RelatedLibrary> laterLibraryOf(const fs::path& folder, const fs::path& place,
                                             Job& job) try {
    const LibraryOutline own(place / catalogueName);
    const std::vector<Folder> folders = own.folders();
    if (const auto known = std::ranges::find(folders, folder, &Folder::path);
        known == folders.end() || !identityOfDirectory(folder) ||
        own.isSameDirectory(*known, folder)) {
        return std::nullopt;
    }
    const std::vector<RelatedLibrary> later =
        librariesLike(folder, FolderRelation::SamePhotos, own.lastChange(), job);
    return later.empty() ? std::nullopt : std::optional(later.front());
} catch (const Error&) {
    return std::nullopt; // Opening the library says what is wrong with it.
}

/// Returns false if it has edits of its own, or is open.
bool retireIfSuperseded(const fs::path& place, const RelatedLibrary& later) try {
    const bool isSuperseded = LibraryOutline(later.library / catalogueName)
                                  .supersedes(LibraryOutline(place / catalogueName));
    if (isSuperseded) {
        forgetLibrary(place, Forgetting::Recoverably);
    }
    return isSuperseded;
} catch (const Error&) {
    return false;
}

std::shared_ptr<Library> openDefaultLibrary(const fs::path& folder, Job& job) {
    const fs::path place = defaultLibraryFolder(folder);
    if (!Library::existsIn(place)) {
        requireDirectory(folder);
    }
    // This also closes the libraries that earlier releases left open to every user.
    std::error_code reportedOnOpening;
    create_directories(librariesFolder(), reportedOnOpening);
    makePrivate(librariesFolder());
    if (!Library::existsIn(place)) {
        return startLibrary(folder, place, job);
    }
    const std::optional<RelatedLibrary> later = laterLibraryOf(folder, place, job);
    if (later && retireIfSuperseded(place, *later)) {
        return takeOver(*later, folder, place, job);
    }
    auto library = std::make_shared<Library>(place, job);
    if (later && library->isWritable()) {
        drawOn({&*later, 1}, *library, folder, job);
    }
    return library;
}

/// For a library that does not have `folder`.
void takeIn(Library& library, const fs::path& folder, Job& job) {
    const std::vector<Folder> folders = library.folders().all();
    for (const Folder& other : folders) {
        if (!other.path.empty() && liesIn(folder, other.path)) {
            throw UsageError(translate("{0} is only a part of {1}, whose library is {2}; give "
                                       "{1}, with --in {3} for that part",
                                       folder.string(), other.path.string(),
                                       library.folder().string(),
                                       folder.lexically_relative(other.path).string()));
        }
    }
    requireDirectory(folder);
    if (folders.empty() || std::ranges::any_of(folders, [&](const Folder& other) {
            return liesIn(other.path, folder) && identityOfDirectory(other.path);
        })) {
        library.folders().add(folder);
        return;
    }

    const LibraryOutline outline(library.folder() / catalogueName);
    const Folder& first = folders.front();
    MovedFolderTest test(folder, job);
    const bool isFree =
        first.path.empty() || (folders.size() == 1 && outline.photoCount(first) == 0);
    const auto moved = std::ranges::find_if(folders, [&](const Folder& old) {
        return isFree ||
               test.relationTo(outline, old, FolderRelation::Copy) != FolderRelation::None;
    });
    if (moved == folders.end()) {
        throw Error(translate("the library {0} is that of {1}, whose photos are not in {2}; "
                              "`semblance add {1} {2}` lets it hold both",
                              library.folder().string(), first.path.string(), folder.string()));
    }
    library.folders().move(moved->id, folder);
    if (!isFree) {
        job.notify(translate("{} has the photos of {}, and takes its place in the library {}",
                             folder.string(), moved->path.string(), library.folder().string()));
    }
}

} // namespace

std::pair<std::shared_ptr<Library>, FolderId>
openLibrary(const fs::path& folder, const std::optional<fs::path>& chosen, Job& job) {
    dropExpiredLibraries();
    if (chosen && !Library::existsIn(libraryFolderOf(folder, chosen))) {
        requireDirectory(folder);
    }
    const auto library =
        chosen ? std::make_shared<Library>(*chosen, job) : openDefaultLibrary(folder, job);
    if (folderAt(*library, folder) == 0) {
        takeIn(*library, folder, job);
    }
    return {library, folderAt(*library, folder)};
}

} // namespace semblance
