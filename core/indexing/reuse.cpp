#include "core/indexing/reuse.h"

#include "core/base/batches.h"
#include "core/base/translate.h"
#include "core/collection/collection.h"
#include "core/collection/merge_picks.h"
#include "core/store/library.h"

namespace semblance {
namespace {

/// With their paths as the collection gives them.
std::vector<Photo> unchangedPhotosOf(Library& source, const Folder& folder,
                                     const PhotoFolders& folders,
                                     std::span<const FileStamp> files) {
    std::vector<Photo> photos;
    for (const Folder& theirs : source.folders().all()) {
        for (Photo& photo : source.photos(PhotoFolders({theirs})).all()) {
            const std::filesystem::path path = theirs.path / photo.file.path;
            photo.file.path = liesIn(path, folder.path)
                                  ? folders.pathOf(folder, path.lexically_relative(folder.path))
                                  : "";
            const auto file =
                std::ranges::lower_bound(files, photo.file.path, {}, &FileStamp::path);
            if (file != files.end() && *file == photo.file) {
                photo.key.id = 0;
                photos.push_back(std::move(photo));
            }
        }
    }
    return photos;
}

/// `source` must outlive the result.
ForeignPicks picksOf(Library& source) {
    ForeignPicks theirs{source.picks().load()};
    theirs.notDuplicates = DecisionStore(source.catalogue()).notDuplicates(theirs.picks);
    const PhotoFolders folders(source.folders().all());
    for (const Photo& photo : source.photos(folders).all()) {
        theirs.photos[photo.key.id] = PhotoTrace::of(photo, folders.home() / photo.file.path);
    }
    for (const PhotoTrace& photo : theirs.picks.missing) {
        theirs.photos[photo.key.id] = photo;
    }
    theirs.imageOf = [&source](const PhotoTrace& photo) {
        try {
            const std::optional<Bytes> kept = source.missing().image(photo.key.id);
            return (kept ? kept : source.pictures().findJpeg(photo.key.picture)).value_or(Bytes());
        } catch (const DamagedLibrary&) {
            return Bytes(); // It can still be found by its hashes, or linked by hand.
        }
    };
    return theirs;
}

void reusePicksOf(const std::filesystem::path& place, const Folder& folder, Collection& collection,
                  Job& job) {
    std::optional<Library> source;
    std::optional<ForeignPicks> theirs;
    try {
        if (Library::existsIn(place)) {
            theirs = picksOf(source.emplace(place, job));
        }
    } catch (const Error& error) {
        job.notify(translate("the stars and albums of {} are not taken over: {}",
                             folder.path.string(), error.what()));
    }
    if (theirs) {
        mergePicks(*theirs, folder.path, collection);
    }
}

} // namespace

void reusePictures(const Collection& collection, const Folder& folder,
                   const std::filesystem::path& source, std::span<const FileStamp> files,
                   const std::function<void(std::vector<Photo>)>& found, Job& job) {
    constexpr std::ptrdiff_t photosPerCommit = 256;
    std::optional<Library> other;
    std::vector<Photo> photos;
    try {
        if (Library::existsIn(source)) {
            photos = unchangedPhotosOf(other.emplace(source, job), folder,
                                       collection.catalogue()->folders, files);
        }
    } catch (const Error& error) {
        job.notify(
            translate("the photos of {} are read anew: {}", folder.path.string(), error.what()));
    }
    if (!other || photos.empty()) {
        return;
    }

    job.begin(translate("Taking over the folder's own library"), std::ssize(photos));
    inBatches(photos, photosPerCommit, [&, from = other->pictures()](std::span<const Photo> batch) {
        std::vector<PictureHash> pictures;
        for (const Photo& photo : batch) {
            photo.forEachPicture([&](PictureHash picture) { pictures.push_back(picture); });
        }
        pictures = collection.library()->pictures().copyFrom(from, pictures);
        std::ranges::sort(pictures);
        std::vector<Photo> reused;
        std::ranges::copy_if(batch, std::back_inserter(reused), [&](const Photo& photo) {
            bool hasAll = photo.isVideo() == readsAsVideo(photo.file.path);
            photo.forEachPicture([&](PictureHash picture) {
                hasAll = hasAll && std::ranges::binary_search(pictures, picture);
            });
            return hasAll;
        });
        found(std::move(reused));
        job.advance(std::ssize(batch));
    });
}

void reusePicks(Collection& collection, Job& job) {
    const auto catalogue = collection.catalogue();
    std::vector<Folder> folders = catalogue->folders.all();
    for (Folder& folder : folders) {
        if (!folder.sources.empty() && !catalogue->offline.contains(folder.id)) {
            for (const std::filesystem::path& source : std::exchange(folder.sources, {})) {
                reusePicksOf(source, folder, collection, job);
            }
            collection.library()->folders().setSources(folder.id, {});
        }
    }
    if (folders != catalogue->folders.all()) {
        Catalogue next = *catalogue;
        next.folders = PhotoFolders(std::move(folders));
        collection.publish(std::move(next));
    }
}

} // namespace semblance
