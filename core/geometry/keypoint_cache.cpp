#include "core/geometry/keypoint_cache.h"

namespace semblance {

std::shared_ptr<const Keypoints> KeypointCache::of(PhotoKey photo, const PhotoSource& source) {
    std::unique_lock lock(mutex_);
    if (const auto found = byPicture_.find(photo.picture); found != byPicture_.end()) {
        entries_.splice(entries_.begin(), entries_, found->second);
        return found->second->second;
    }
    lock.unlock();
    auto keypoints = std::make_shared<const Keypoints>(findKeypoints(source.pictureAt(photo)));
    lock.lock();
    if (!byPicture_.contains(photo.picture)) {
        byPicture_[photo.picture] = entries_.emplace(entries_.begin(), photo.picture, keypoints);
    }
    if (entries_.size() > capacity_) {
        byPicture_.erase(entries_.back().first);
        entries_.pop_back();
    }
    return keypoints;
}

} // namespace semblance
