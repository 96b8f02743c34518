#pragma once

#include "core/base/photo_id.h"

#include <string_view>

namespace semblance {

/// What geometry has shown about two pictures.
enum class Mark : std::uint8_t {
    None,
    /// Another photograph of the same place or thing.
    SameScene,
    /// The same photograph, perhaps resized, re-compressed, cropped, mirrored or turned.
    Copy
};

/// Empty for Mark::None.
[[nodiscard]] constexpr std::string_view nameOf(Mark mark) {
    if (mark == Mark::None) {
        return "";
    }
    return mark == Mark::Copy ? "copy" : "same scene";
}

struct Match {
    PhotoId photo = 0;
    /// From 0 to 1; higher is better.
    float score = 0;
    Mark mark = Mark::None;

    friend bool operator==(const Match&, const Match&) = default;
};

} // namespace semblance
