#include "core/catalog/open_library.h"

#include "core/catalog/locations.h"
#include "core/catalog/moved_folder.h"
#include "core/store/library_files.h"

#include <fmt/format.h>

namespace semblance {
namespace {

namespace fs = std::filesystem;
using Likeness = MovedFolderTest::Likeness;

void requireDirectory(const fs::path& folder) {
    if (std::error_code error; !is_directory(folder, error)) {
        throw Error(
            fmt::format("{}: {}", folder.string(), error ? error.message() : "not a folder"));
    }
}

struct MovedFrom {
    FolderId folder = 0;
    Likeness likeness = Likeness::None;
};

MovedFrom movedFrom(const LibraryOutline& outline, MovedFolderTest& test, Likeness least) {
    for (const Folder& old : outline.folders()) {
        if (const Likeness likeness = test.likenessTo(outline, old, least);
            likeness != Likeness::None) {
            return {old.id, likeness};
        }
    }
    return {};
}

/// A renamed folder stays in its library. One that only has the same photos gets a copy of it,
/// since the backup of an unplugged drive looks just like a move. Null if the folder is new.
std::shared_ptr<Library> followMove(const fs::path& folder, const fs::path& ownPlace, Job& job) {
    MovedFolderTest test(folder, job);
    for (const fs::path& place : defaultLibraries()) {
        MovedFrom moved;
        try {
            const LibraryOutline outline(place / catalogueName);
            if (std::ranges::none_of(outline.folders(),
                                     [&](const Folder& old) { return liesIn(folder, old.path); })) {
                moved = movedFrom(outline, test, Likeness::SamePhotos);
            }
        } catch (const Error&) {
            continue; // `semblance libraries` tells of it, and so does opening its own folder.
        }
        if (moved.likeness == Likeness::None) {
            continue;
        }
        job.begin("Taking over the library of the folder that moved here");
        auto library = std::make_shared<Library>(place, job);
        if (moved.likeness == Likeness::Renamed) {
            library->folders().move(moved.folder, folder);
            return library;
        }
        library->copyTo(ownPlace, job,
                        [&](Database& copy) { FolderStore(copy).move(moved.folder, folder); });
        return std::make_shared<Library>(ownPlace, job);
    }
    return nullptr;
}

/// For a library that does not have `folder`.
void takeIn(Library& library, const fs::path& folder, Job& job) {
    const std::vector<Folder> folders = library.folders().all();
    for (const Folder& other : folders) {
        if (!other.path.empty() && liesIn(folder, other.path)) {
            throw UsageError(fmt::format("{0} is only a part of {1}, whose library is {2}; give "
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
    const FolderId moved = isFree ? first.id : movedFrom(outline, test, Likeness::Copy).folder;
    if (moved == 0) {
        throw Error(fmt::format("the library {0} is that of {1}, whose photos are not in {2}; "
                                "`semblance add {1} {2}` lets it hold both",
                                library.folder().string(), first.path.string(), folder.string()));
    }
    library.folders().move(moved, folder);
}

} // namespace

std::pair<std::shared_ptr<Library>, FolderId>
openLibrary(const fs::path& folder, const std::optional<fs::path>& chosen, Job& job) {
    const fs::path place = libraryFolderOf(folder, chosen);
    std::shared_ptr<Library> library;
    if (!Library::existsIn(place)) {
        requireDirectory(folder);
        library = chosen ? nullptr : followMove(folder, place, job);
    }
    if (!library) {
        library = std::make_shared<Library>(place, job);
    }
    const auto idOfFolder = [&]() -> FolderId {
        const std::vector<Folder> folders = library->folders().all();
        const auto found = std::ranges::find(folders, folder, &Folder::path);
        return found != folders.end() ? found->id : 0;
    };
    if (idOfFolder() == 0) {
        takeIn(*library, folder, job);
    }
    return {library, idOfFolder()};
}

} // namespace semblance
