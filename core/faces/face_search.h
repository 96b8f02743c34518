#pragma once

#include "core/base/job.h"
#include "core/faces/yunet.h"

namespace semblance {

/// A face that has stood a close look, in the pixels of the picture.
struct Sighting {
    /// Its box is along the picture's axes, however the face is turned.
    Detection detection;
    int quarterTurns = 0;

    /// From cheek to cheek.
    [[nodiscard]] float faceWidth() const {
        return quarterTurns % 2 == 0 ? detection.width : detection.height;
    }
};

/// Finds faces of any size and at any angle with a detector that knows only upright ones. Each
/// thread needs its own.
class FaceSearch {
public:
    /// From the content of YuNet's file.
    explicit FaceSearch(ByteView published)
        : whole_(published), glance_(published), close_(published) {}

    /// Whatever may be a face, the likeliest first.
    [[nodiscard]] std::vector<Sighting> candidatesIn(const Image& picture, const Job& job);

    /// Looks at it again, upright and at the size that suits the detector best. Absent if nothing
    /// like a face is there.
    [[nodiscard]] std::optional<Sighting> lookClosely(const Image& picture,
                                                      const Sighting& candidate);

    /// The same, but if that leaves a doubt it tries the other ways up too.
    [[nodiscard]] std::optional<Sighting> lookEveryWay(const Image& picture, Sighting candidate);

private:
    Yunet whole_;
    Yunet glance_;
    Yunet close_;
};

} // namespace semblance
