#include "core/indexing/update_files.h"

#include "core/base/batches.h"
#include "core/base/parallel.h"
#include "core/base/translate.h"
#include "core/collection/cache_stamps.h"
#include "core/collection/collection.h"
#include "core/collection/shape_verdicts.h"
#include "core/indexing/cache_upkeep.h"
#include "core/indexing/folder_changes.h"
#include "core/indexing/follow_picks.h"
#include "core/indexing/heir_search.h"
#include "core/indexing/offline.h"
#include "core/indexing/photo_matcher.h"
#include "core/indexing/reuse.h"
#include "core/media/photo_reader.h"

#include <unordered_set>

namespace semblance {
namespace {

/// Photos are decoded side by side and committed together, this many at a time.
constexpr std::ptrdiff_t decodedPhotosPerCommit = 64;
constexpr std::ptrdiff_t decodedVideosPerCommit = 16;

PhotoId idOf(const Photo& photo) {
    return photo.key.id;
}

/// Reads the unknown files, each in the cheapest way that there is, and stores what they turn out
/// to be.
class FileUpdate {
public:
    FileUpdate(Collection& collection, FolderChanges& changes, const Sidecars& sidecars,
               DecoderPool& decoders, Job& job)
        : collection_(&collection),
          changes_(&changes),
          sidecars_(&sidecars),
          decoders_(&decoders),
          job_(&job),
          store_(collection.photoStore()),
          matcher_(std::move(changes.missing), changes.unknown) {}

    /// Returns how many files it decoded.
    std::int64_t run() {
        try {
            commit({.unrejected = changes_->unrejected});
            recogniseMoved();
            reuseSources();
            decodeTheRest();
            commit(matcher_.finish([this](const Photo& file, const Photo& photo) {
                return isEditInPlace(file, photo, collection_->state());
            }));
        } catch (const std::exception&) {
            publish(Moment::Failure);
            throw;
        }
        publish(Moment::End);
        return decoded_;
    }

    /// The photos that are gone, or show another picture now, as they were.
    [[nodiscard]] const std::vector<PhotoKey>& dropped() const { return dropped_; }

private:
    enum class Moment : std::uint8_t { Meanwhile, End, Failure };

    void recogniseMoved() {
        std::vector<FileStamp> files;
        std::ranges::copy_if(changes_->unknown, std::back_inserter(files),
                             [&](const FileStamp& file) { return matcher_.knowsSize(file.bytes); });
        const auto catalogue = collection_->catalogue();
        // With an empty cache, all would be read twice.
        if (files.empty() || catalogue->keys(1).empty()) {
            return;
        }
        job_->begin(translate("Looking for moved photos"), std::ssize(files));
        std::vector<std::optional<std::uint64_t>> hashes(files.size());
        parallelFor(std::ssize(files), [&](std::ptrdiff_t i) {
            hashes[i] = hashOfFile(catalogue->folders.home() / files[i].path);
            job_->advance();
        });

        std::vector<Photo> recognised;
        for (std::size_t i = 0; const std::optional<std::uint64_t>& hash : hashes) {
            if (const Photo* same = hash ? matcher_.withFileHash(*hash) : nullptr;
                same != nullptr && catalogue->find(same->key.id) != nullptr &&
                catalogue->find(same->key.id)->key == same->key && catalogue->isCached(*same) &&
                !same->hasOutdatedPicture()) {
                recognised.push_back({{same->key.picture}, files[i], same->facts, same->fileHash});
            }
            ++i;
        }
        takeWithoutDecoding(std::move(recognised));
    }

    void reuseSources() {
        for (const auto catalogue = collection_->catalogue();
             const Folder& folder : catalogue->folders.all()) {
            for (const std::filesystem::path& source : folder.sources) {
                if (!changes_->offline.contains(folder.id)) {
                    reusePictures(*collection_, folder, source, stillUnread(),
                                  std::bind_front(&FileUpdate::takeWithoutDecoding, this), *job_);
                }
            }
        }
    }

    void takeWithoutDecoding(std::vector<Photo> files) {
        for (const Photo& file : files) {
            read_.insert(file.file.path);
        }
        commit({.found = matcher_.offer(std::move(files))});
    }

    [[nodiscard]] std::vector<FileStamp> stillUnread() const {
        std::vector<FileStamp> files;
        std::ranges::copy_if(changes_->unknown, std::back_inserter(files),
                             [&](const FileStamp& file) { return !read_.contains(file.path); });
        return files;
    }

    void decodeTheRest() {
        std::vector<FileStamp> files = stillUnread();
        const auto videos = std::ranges::stable_partition(
            files, [](const FileStamp& file) { return !readsAsVideo(file.path); });
        decode({files.begin(), videos.begin()}, translate("Reading photos"),
               decodedPhotosPerCommit);
        decode(videos, translate("Reading videos"), decodedVideosPerCommit);
    }

    void decode(std::span<const FileStamp> files, const std::string& activity,
                std::ptrdiff_t filesPerCommit) {
        if (!files.empty()) {
            job_->begin(activity, std::ssize(files));
        }
        inBatches(files, filesPerCommit, [&](std::span<const FileStamp> batch) {
            // Publishing copies the catalogue, so it gets rarer as that grows.
            if (unpublished_.size() > collection_->catalogue()->photos.size() / 50) {
                publish(Moment::Meanwhile);
            }
            std::vector<std::filesystem::path> paths;
            for (const std::filesystem::path home = collection_->folder();
                 const FileStamp& file : batch) {
                paths.push_back(home / file.path);
            }
            std::vector<ReadOutcome> outcomes(batch.size());
            try {
                readPhotos(*decoders_, paths, outcomes, *job_);
            } catch (const Cancelled&) {
                takeDecoded(batch, outcomes);
                throw;
            }
            takeDecoded(batch, outcomes);
        });
    }

    void takeDecoded(std::span<const FileStamp> files, std::span<ReadOutcome> outcomes) {
        PhotoChanges changes;
        std::vector<Bytes> jpegs;
        for (std::size_t i = 0; i < files.size(); ++i) {
            if (auto* photo = std::get_if<ReadPhoto>(&outcomes[i])) {
                changes.found.push_back({{hashOf(photo->working.jpeg)},
                                         files[i],
                                         photo->working.facts,
                                         photo->fileHash});
                jpegs.push_back(std::move(photo->working.jpeg));
                std::ranges::move(photo->furtherJpegs, std::back_inserter(jpegs));
            } else if (const auto* failure = std::get_if<ReadFailure>(&outcomes[i])) {
                changes_->skipped.push_back({files[i].path, failure->reason});
                if (failure->lasting) {
                    changes.rejected.push_back({files[i], failure->reason});
                } else {
                    matcher_.keep(files[i].path);
                }
            }
        }
        // The cache goes first, so that no photo is listed before its picture is there.
        if (!jpegs.empty()) {
            collection_->library()->pictures().add(jpegs);
        }
        decoded_ += std::ssize(changes.found);
        changes.found = matcher_.offer(std::move(changes.found));
        commit(std::move(changes));
    }

    void commit(PhotoChanges changes) {
        if (changes.empty()) {
            return;
        }
        store_.apply(changes);
        revision_ = store_.revision();
        std::ranges::move(changes.found, std::back_inserter(unpublished_));
        departed_.insert(changes.departed.begin(), changes.departed.end());
    }

    void publish(Moment moment) {
        const auto before = collection_->catalogue();
        std::vector<SkippedFile>& skipped = changes_->skipped;
        std::ranges::sort(skipped, {}, &SkippedFile::path);
        skipped.erase(std::ranges::unique(skipped, {}, &SkippedFile::path).begin(), skipped.end());
        Catalogue next{.skipped = skipped,
                       .others = changes_->others,
                       .folders = before->folders,
                       .offline = changes_->offline,
                       .revision = revision_.value_or(before->revision)};
        const auto publishIfChanged = [&] {
            if (std::tie(next.skipped, next.others, next.offline, next.revision) !=
                std::tie(before->skipped, before->others, before->offline, before->revision)) {
                revision_ = next.revision;
                collection_->publish(std::move(next));
            }
        };
        if (moment == Moment::End && !revision_ &&
            !hasStaleMetadata(*before, *sidecars_, changes_->away) &&
            std::tie(next.skipped, next.others, next.offline) ==
                std::tie(before->skipped, before->others, before->offline)) {
            return;
        }
        mergePhotos(*before, next);
        try {
            if (moment != Moment::Failure) {
                updateMetadata(next, store_, *sidecars_, changes_->away, *decoders_,
                               moment == Moment::End,
                               std::bind_front(&FileUpdate::addToAlbums, this), *job_);
            }
        } catch (const std::exception&) {
            publishIfChanged();
            throw;
        }
        publishIfChanged();
    }

    void addToAlbums(const AlbumArrivals& arrivals) {
        collection_->editPicks([&](Picks& picks) {
            for (const auto& [album, photos] : arrivals) {
                picks.addToAlbum(album, photos);
            }
        });
    }

    void drop(const Photo& photo) {
        photo.forEachPicture(
            [&](PictureHash picture) { dropped_.push_back({picture, photo.key.id}); });
    }

    void mergePhotos(const Catalogue& before, Catalogue& next) {
        std::vector<Photo> found = std::exchange(unpublished_, {});
        const std::unordered_set<PhotoId> departed = std::exchange(departed_, {});
        std::ranges::sort(found, {}, idOf);
        for (Photo& photo : found) {
            if (const Photo* earlier = before.find(photo.key.id)) {
                photo.tags = earlier->tags;
                photo.metadataStamp = earlier->metadataStamp;
            } else {
                photo.setMetadata({}, 0);
            }
        }
        next.photos.reserve(before.photos.size() + found.size());
        // Of two with one id, the union takes the one from its first range.
        std::ranges::set_union(found, before.photos, std::back_inserter(next.photos), {}, idOf,
                               idOf);
        if (!departed.empty()) {
            // One that departed may have been found again by its bytes in the same step.
            std::erase_if(next.photos, [&](const Photo& photo) {
                return departed.contains(photo.key.id) &&
                       !std::ranges::binary_search(found, photo.key.id, {}, idOf);
            });
        }

        std::unordered_set<PictureHash> cachedNow;
        for (const Photo& photo : found) {
            const Photo* earlier = before.find(photo.key.id);
            if (earlier != nullptr && earlier->key != photo.key) {
                drop(*earlier);
            }
            photo.forEachPicture([&](PictureHash picture) { cachedNow.insert(picture); });
        }
        for (const PhotoId photo : departed) {
            if (const Photo* earlier = before.find(photo);
                earlier != nullptr && next.find(photo) == nullptr) {
                drop(*earlier);
            }
        }
        std::ranges::copy_if(before.uncached, std::back_inserter(next.uncached),
                             [&](PictureHash picture) { return !cachedNow.contains(picture); });
    }

    Collection* collection_;
    FolderChanges* changes_;
    const Sidecars* sidecars_;
    DecoderPool* decoders_;
    Job* job_;
    PhotoStore store_;
    PhotoMatcher matcher_;
    std::unordered_set<std::string> read_;
    std::int64_t decoded_ = 0;
    std::vector<PhotoKey> dropped_;
    /// What has been committed since the last Catalogue.
    std::optional<Revision> revision_;
    std::vector<Photo> unpublished_;
    std::unordered_set<PhotoId> departed_;
};

/// Merges each added folder that has been moved into another. Returns whether there was any.
bool followFolders(Collection& collection, const FolderChanges& changes) {
    const auto catalogue = collection.catalogue();
    FolderStore store = collection.library()->folders();
    bool any = false;
    for (const Folder& folder : std::span(catalogue->folders.all()).subspan(1)) {
        if (const auto place =
                changes.offline.contains(folder.id)
                    ? whereItWent(folder, changes.listing, *catalogue, collection.photoStore())
                    : std::nullopt) {
            store.move(folder.id, catalogue->folders.home() / *place);
            any = true;
        }
    }
    if (any) {
        store.settle();
        collection.loadCatalogue();
    }
    return any;
}

} // namespace

std::int64_t updateFiles(Collection& collection, const FileUpdateOptions& options, Job& job) {
    const auto [retrySkipped, keepsPictures, live] = options;
    Library& library = *collection.library();
    FolderWatch* watch = live != nullptr ? &live->watch : nullptr;
    const bool wasStamped = picturesAreStamped(library, *collection.catalogue());
    if (!wasStamped && noteUncached(collection) && watch != nullptr) {
        watch->suspectEverything();
    }
    const std::size_t uncachedBefore = collection.catalogue()->uncached.size();
    FolderChanges changes = findChanges(collection, retrySkipped, watch, job);
    const bool foldersMoved = followFolders(collection, changes);
    if (foldersMoved) {
        changes = findChanges(collection, retrySkipped, watch, job);
    }
    if (live != nullptr) {
        recallLatelyMissing(changes, *collection.catalogue(), *live);
    }
    const PhotoId newestBefore = library.catalogue().integer("SELECT max(id) FROM photos");

    DecoderPool ownDecoders;
    Sidecars ownSidecars;
    Sidecars& sidecars = live != nullptr ? live->sidecars : ownSidecars;
    sidecars.update(changes.listing);
    Places ownOthers;
    changes.others = countOthers(live != nullptr ? live->others : ownOthers, changes.listing);
    FileUpdate update(collection, changes, sidecars, live != nullptr ? live->decoders : ownDecoders,
                      job);
    const std::int64_t decoded = update.run();
    if (live != nullptr) {
        live->decoders.keepOneDecoder();
        live->watch.finishScan(changes.listing, changes.away);
    }
    if (const auto catalogue = collection.catalogue();
        !catalogue->pairs.unjudged().empty() &&
        judgeShapes(library, catalogue->pairs.unjudged(), job)) {
        collection.publish(Catalogue(*catalogue));
    }
    reusePicks(collection, job);
    followPicks(collection, newestBefore, job);
    if (collection.catalogue()->uncached.size() < uncachedBefore) {
        collection.count(&CollectionState::recoveries);
    }
    if (!keepsPictures) {
        wasStamped && !foldersMoved ? pruneCache(collection, update.dropped(), job)
                                    : reconcileCache(collection, job);
        stampPictures(library, *collection.catalogue());
    }
    return decoded;
}

} // namespace semblance
