#pragma once

#include "core/geometry/pixel_comparison.h"

// Whether a file has the photo that another had, where only their working images are left to go by.
// Each DownscaledImage here is a working image, with the size of its file.
namespace semblance {

/// A few numbers that rule out nearly all other pictures at once.
class Glance {
public:
    explicit Glance(const Image& image);

    /// Whether the two may be one whole picture, in any of the eight positions of a square.
    [[nodiscard]] bool mayBeSameAs(const Glance& other) const;

private:
    float meanLevel_ = 0;
    Matrix miniature_;
};

/// Whether the frames have one shape, or would after a quarter turn.
[[nodiscard]] bool haveOneShape(Size first, Size second);

enum class Sameness : std::uint8_t {
    Different,
    /// They differ by no more than shrinking and saving a few times may do. Two frames of a fixed
    /// camera may be as near.
    Resaved,
    /// They differ by less than a sensor's noise usually does.
    Faithful
};

/// Of the whole pictures, which may have been turned or mirrored. `isConverted` if the files are
/// of two formats.
[[nodiscard]] Sameness samenessOf(const DownscaledImage& first, const DownscaledImage& second,
                                  bool isConverted);

/// Whether one is the other, cropped or recoloured, and not a separate shot of its scene.
[[nodiscard]] bool isEditOf(const DownscaledImage& first, const DownscaledImage& second);

/// A much looser test, for where the file's name already says that it is an edit.
[[nodiscard]] bool mayBeEditOf(const Image& first, const Image& second);

} // namespace semblance
