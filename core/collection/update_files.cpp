#include "core/collection/update_files.h"

#include "core/base/error.h"
#include "core/base/parallel.h"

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

bool isUnder(const SkippedFile& unreadable, const std::string& path) {
    return path == unreadable.path || path.starts_with(unreadable.path + '/');
}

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
            return isUnder(place, photo.file.path);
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

std::optional<std::uint64_t> contentHashOf(const std::filesystem::path& file) {
    try {
        return hashOf(readFile(file, maxPhotoBytes));
    } catch (const Error&) {
        return std::nullopt; // It stays unknown, and is reported when it is read for decoding.
    }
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
    PhotoChanges settled;
    for (FileStamp& file : std::exchange(changes.unknown, {})) {
        const auto hash =
            sizes.contains(file.bytes) ? contentHashOf(folder / file.path) : std::nullopt;
        if (const auto same = hash ? byContent.find(*hash) : byContent.end();
            same != byContent.end()) {
            settled.moved.push_back({same->second.key, std::move(file), same->second.facts});
            byContent.erase(same);
        } else {
            changes.unknown.push_back(std::move(file));
        }
        job.advance();
    }
    for (const auto& [hash, photo] : byContent) {
        settled.removed.push_back(photo.key.id);
    }
    return settled;
}

/// A file is decoded, or rejected for its content, or could not be read this time.
using ReadOutcome = std::variant<std::monostate, PhotoChanges::Added, RejectedFile, SkippedFile>;

ReadOutcome readPhoto(const std::filesystem::path& folder, const FileStamp& file) {
    Bytes bytes;
    try {
        bytes = readFile(folder / file.path, maxPhotoBytes);
    } catch (const Error& error) {
        return SkippedFile{file.path, error.what()};
    }
    try {
        WorkingImage working = makeWorkingImage(bytes);
        return PhotoChanges::Added{{{hashOf(bytes)}, file, working.facts}, std::move(working.jpeg)};
    } catch (const Error& error) {
        return RejectedFile{file, error.what()};
    }
}

class FileUpdate {
public:
    FileUpdate(Collection& collection, Job& job)
        : collection_(&collection),
          job_(&job),
          store_(collection.library()->photos()),
          photos_(collection.catalog()->photos) {}

    std::int64_t run() {
        FolderListing listing = scanFolder(collection_->folder(), *job_);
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
        std::vector<ReadOutcome> outcomes(files.size());
        try {
            parallelFor(std::ssize(files), [&](std::ptrdiff_t i) {
                outcomes[i] = readPhoto(collection_->folder(), files[i]);
                job_->advance();
            });
        } catch (const Cancelled&) {
            commit(outcomes);
            publish();
            throw;
        }
        commit(outcomes);
    }

    void commit(std::vector<ReadOutcome>& outcomes) {
        PhotoChanges changes;
        const std::size_t rejectedBefore = rejected_.size();
        for (ReadOutcome& outcome : outcomes) {
            if (auto* added = std::get_if<PhotoChanges::Added>(&outcome)) {
                changes.added.push_back(std::move(*added));
            } else if (auto* rejected = std::get_if<RejectedFile>(&outcome)) {
                rejected_.push_back(std::move(*rejected));
            } else if (auto* unreadable = std::get_if<SkippedFile>(&outcome)) {
                unreadable_.push_back(std::move(*unreadable));
            }
        }
        std::ranges::move(store_.apply(changes), std::back_inserter(photos_));
        if (rejected_.size() != rejectedBefore) {
            store_.setRejected(rejected_);
        }
    }

    void publish() {
        Catalog catalog{photos_, unreadable_};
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
};

} // namespace

std::int64_t updateFiles(Collection& collection, Job& job) {
    return FileUpdate(collection, job).run();
}

} // namespace semblance
