#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

namespace semblance {

/// The sides of 256 fixed planes on which a descriptor lies. Descriptors that are alike differ in
/// few bits.
struct KeypointCode {
    static constexpr int bitsAHalf = 128;

    /// The bits that mirroring the picture leaves alone.
    std::array<std::uint64_t, 2> kept{};
    /// Those that it inverts.
    std::array<std::uint64_t, 2> inverted{};
};

/// Distances are in bits.
struct NearestCode {
    int index = 0;
    int distance = 2 * KeypointCode::bitsAHalf;
    int secondDistance = 2 * KeypointCode::bitsAHalf;
};

/// For each of `codes`, the nearest of `others`: first as it is, and then mirrored.
[[nodiscard]] std::array<std::vector<NearestCode>, 2>
nearestCodes(std::span<const KeypointCode> codes, std::span<const KeypointCode> others);

} // namespace semblance
