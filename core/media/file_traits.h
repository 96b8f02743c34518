#pragma once

#include "core/media/extras.h"
#include "core/media/image.h"

#include <optional>

namespace semblance {

/// What a file holds beyond the picture that is shown of it.
struct FileTraits {
    /// A hash of the frames or pages after the first; 0 if there are none.
    std::uint64_t furtherFrames = 0;
    bool transparent = false;
    /// More than 8 bits a channel, or a sensor's data.
    bool deep = false;
    /// FileParts::quality.
    int quality = 0;
    /// Its tags, and all else that is in it.
    Inventory inventory;

    /// Whether the two could have the same pixels.
    [[nodiscard]] bool hasChannelsOf(const FileTraits& other) const {
        return transparent == other.transparent && deep == other.deep;
    }
};

/// Throws Error with the cause alone.
[[nodiscard]] FileTraits traitsOf(ByteView file);

} // namespace semblance
