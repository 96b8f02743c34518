#include "core/collection/catalogue.h"

#include <algorithm>

namespace semblance {

const Photo* Catalogue::find(PhotoId id) const {
    if (photos.empty() || id < photos.front().key.id || id > photos.back().key.id) {
        return nullptr;
    }
    // Ids rise by at least 1, so only the gaps that removed photos left have to be searched.
    const PhotoId last = std::ssize(photos) - 1;
    const auto found = std::ranges::lower_bound(
        photos.begin() + std::max<PhotoId>(0, last - (photos.back().key.id - id)),
        photos.begin() + std::min(last, id - photos.front().key.id), id, {},
        [](const Photo& photo) { return photo.key.id; });
    return found->key.id == id ? &*found : nullptr;
}

bool Catalogue::holds(PhotoKey key) const {
    const Photo* photo = find(key.id);
    return photo != nullptr && photo->key == key && isAnalysed(*photo);
}

bool Catalogue::isCached(const Photo& photo) const {
    bool hasAll = true;
    photo.forEachPicture([&](PictureHash picture) {
        hasAll = hasAll && !std::ranges::binary_search(uncached, picture);
    });
    return hasAll;
}

std::vector<PhotoKey> Catalogue::keys(Index count) const {
    std::vector<PhotoKey> keys;
    keys.reserve(photos.size());
    for (const Photo& photo : photos) {
        if (isAnalysed(photo)) {
            keys.push_back(photo.key);
        }
    }
    if (count < std::ssize(keys)) {
        std::ranges::nth_element(keys, keys.begin() + count);
        keys.resize(count);
    }
    std::ranges::sort(keys);
    return keys;
}

std::vector<PhotoKey> Catalogue::keyframeKeys() const {
    std::vector<PhotoKey> keys;
    for (const Photo& photo : photos) {
        if (photo.isVideo() && isAnalysed(photo)) {
            photo.forEachPicture(
                [&](PictureHash picture) { keys.push_back({picture, photo.key.id}); });
        }
    }
    std::ranges::sort(keys);
    keys.erase(std::ranges::unique(keys).begin(), keys.end());
    return keys;
}

std::vector<PhotoKey> Catalogue::keysBeside(std::span<const PhotoKey> keys) const {
    std::vector<bool> among(photos.size());
    for (const PhotoKey& key : keys) {
        among[find(key.id) - photos.data()] = true;
    }
    std::vector<PhotoKey> others;
    for (std::size_t i = 0; i < among.size(); ++i) {
        if (!among[i] && isAnalysed(photos[i])) {
            others.push_back(photos[i].key);
        }
    }
    return others;
}

PictureFile Catalogue::pictureFileOf(const Photo& photo,
                                     std::optional<std::uint8_t> keyframe) const {
    if (!photo.isVideo()) {
        return fileOf(photo);
    }
    // A match may be older than the video's last change.
    const VideoFacts& video = *photo.facts.video;
    return {
        fileOf(photo),
        video.keyframes[keyframe && *keyframe < video.keyframes.size() ? *keyframe : video.cover]
            .second};
}

std::optional<std::filesystem::path> Catalogue::motionOf(const Photo& photo) const {
    if (const std::optional<PhotoId> video = pairs.liveVideoOf(photo.key.id)) {
        return fileOf(*find(*video));
    }
    return photo.fileMetadata().hasMotion ? std::optional(fileOf(photo)) : std::nullopt;
}

bool Catalogue::isOtherVideo(const std::filesystem::path& file, const Photo& photo) const {
    const auto isAtFile = [&](const Photo& video) {
        return video.isVideo() && lastPartOf(video.file.path) == lastPartOf(file.native()) &&
               fileOf(video) == file;
    };
    return readsAsVideo(file.native()) && file != fileOf(photo) && file != motionOf(photo) &&
           std::ranges::any_of(photos, isAtFile);
}

Index Catalogue::photosIn(const Folder& folder) const {
    return std::ranges::count_if(photos, [this, top = folders.topOf(folder)](const Photo& photo) {
        return placeHolds(top, photo.file.path) && !pairs.isLiveVideo(photo);
    });
}

std::vector<PhotoKey> keysWithout(std::span<const PhotoKey> keys, std::vector<PhotoKey> others) {
    std::ranges::sort(others);
    std::vector<PhotoKey> rest;
    std::ranges::set_difference(keys, others, std::back_inserter(rest));
    return rest;
}

} // namespace semblance
