#pragma once

#include <compare>
#include <cstdint>

namespace semblance {

/// Stays with a photo when its file is moved, tagged or edited, and is never given to another.
using PhotoId = std::int64_t;

/// Of a working image, which the pixels alone decide. All derived data is kept under it.
using PictureHash = std::uint64_t;

/// All that training and ranking know of a photo's identity. Keys order by picture first, so
/// samples and ties do not depend on what files are called.
struct PhotoKey {
    PictureHash picture = 0;
    PhotoId id = 0;

    friend std::strong_ordering operator<=>(const PhotoKey&, const PhotoKey&) = default;
};

} // namespace semblance
