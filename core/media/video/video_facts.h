#pragma once

#include "core/base/bytes.h"
#include "core/base/photo_id.h"

namespace semblance {

inline constexpr int mostKeyframes = 100;

/// A frame that stands for one scene of a video. It need not be a key frame of the codec.
struct Keyframe {
    /// From the start of the video, as a player counts.
    float second = 0;
    PictureHash picture = 0;

    friend bool operator==(const Keyframe&, const Keyframe&) = default;
};

/// What reading a video has found.
struct VideoFacts {
    /// In seconds.
    float duration = 0;
    /// In order of time. There is at least one.
    std::vector<Keyframe> keyframes;
    /// The one that stands for the whole video, in training and wherever a photo is shown.
    std::uint8_t cover = 0;

    [[nodiscard]] Bytes toBlob() const;
    /// Throws DamagedLibrary.
    [[nodiscard]] static VideoFacts fromBlob(ByteView blob);

    friend bool operator==(const VideoFacts&, const VideoFacts&) = default;
};

/// Such as "0:07" or "1:02:30".
[[nodiscard]] std::string playingTimeText(double seconds);

} // namespace semblance
