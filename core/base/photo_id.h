#pragma once

#include <compare>
#include <cstdint>

namespace semblance {

/// Stays with a photo when its file moves, and is never given to another.
using PhotoId = std::int64_t;

/// All that training and ranking know of a photo's identity. Keys order by content first, so
/// samples and ties do not depend on what files are called.
struct PhotoKey {
    std::uint64_t contentHash = 0;
    PhotoId id = 0;

    friend std::strong_ordering operator<=>(const PhotoKey&, const PhotoKey&) = default;
};

} // namespace semblance
