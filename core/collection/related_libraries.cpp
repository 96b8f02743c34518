#include "core/collection/related_libraries.h"

#include "core/collection/locations.h"
#include "core/store/library_files.h"

namespace semblance {
namespace {

namespace fs = std::filesystem;

void forEachOutline(const std::function<void(const fs::path&, const LibraryOutline&)>& visit) {
    for (const fs::path& place : defaultLibraries()) {
        try {
            visit(place, LibraryOutline(place / catalogueName));
        } catch (const Error&) {
            continue;
        }
    }
}

} // namespace

std::vector<RelatedLibrary> librariesAround(const fs::path& folder) {
    std::vector<RelatedLibrary> related;
    forEachOutline([&](const fs::path& place, const LibraryOutline& outline) {
        const std::vector<Folder> folders = outline.folders();
        const auto sharing = std::ranges::find_if(folders, [&](const Folder& other) {
            if (other.path.empty() || other.path == folder) {
                return false;
            }
            return liesIn(folder, other.path)
                       ? outline.photoCount(other, folder.lexically_relative(other.path)) > 0
                       : liesIn(other.path, folder) && identityOfDirectory(other.path);
        });
        if (sharing != folders.end()) {
            related.push_back({.library = place, .folder = *sharing});
        }
    });
    return related;
}

std::vector<RelatedLibrary> librariesLike(const fs::path& folder,
                                          MovedFolderTest::FolderRelation least, std::int64_t after,
                                          Job& job) {
    using enum MovedFolderTest::FolderRelation;
    MovedFolderTest test(folder, job);
    std::vector<RelatedLibrary> related;
    forEachOutline([&](const fs::path& place, const LibraryOutline& outline) {
        const std::vector<Folder> folders = outline.folders();
        if (outline.lastChange() <= after || std::ranges::any_of(folders, [&](const Folder& old) {
                return liesIn(folder, old.path);
            })) {
            return;
        }
        for (const Folder& old : folders) {
            // A folder that this one holds has its very files, and no copies of them.
            const auto relation = test.relationTo(
                outline, old, liesIn(old.path, folder) ? std::max(least, SamePhotos) : least);
            if (relation != None) {
                related.push_back({place, old, relation, outline.lastChange()});
                return;
            }
        }
    });

    const auto isSuperseded = [all = related](const RelatedLibrary& one) {
        const LibraryOutline outline(one.library / catalogueName);
        return one.relation != Renamed && std::ranges::any_of(all, [&](const auto& other) {
                   return LibraryOutline(other.library / catalogueName).supersedes(outline);
               });
    };
    std::erase_if(related, isSuperseded);
    std::ranges::sort(related, std::greater(), [](const RelatedLibrary& one) {
        return std::pair(one.relation == Renamed, one.lastChange);
    });
    return related;
}

} // namespace semblance
