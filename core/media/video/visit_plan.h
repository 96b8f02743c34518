#pragma once

#include "core/media/video/frame_index.h"

namespace semblance {

/// A place in a video that is worth decoding.
struct Visit {
    /// From the least reason to the most.
    enum class Reason : std::uint8_t {
        /// A key frame, which is looked at alone.
        Routine,
        /// Nothing has been seen for long.
        Gap,
        /// A key frame that may begin a scene.
        NewKey,
        /// A packet that is much larger than those before it.
        Spike,
        Start
    };

    double second = 0;
    Reason reason = Reason::Routine;
    /// It goes on for at least this many seconds.
    double length = 0;
};

struct VisitPlan {
    /// In order of time.
    std::vector<Visit> visits;
    /// The seconds between two looks of a visit.
    double step = 0;
};

/// The most work that one video gets, as FrameIndex counts it. The slowest decoders take about
/// three times as long as H.264's, which leaves them well within a decoder's 120 s.
inline constexpr double mostVideoWork = 1.5e10;

/// Chooses where to look from the packets alone. A small video is looked at throughout.
[[nodiscard]] VisitPlan planVisits(const FrameIndex& index);

} // namespace semblance
