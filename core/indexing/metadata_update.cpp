#include "core/indexing/metadata_update.h"

#include "core/base/batches.h"
#include "core/base/causes.h"
#include "core/base/parallel.h"
#include "core/media/decoder_requests.h"
#include "core/media/takeout.h"

namespace semblance {
namespace {

/// Raising it has every photo's metadata read again.
constexpr std::uint64_t metadataReaderVersion = 4;

bool isMetadataStale(const Photo& photo, const Sidecars& sidecars, const Places& away) {
    return photo.metadataStamp != metadataStampOf(photo, sidecars.of(photo.file.path)) &&
           std::ranges::none_of(
               away, [&](const std::string& place) { return placeHolds(place, photo.file.path); });
}

/// A photo arrives once, so it stays out of an album that a person has taken it out of.
AlbumArrivals arrivalsAmong(std::span<const Photo> read, const Catalogue& before) {
    AlbumArrivals arrivals;
    for (const Photo& photo : read) {
        if (const std::string& album = photo.fileMetadata().album;
            !album.empty() && album != before.find(photo.key.id)->fileMetadata().album) {
            arrivals[album].push_back(photo.key.id);
        }
    }
    return arrivals;
}

} // namespace

std::uint64_t metadataStampOf(const Photo& photo, std::span<const FileStamp* const> sidecars) {
    std::vector<std::uint64_t> parts{metadataReaderVersion, photo.fileHash,
                                     hashOf(asBytes(lastPartOf(photo.file.path)))};
    for (const FileStamp* sidecar : sidecars) {
        parts.push_back(sidecar->bytes);
        parts.push_back(sidecar->modified);
    }
    return hashOf(
        {reinterpret_cast<const std::uint8_t*>(parts.data()), std::span(parts).size_bytes()});
}

bool hasStaleMetadata(const Catalogue& catalogue, const Sidecars& sidecars, const Places& away) {
    return std::ranges::any_of(catalogue.photos, [&](const Photo& photo) {
        return isMetadataStale(photo, sidecars, away);
    });
}

void Sidecars::update(const FolderListing& listing) {
    for (ByPath* files : {&xmp_, &json_, &albums_}) {
        std::erase_if(*files, [&](const auto& entry) { return listing.covers(entry.second.path); });
    }
    for (const FileStamp& file : listing.sidecars) {
        if (extensionOf(file.path) == "xmp") {
            xmp_[file.path.substr(0, file.path.rfind('.'))] = file;
        } else if (isTakeoutAlbumName(lastPartOf(file.path))) {
            // A larger one is another program's, and would be read for each photo of its folder.
            if (constexpr std::int64_t largestAlbumFile = 100'000; file.bytes <= largestAlbumFile) {
                albums_[std::string(placeAbove(file.path))] = file;
            }
        } else {
            json_[file.path] = file;
        }
    }
}

std::vector<const FileStamp*> Sidecars::of(const std::string& photoPath) const {
    std::vector<const FileStamp*> found;
    const auto look = [&](const ByPath& files, const std::string& key) {
        if (const auto file = files.find(key); file != files.end()) {
            found.push_back(&file->second);
        }
    };
    if (!json_.empty()) {
        const std::string name(lastPartOf(photoPath));
        const std::string folder = photoPath.substr(0, photoPath.size() - name.size());
        for (const std::string& record : takeoutNamesFor(
                 name, [&](const std::string& other) { return json_.contains(folder + other); })) {
            look(json_, folder + record);
        }
    }
    if (!albums_.empty()) {
        look(albums_, std::string(placeAbove(photoPath)));
    }
    if (!xmp_.empty()) {
        if (const std::size_t dot = photoPath.find_last_of("./");
            dot != std::string::npos && photoPath[dot] == '.') {
            look(xmp_, photoPath.substr(0, dot));
        }
        look(xmp_, photoPath);
    }
    return found;
}

void updateMetadata(Catalogue& catalogue, PhotoStore& store, const Sidecars& sidecars,
                    const Places& away, DecoderPool& pool, bool ownStage,
                    const std::function<void(const AlbumArrivals&)>& onArrivals, Job& job) {
    constexpr std::ptrdiff_t photosPerCommit = 1024;
    std::vector<Photo*> stale;
    for (Photo& photo : catalogue.photos) {
        if (isMetadataStale(photo, sidecars, away)) {
            stale.push_back(&photo);
        }
    }
    const bool shown = ownStage && std::ssize(stale) > photosPerCommit;
    if (shown) {
        job.begin(translate("Reading dates and keywords"), std::ssize(stale));
    }
    inBatches(stale, photosPerCommit, [&](std::span<Photo* const> batch) {
        std::vector<Photo> read(batch.size());
        parallelFor(std::ssize(batch), [&](std::ptrdiff_t i) {
            const std::vector<const FileStamp*> own = sidecars.of(batch[i]->file.path);
            std::vector<std::filesystem::path> files(own.size());
            std::ranges::transform(own, files.begin(), [&](const FileStamp* file) {
                return catalogue.folders.home() / file->path;
            });
            if (auto reading = readMetadataApart(pool, catalogue.fileOf(*batch[i]), files, job)) {
                read[i] = *batch[i];
                read[i].setMetadata(std::move(reading->metadata), metadataStampOf(read[i], own));
                for (const std::string& problem : reading->problems) {
                    job.notify(translate("metadata is left out of {}", translatedCause(problem)));
                }
            }
            job.advance(shown ? 1 : 0);
        });
        std::erase_if(read, [](const Photo& photo) { return photo.key.id == 0; });
        if (const AlbumArrivals arrivals = arrivalsAmong(read, catalogue); !arrivals.empty()) {
            onArrivals(arrivals);
        }
        if (!read.empty()) {
            store.setMetadata(read);
            catalogue.revision = store.revision();
        }
        for (Photo& photo : read) {
            catalogue.photos[catalogue.find(photo.key.id) - catalogue.photos.data()] =
                std::move(photo);
        }
    });
}

} // namespace semblance
