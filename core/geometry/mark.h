#pragma once

#include <cstdint>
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

} // namespace semblance
