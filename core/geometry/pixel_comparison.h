#pragma once

#include "core/geometry/alignment.h"
#include "core/geometry/copy_verdict.h"

namespace semblance {

/// A file's pixels, which may have been shrunk.
struct DownscaledImage {
    Image image;
    /// Its own.
    Size size;
};

/// The most pixels that a DownscaledImage needs. The print on a whole page can be read at that.
inline constexpr int mostComparedPixels = 2'500'000;

/// Whether two pictures that resemble each other are one photograph, and what was done to each.
/// `framing` has to be right to about a hundredth of the frame.
[[nodiscard]] CopyVerdict comparePixels(const DownscaledImage& first, const DownscaledImage& second,
                                        const Framing& framing);

/// The first picture in grey, with colour wherever the second differs from it or does not reach.
[[nodiscard]] Image drawDifferences(const Image& first, const Image& second,
                                    const Framing& framing);

/// The power of the detail that shrinking by `factor` would just lose, over that of some that it
/// would keep. A sharp photo has about 0.2, and one that was enlarged by as much 0.03.
[[nodiscard]] float detailBeyond(const Image& image, float factor);

/// Only to compare shots of one scene, at one size: how much of the contrast is in the finest
/// detail.
[[nodiscard]] double sharpnessOf(const Image& image);

} // namespace semblance
