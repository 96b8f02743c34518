#include "core/indexing/metadata_update.h"

#include "core/base/batches.h"
#include "core/base/parallel.h"
#include "core/media/decoder_requests.h"

namespace semblance {
namespace {

/// Raising it has every photo's metadata read again.
constexpr std::uint64_t metadataReaderVersion = 1;

bool isMetadataStale(const Photo& photo, const Sidecars& sidecars, const Places& away) {
    return photo.metadataStamp != metadataStampOf(photo, sidecars.of(photo.file.path)) &&
           std::ranges::none_of(
               away, [&](const std::string& place) { return placeHolds(place, photo.file.path); });
}

} // namespace

std::uint64_t metadataStampOf(const Photo& photo, std::span<const FileStamp* const> sidecars) {
    std::array<std::uint64_t, 7> parts{metadataReaderVersion, photo.fileHash,
                                       hashOf(asBytes(lastPartOf(photo.file.path)))};
    for (std::size_t i = 3; const FileStamp* sidecar : sidecars) {
        parts.at(i++) = sidecar->bytes;
        parts.at(i++) = sidecar->modified;
    }
    return hashOf({reinterpret_cast<const std::uint8_t*>(parts.data()), sizeof parts});
}

bool hasStaleMetadata(const Catalogue& catalogue, const Sidecars& sidecars, const Places& away) {
    return std::ranges::any_of(catalogue.photos, [&](const Photo& photo) {
        return isMetadataStale(photo, sidecars, away);
    });
}

void Sidecars::update(const FolderListing& listing) {
    std::erase_if(files_, [&](const auto& entry) { return listing.covers(entry.second.path); });
    for (const FileStamp& file : listing.sidecars) {
        files_[file.path.substr(0, file.path.rfind('.'))] = file;
    }
}

std::vector<const FileStamp*> Sidecars::of(const std::string& photoPath) const {
    std::vector<const FileStamp*> found;
    const auto look = [&](const std::string& stem) {
        if (const auto file = files_.find(stem); file != files_.end()) {
            found.push_back(&file->second);
        }
    };
    if (!files_.empty()) {
        if (const std::size_t dot = photoPath.find_last_of("./");
            dot != std::string::npos && photoPath[dot] == '.') {
            look(photoPath.substr(0, dot));
        }
        look(photoPath);
    }
    return found;
}

void updateMetadata(Catalogue& catalogue, PhotoStore& store, const Sidecars& sidecars,
                    const Places& away, DecoderPool& pool, bool ownStage, Job& job) {
    constexpr std::ptrdiff_t photosPerCommit = 1024;
    std::vector<Photo*> stale;
    for (Photo& photo : catalogue.photos) {
        if (isMetadataStale(photo, sidecars, away)) {
            stale.push_back(&photo);
        }
    }
    const bool shown = ownStage && std::ssize(stale) > photosPerCommit;
    if (shown) {
        job.begin("Reading dates and keywords", std::ssize(stale));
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
                    job.notify("metadata is left out of " + problem);
                }
            }
            job.advance(shown ? 1 : 0);
        });
        std::erase_if(read, [](const Photo& photo) { return photo.key.id == 0; });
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
