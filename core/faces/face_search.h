#pragma once

#include "core/base/job.h"
#include "core/faces/yunet.h"

namespace semblance {

/// A picture that is longer than this, over its shorter side, is a panorama. It is searched with
/// more area instead of less height.
inline constexpr float longestUsualShape = 2;

/// A face in the pixels of a picture, with the way that it is turned.
struct Sighting {
    /// Its box is along the picture's axes.
    Detection detection;
    /// Of length 1: the direction in which the line of its eyes was taken to run.
    FacePoint across = 1;

    /// As Face has them.
    [[nodiscard]] int quarterTurns() const;
    /// From cheek to cheek.
    [[nodiscard]] float faceWidth() const;
    /// The same face in a picture `factor` times as large.
    [[nodiscard]] Sighting enlarged(float factor) const;
};

/// Finds faces of any size and at any angle with a detector that knows only upright ones.
class FaceSearch {
public:
    /// From the content of YuNet's file.
    explicit FaceSearch(ByteView published) : detector_(published) {}

    /// What still may be a face after lookClosely(). A crowd gives only its hundred or so
    /// likeliest.
    [[nodiscard]] std::vector<Sighting> sightingsIn(const Image& picture, const Job& job) const;

    /// Looks at it again at the size that suits the detector best, and turns it until that leaves
    /// no doubt. Absent if nothing like a face is there.
    [[nodiscard]] std::optional<Sighting> lookClosely(const Image& picture,
                                                      const Sighting& guess) const;

private:
    [[nodiscard]] std::optional<Sighting> lookAlong(const Image& picture, const Detection& guess,
                                                    FacePoint across) const;
    void confirm(const Image& picture, std::vector<Sighting> candidates,
                 std::vector<Sighting>& confirmed, const Job& job) const;

    Yunet detector_;
};

} // namespace semblance
