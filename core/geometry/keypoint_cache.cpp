#include "core/geometry/keypoint_cache.h"

namespace semblance {

std::shared_ptr<const Keypoints> KeypointCache::of(PhotoId photo, const PhotoSource& source) {
    std::unique_lock lock(mutex_);
    if (const auto found = byPhoto_.find(photo); found != byPhoto_.end()) {
        entries_.splice(entries_.begin(), entries_, found->second);
        return found->second->second;
    }
    lock.unlock();
    auto keypoints = std::make_shared<const Keypoints>(findKeypoints(source.workingImage(photo)));
    lock.lock();
    if (!byPhoto_.contains(photo)) {
        byPhoto_[photo] = entries_.emplace(entries_.begin(), photo, keypoints);
    }
    if (entries_.size() > capacity_) {
        byPhoto_.erase(entries_.back().first);
        entries_.pop_back();
    }
    return keypoints;
}

} // namespace semblance
