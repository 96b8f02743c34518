#pragma once

#include "core/media/image.h"

#include <cstdint>

// What a Playback and its process say to each other. The first message to the process is the file's
// path, and all others are PlayerWishes.
namespace semblance {

/// All that is asked of a player. Each replaces those before it, so none can queue up.
struct PlayerWishes {
    /// Count the requests, so that asking for the same again is seen too.
    std::int32_t seeks = 0;
    std::int32_t pauses = 0;
    /// Where the last seek goes.
    double second = 0;
    Size bounds;
    bool playing = false;
    bool muted = false;

    [[nodiscard]] Bytes toBlob() const;
    [[nodiscard]] static PlayerWishes fromBlob(ByteView blob);

    friend bool operator==(const PlayerWishes&, const PlayerWishes&) = default;
};

struct PlayerReport {
    enum class Kind : std::uint8_t { Alive, Opened, Frame, End, Failure };

    Kind kind = Kind::Alive;
    /// Which seek a frame or the end follows.
    std::int32_t seeks = 0;
    /// The video's length, or the frame's time.
    double seconds = 0;
    bool hasSound = false;
    Size size;
    /// The frame's pixels, or the cause of the failure.
    Bytes content;

    [[nodiscard]] Bytes intoBlob() &&;
    /// Throws Error.
    [[nodiscard]] static PlayerReport fromBlob(Bytes blob);
};

} // namespace semblance
