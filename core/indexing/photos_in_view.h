#pragma once

#include "core/base/photo_id.h"

#include <mutex>
#include <vector>

namespace semblance {

/// The photos that a person is looking at. Any thread may use it.
class PhotosInView {
public:
    void set(std::vector<PhotoId> photos) {
        const std::scoped_lock lock(mutex_);
        photos_ = std::move(photos);
    }

    [[nodiscard]] std::vector<PhotoId> get() const {
        const std::scoped_lock lock(mutex_);
        return photos_;
    }

private:
    mutable std::mutex mutex_;
    std::vector<PhotoId> photos_;
};

} // namespace semblance
