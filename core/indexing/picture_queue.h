#pragma once

#include "core/collection/catalogue.h"
#include "core/indexing/photos_in_view.h"

#include <unordered_set>

namespace semblance {

/// Hands out one photo for each of some pictures: those in view, and then the newest. Any thread
/// may use it.
class PictureQueue {
public:
    /// Both pointers may be null, and must outlive it. It ends after `most` pictures.
    PictureQueue(std::vector<PhotoKey> photos, const Catalogue* catalogue,
                 const PhotosInView* inView, Index most);

    /// How many it hands out in all.
    [[nodiscard]] Index size() const { return size_; }
    /// Absent at the end.
    [[nodiscard]] std::optional<PhotoKey> take();
    /// Makes this the end.
    void abandon();

private:
    [[nodiscard]] std::optional<PhotoKey> takeInView();

    const Catalogue* catalogue_;
    const PhotosInView* inView_;
    std::mutex mutex_;
    /// The newest last.
    std::vector<PhotoKey> photos_;
    std::unordered_set<PictureHash> waiting_;
    Index size_ = 0;
    Index left_ = 0;
};

} // namespace semblance
