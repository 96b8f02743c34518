#include "core/collection/membership.h"

#include "core/base/translate.h"
#include "core/collection/collection.h"
#include "core/collection/locations.h"
#include "core/collection/related_libraries.h"
#include "core/collection/topic_names.h"
#include "core/store/library.h"
#include "core/store/library_files.h"

#include <fmt/format.h>

namespace semblance {
namespace {

namespace fs = std::filesystem;

/// One of the library's folders other than its home.
FolderId otherFolderAt(const PhotoFolders& folders, const fs::path& path) {
    const auto found = std::ranges::find(folders.all(), path, &Folder::path);
    if (found == folders.all().end()) {
        throw UsageError(translate("{} is not one of the folders in the library of {}",
                                   path.string(), folders.home().string()));
    }
    if (found == folders.all().begin()) {
        throw UsageError(translate(
            "{} is the folder that the library was opened by; open it by another of its folders",
            path.string()));
    }
    return found->id;
}

void checkMayJoin(const Library& library, const PhotoFolders& folders, const fs::path& path) {
    if (std::error_code error; !is_directory(path, error)) {
        throw Error(fmt::format("{}: {}", path.string(),
                                error ? error.message() : translate("not a folder")));
    }
    if (liesIn(folders.home(), path)) {
        throw UsageError(translate("{} holds {} itself; open the larger folder in its place",
                                   path.string(), folders.home().string()));
    }
    if (!isDefaultLibrary(library.folder())) {
        checkOutsidePhotoFolder(library.folder(), path);
    }
}

/// The libraries that have read some of the folder's photos.
std::vector<fs::path> sourcesOf(const fs::path& path, Job& job) {
    std::vector<fs::path> sources;
    if (const fs::path own = defaultLibraryFolder(path); Library::existsIn(own)) {
        sources.push_back(own);
    } else if (const auto moved =
                   librariesLike(path, MovedFolderTest::FolderRelation::SamePhotos, 0, job);
               !moved.empty()) {
        sources.push_back(moved.front().library);
    }
    for (const RelatedLibrary& other : librariesAround(path)) {
        if (std::ranges::count(sources, other.library) == 0) {
            sources.push_back(other.library);
        }
    }
    return sources;
}

} // namespace

void addFolder(Collection& collection, const fs::path& other, const std::optional<fs::path>& source,
               Job& job) {
    Library& library = *collection.library();
    const fs::path path = canonicalFolder(other);
    const PhotoFolders folders = collection.storedFolders();
    if (std::ranges::count(folders.all(), path, &Folder::path) > 0) {
        return;
    }
    checkMayJoin(library, folders, path);
    for (const Folder& folder : folders.all()) {
        if (liesIn(path, folder.path)) {
            throw UsageError(translate("{} is in the library already, as a part of {}",
                                       path.string(), folder.path.string()));
        }
    }
    if (source && !Library::existsIn(*source)) {
        throw UsageError(translate("there is no library in {}", source->string()));
    }

    MovedFolderTest test(path, job);
    const LibraryOutline outline(library.folder() / catalogueName);
    for (const Folder& old : std::span(folders.all()).subspan(1)) {
        if (test.relationTo(outline, old, MovedFolderTest::FolderRelation::Renamed) !=
            MovedFolderTest::FolderRelation::None) {
            library.folders().move(old.id, path);
            job.notify(
                translate("{} was {}, and keeps its photos", path.string(), old.path.string()));
            return;
        }
    }

    std::vector<fs::path> reused;
    for (const fs::path& own : source ? std::vector{*source} : sourcesOf(path, job)) {
        if (std::error_code unknown;
            !equivalent(own, library.folder(), unknown) && copyNamesFrom(own, library, job)) {
            job.notify(translate("the work of the library {} is reused; that library is kept too",
                                 own.string()));
            reused.push_back(canonicalFolder(own));
        }
    }
    library.folders().add(path, reused);
}

void moveFolder(Collection& collection, const fs::path& old, const fs::path& other, Job& job) {
    Library& library = *collection.library();
    const fs::path path = canonicalFolder(other);
    const PhotoFolders folders = collection.storedFolders();
    const Folder& moved = *folders.find(otherFolderAt(folders, canonicalFolder(old)));
    if (std::ranges::count(folders.all(), path, &Folder::path) > 0) {
        throw UsageError(translate("{} is one of the library's folders already", path.string()));
    }
    checkMayJoin(library, folders, path);
    const LibraryOutline outline(library.folder() / catalogueName);
    if (outline.photoCount(moved) > 0 &&
        MovedFolderTest(path, job).relationTo(outline, moved,
                                              MovedFolderTest::FolderRelation::Copy) ==
            MovedFolderTest::FolderRelation::None) {
        throw UsageError(translate(
            "{} lacks the photos of {}; add the one and remove the other, if that is meant",
            path.string(), moved.path.string()));
    }
    library.folders().move(moved.id, path);
}

void removeFolder(Collection& collection, const fs::path& other) {
    collection.library()->folders().remove(
        otherFolderAt(collection.storedFolders(), canonicalFolder(other)));
}

} // namespace semblance
