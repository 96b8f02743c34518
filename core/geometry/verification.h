#pragma once

#include "core/geometry/alignment.h"
#include "core/geometry/keypoints.h"
#include "core/geometry/mark.h"

#include <functional>
#include <memory>

namespace semblance {

/// A picture as geometry sees it. Most comparisons end before they need its pixels.
struct LocalFeatures {
    std::shared_ptr<const Keypoints> keypoints;
    std::function<Image()> image;
};

struct GeometricVerification {
    Mark mark = Mark::None;
    /// From 0 to 1, to order the pictures with one mark.
    float strength = 0;
    /// Of a copy, on the second picture.
    Framing framing = Framing::Identity();

    /// From 0 to 1, with copies in the upper half.
    [[nodiscard]] float sureness() const {
        return ((mark == Mark::Copy ? 1.0F : 0.0F) + strength) / 2;
    }
};

/// Whether the two are copies of one photograph or show one scene. A flat picture is neither.
[[nodiscard]] GeometricVerification compareByGeometry(const LocalFeatures& first,
                                                      const LocalFeatures& second);

} // namespace semblance
