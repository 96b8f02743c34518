#pragma once

#include "core/nn/vision_transformer.h"

namespace semblance {

/// A working image has one patch for each square of this many pixels.
inline constexpr int dinov2Block = 16;
inline constexpr Index dinov2Width = 384;

/// facebook/dinov2-small, which is read once, when it is first needed. Throws Error if its weights
/// are absent or damaged.
[[nodiscard]] const VisionTransformer& dinov2();

/// A working image, shrunk so that each of its blocks is one patch.
[[nodiscard]] Image dinov2Input(const Image& workingImage);

} // namespace semblance
