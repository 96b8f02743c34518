#include "core/indexing/folder_changes.h"

#include "core/base/translate.h"
#include "core/collection/collection.h"
#include "core/indexing/live_indexing.h"
#include "core/indexing/offline.h"

namespace semblance {
namespace {

FolderListing scanFolders(const Collection& collection, const std::set<FolderId>& absent,
                          bool everything, FolderWatch* watch, Job& job) {
    const auto catalogue = collection.catalogue();
    const PhotoFolders& folders = catalogue->folders;
    const IgnoreList ignored = collection.ignored();
    ScanScope common;
    std::optional<Places> changed;
    if (watch != nullptr) {
        if (everything) {
            watch->suspectEverything();
        }
        changed = watch->beginScan(folders, ignored);
        common.known = &watch->known();
        common.beforeReading = [watch](const std::string& directory) { watch->watch(directory); };
    }

    FolderListing listing;
    for (const Folder& folder : folders.all()) {
        ScanScope scope = common;
        scope.top = folders.topOf(folder);
        std::ranges::transform(folders.all(), std::back_inserter(scope.elsewhere), &Folder::path);
        std::erase(scope.elsewhere, folder.path);
        // One that was offline may be back, whatever was heard of it.
        if (changed && !catalogue->offline.contains(folder.id)) {
            std::ranges::copy_if(
                *changed, std::inserter(scope.places, scope.places.end()),
                [&](const std::string& place) { return placeHolds(scope.top, place); });
            if (scope.places.empty()) {
                continue;
            }
        }
        if (!absent.contains(folder.id)) {
            listing.merge(scanFolder(folders.home(), job, ignored, scope));
        }
    }
    return listing;
}

void compareFiles(const Catalogue& catalogue, const std::vector<RejectedFile>& rejected,
                  bool retrySkipped, FolderChanges& changes) {
    const FolderListing& listing = changes.listing;
    std::vector<FileStamp> files = std::move(changes.listing.files);
    std::vector<bool> known(files.size());
    const auto fileAt = [&](const std::string& path) -> const FileStamp* {
        const auto found = std::ranges::lower_bound(files, path, {}, &FileStamp::path);
        return found != files.end() && found->path == path ? &*found : nullptr;
    };
    // What lies in a folder that cannot be read now may well still be there.
    const auto wouldBeListed = [&](const std::string& path) {
        return listing.covers(path) &&
               std::ranges::none_of(listing.unreadable, [&](const SkippedFile& place) {
                   return placeHolds(place.path, path);
               });
    };

    for (const Photo& photo : catalogue.photos) {
        const FileStamp* file = fileAt(photo.file.path);
        if (file != nullptr && *file == photo.file && catalogue.isCached(photo) &&
            !photo.hasOutdatedPicture()) {
            known[file - files.data()] = true;
        } else if (file != nullptr || wouldBeListed(photo.file.path)) {
            changes.missing.push_back(photo);
        }
    }

    changes.skipped = listing.unreadable;
    std::ranges::copy_if(catalogue.skipped, std::back_inserter(changes.skipped),
                         [&](const SkippedFile& file) { return !listing.covers(file.path); });
    for (const auto& [stamp, reason, decoder] : rejected) {
        const FileStamp* file = fileAt(stamp.path);
        if (file != nullptr && *file == stamp && !retrySkipped && decoder >= decoderVersion) {
            known[file - files.data()] = true;
            changes.skipped.push_back({stamp.path, reason});
        } else if (file == nullptr && wouldBeListed(stamp.path)) {
            changes.unrejected.push_back(stamp.path);
        }
    }

    for (std::size_t i = 0; i < known.size(); ++i) {
        if (!known[i]) {
            changes.unknown.push_back(std::move(files[i]));
        }
    }
}

} // namespace

FolderChanges findChanges(const Collection& collection, bool retrySkipped, FolderWatch* watch,
                          Job& job) {
    const auto catalogue = collection.catalogue();
    const PhotoFolders& folders = catalogue->folders;
    FolderChanges changes{.offline = absentFolders(*catalogue)};
    changes.listing = scanFolders(collection, changes.offline, retrySkipped, watch, job);

    FolderListing& listing = changes.listing;
    for (std::string& place : offlinePlaces(listing, *catalogue, collection.photoStore())) {
        if (const auto [folder, inside] = folders.locate(place); inside.empty()) {
            changes.offline.insert(folder->id);
            std::erase_if(listing.places,
                          [&](const std::string& other) { return placeHolds(place, other); });
        } else {
            listing.unreadable.push_back(
                {place, translatable("its drive is offline; its photos are kept")});
            changes.away.insert(std::move(place));
        }
    }
    for (const FolderId folder : changes.offline) {
        changes.away.insert(folders.topOf(*folders.find(folder)));
    }
    compareFiles(*catalogue, collection.photoStore().rejected(), retrySkipped, changes);
    return changes;
}

void recallLatelyMissing(FolderChanges& changes, const Catalogue& catalogue, LiveIndexing& live) {
    constexpr auto longestSave = std::chrono::minutes(2);
    const auto now = std::chrono::steady_clock::now();
    std::erase_if(live.latelyMissing, [&](const auto& entry) {
        return now - entry.second > longestSave || catalogue.find(entry.first.key.id) != nullptr;
    });
    const std::size_t earlier = live.latelyMissing.size();
    for (const Photo& photo : changes.missing) {
        live.latelyMissing.emplace_back(photo, now);
    }
    for (const auto& [photo, since] : std::span(live.latelyMissing).first(earlier)) {
        if (std::ranges::binary_search(changes.unknown, photo.file.path, {}, &FileStamp::path)) {
            changes.missing.push_back(photo);
        }
    }
}

OtherFiles countOthers(Places& paths, const FolderListing& listing) {
    std::erase_if(paths, std::bind_front(&FolderListing::covers, &listing));
    paths.insert(listing.others.begin(), listing.others.end());
    OtherFiles counts;
    for (const std::string& path : paths) {
        ++counts[extensionOf(path)];
    }
    return counts;
}

} // namespace semblance
