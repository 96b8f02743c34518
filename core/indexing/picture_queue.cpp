#include "core/indexing/picture_queue.h"

namespace semblance {

PictureQueue::PictureQueue(std::vector<PhotoKey> photos, const Catalogue* catalogue,
                           const PhotosInView* inView, Index most)
    : catalogue_(catalogue), inView_(inView), photos_(std::move(photos)) {
    if (catalogue != nullptr) {
        // They are taken from the back: photos before videos, and the newest first.
        std::ranges::stable_sort(photos_, {}, [&](PhotoKey key) {
            const Photo& photo = *catalogue->find(key.id);
            return std::pair(!photo.isVideo(), photo.date());
        });
    }
    std::ranges::transform(photos_, std::inserter(waiting_, waiting_.end()), &PhotoKey::picture);
    size_ = left_ = std::min(most, std::ssize(waiting_));
}

std::optional<PhotoKey> PictureQueue::takeInView() {
    for (const PhotoId id : inView_->get()) {
        if (const Photo* photo = catalogue_->find(id);
            photo != nullptr && waiting_.erase(photo->key.picture) > 0) {
            return photo->key;
        }
    }
    return std::nullopt;
}

std::optional<PhotoKey> PictureQueue::take() {
    const std::scoped_lock lock(mutex_);
    if (left_ == 0) {
        return std::nullopt;
    }
    --left_;
    if (const auto photo =
            inView_ != nullptr && catalogue_ != nullptr ? takeInView() : std::nullopt) {
        return photo;
    }
    while (waiting_.erase(photos_.back().picture) == 0) {
        photos_.pop_back();
    }
    return photos_.back();
}

void PictureQueue::abandon() {
    const std::scoped_lock lock(mutex_);
    left_ = 0;
}

} // namespace semblance
