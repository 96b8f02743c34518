#include "core/indexing/update_files.h"

#include "core/base/error.h"
#include "core/base/parallel.h"
#include "core/catalog/moved_collection.h"
#include "core/indexing/offline.h"
#include "core/media/photo_reader.h"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <unordered_set>
#include <utility>

namespace semblance {
namespace {

/// Photos are decoded side by side and committed together, this many at a time.
constexpr std::ptrdiff_t filesPerCommit = 64;

/// How the folder differs from the library.
struct FolderChanges {
    /// New, changed or moved here.
    std::vector<FileStamp> unknown;
    /// Removed, changed or moved away.
    std::vector<Photo> missing;
    /// Unchanged since they failed to decode.
    std::vector<RejectedFile> stillRejected;
};

FolderChanges compare(const FolderListing& listing, const std::vector<Photo>& photos,
                      const std::vector<RejectedFile>& rejected) {
    std::vector<bool> known(listing.files.size());
    const auto isListed = [&](const FileStamp& file) {
        const auto found = std::ranges::lower_bound(listing.files, file.path, {}, &FileStamp::path);
        const bool same = found != listing.files.end() && *found == file;
        if (same) {
            known[found - listing.files.begin()] = true;
        }
        return same;
    };
    FolderChanges changes;
    for (const Photo& photo : photos) {
        // What lies in a folder that cannot be read now may well still be there.
        const auto hides = [&](const SkippedFile& place) {
            return placeHolds(place.path, photo.file.path);
        };
        if (!isListed(photo.file) && std::ranges::none_of(listing.unreadable, hides)) {
            changes.missing.push_back(photo);
        }
    }
    std::ranges::copy_if(rejected, std::back_inserter(changes.stillRejected), isListed,
                         &RejectedFile::file);
    for (std::size_t i = 0; i < known.size(); ++i) {
        if (!known[i]) {
            changes.unknown.push_back(listing.files[i]);
        }
    }
    return changes;
}

/// Settles the missing photos: each has moved to an unknown file of the same content, which is then
/// no longer unknown, or is removed.
PhotoChanges traceMissing(FolderChanges& changes, const std::filesystem::path& folder, Job& job) {
    std::multimap<std::uint64_t, Photo> byContent;
    std::unordered_set<std::int64_t> sizes;
    for (const Photo& photo : changes.missing) {
        byContent.emplace(photo.key.contentHash, photo);
        sizes.insert(photo.file.bytes);
    }
    job.begin("Looking for moved photos", std::ssize(changes.unknown));
    std::vector<std::optional<std::uint64_t>> hashes(changes.unknown.size());
    parallelFor(std::ssize(hashes), [&](std::ptrdiff_t i) {
        if (const FileStamp& file = changes.unknown[i]; sizes.contains(file.bytes)) {
            hashes[i] = hashOfFile(folder / file.path);
        }
        job.advance();
    });
    PhotoChanges settled;
    for (std::size_t i = 0; FileStamp & file : std::exchange(changes.unknown, {})) {
        const std::optional<std::uint64_t> hash = hashes[i++];
        if (const auto same = hash ? byContent.find(*hash) : byContent.end();
            same != byContent.end()) {
            settled.moved.push_back({same->second.key, std::move(file), same->second.facts});
            byContent.erase(same);
        } else {
            changes.unknown.push_back(std::move(file));
        }
    }
    for (const auto& [hash, photo] : byContent) {
        settled.removed.push_back(photo.key.id);
    }
    return settled;
}

void markOffline(Collection& collection) {
    Catalog catalog = *collection.catalog();
    catalog.offline = true;
    collection.publish(std::move(catalog));
}

class FileUpdate {
public:
    FileUpdate(Collection& collection, Job& job)
        : collection_(&collection),
          job_(&job),
          store_(collection.library()->photos()),
          photos_(collection.catalog()->photos) {}

    std::int64_t run(FolderListing listing) {
        for (const auto& [path, identity] : listing.folders) {
            folders_.push_back(path);
        }
        const std::vector<RejectedFile> rejectedBefore = store_.rejected();
        FolderChanges changes = compare(listing, photos_, rejectedBefore);
        unreadable_ = std::move(listing.unreadable);
        rejected_ = std::move(changes.stillRejected);
        if (rejected_.size() != rejectedBefore.size()) {
            store_.setRejected(rejected_);
        }
        if (!changes.missing.empty()) {
            store_.apply(traceMissing(changes, collection_->folder(), *job_));
            photos_ = store_.all();
        }
        const std::size_t photosBefore = photos_.size();
        if (!changes.unknown.empty()) {
            readAll(changes.unknown);
        }
        publish();
        return static_cast<std::int64_t>(photos_.size() - photosBefore);
    }

private:
    void readAll(std::span<const FileStamp> files) {
        job_->begin("Reading photos", std::ssize(files));
        std::size_t published = 0;
        while (!files.empty()) {
            const auto batch = files.first(std::min(std::ssize(files), filesPerCommit));
            files = files.subspan(batch.size());
            readBatch(batch);
            // Publishing copies the catalog, so it gets rarer as that grows.
            if (photos_.size() > published + published / 50) {
                publish();
                published = photos_.size();
            }
        }
    }

    void readBatch(std::span<const FileStamp> files) {
        std::vector<std::filesystem::path> paths;
        for (const FileStamp& file : files) {
            paths.push_back(collection_->folder() / file.path);
        }
        std::vector<ReadOutcome> outcomes(files.size());
        try {
            reader_.read(paths, outcomes, *job_);
        } catch (const Cancelled&) {
            commit(files, outcomes);
            publish();
            throw;
        }
        commit(files, outcomes);
    }

    void commit(std::span<const FileStamp> files, std::span<ReadOutcome> outcomes) {
        PhotoChanges changes;
        for (std::size_t i = 0; i < files.size(); ++i) {
            if (auto* photo = std::get_if<ReadPhoto>(&outcomes[i])) {
                changes.added.push_back({{{photo->contentHash}, files[i], photo->working.facts},
                                         std::move(photo->working.jpeg)});
            } else if (const auto* failure = std::get_if<ReadFailure>(&outcomes[i])) {
                if (failure->lasting) {
                    changes.rejected.push_back({files[i], failure->reason});
                } else {
                    unreadable_.push_back({files[i].path, failure->reason});
                }
            }
        }
        std::ranges::move(store_.apply(changes), std::back_inserter(photos_));
        std::ranges::move(changes.rejected, std::back_inserter(rejected_));
    }

    void publish() {
        Catalog catalog{photos_, unreadable_, folders_};
        for (const auto& [file, reason] : rejected_) {
            catalog.skipped.push_back({file.path, reason});
        }
        std::ranges::sort(catalog.skipped, {}, &SkippedFile::path);
        collection_->publish(std::move(catalog));
    }

    Collection* collection_;
    Job* job_;
    PhotoStore store_;
    std::vector<Photo> photos_;
    std::vector<RejectedFile> rejected_;
    std::vector<SkippedFile> unreadable_;
    std::vector<std::string> folders_;
    PhotoReader reader_;
};

} // namespace

std::int64_t updateFiles(Collection& collection, Job& job) {
    if (noteIfAbsent(collection)) {
        return 0;
    }
    FolderListing listing = scanFolder(collection.folder(), job, collection.ignored());
    if (inheritLibrary(collection, listing, job)) {
        collection.loadCatalog();
        listing = scanFolder(collection.folder(), job, collection.ignored());
    } else {
        checkOwnLibrary(collection, listing, job);
    }
    collection.library()->setMeta("folder", collection.folder().native());
    for (std::string& place :
         offlinePlaces(listing, collection.catalog()->photos, collection.library()->photos())) {
        if (place.empty()) {
            markOffline(collection);
            return 0;
        }
        listing.unreadable.push_back(
            {std::move(place), "its drive is offline; its photos are kept"});
    }
    return FileUpdate(collection, job).run(std::move(listing));
}

bool noteIfAbsent(Collection& collection) {
    std::error_code error;
    if (is_directory(collection.folder(), error)) {
        return false;
    }
    if (collection.catalog()->photos.empty() ||
        collection.library()->meta("folder") != collection.folder().native()) {
        throw Error(fmt::format("{}: {}", collection.folder().string(),
                                error ? error.message() : "not a folder"));
    }
    markOffline(collection);
    return true;
}

} // namespace semblance
