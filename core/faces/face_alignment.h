#pragma once

#include "core/faces/landmark_trees.h"

namespace semblance {

/// Where FaceResnet's square has to lie in the picture, by the detector's points alone.
[[nodiscard]] FaceFrame roughFrameOf(const FivePoints& detected);

/// The same by the corners of the eyes and the base of the nose, as the network was trained.
[[nodiscard]] FaceFrame exactFrameOf(const Image& picture, const FaceFrame& rough,
                                     const LandmarkTrees& landmarks);

/// Face::sideways, by the detector's points.
[[nodiscard]] float sidewaysOf(const FivePoints& detected);

/// Face::sharpness, of the network's square.
[[nodiscard]] float sharpnessOfChip(const Image& chip);

} // namespace semblance
