#pragma once

#include <array>
#include <bitset>
#include <cstdint>
#include <set>
#include <string_view>
#include <vector>

namespace semblance {

/// A kind of thing that a file may have beside the picture that is shown of it.
enum class Extra : std::uint8_t {
    Video,
    Pictures,
    GainMap,
    DepthMap,
    Layers,
    Profile,
    Date,
    Position,
    Caption,
    Keywords,
    People,
    Rating,
    Camera,
    OtherTags,
    Unexplained,
    /// The file is of a kind whose content cannot all be listed.
    Unlisted,
    // The rest are not in the file itself.
    Sidecar,
    RawFile,
    OtherFile,
    Picks
};

inline constexpr auto extraNames = std::to_array<std::string_view>({"a video",
                                                                    "further pictures",
                                                                    "a gain map",
                                                                    "a depth map",
                                                                    "layers",
                                                                    "a colour profile",
                                                                    "a date",
                                                                    "a position",
                                                                    "a caption",
                                                                    "keywords",
                                                                    "people’s names",
                                                                    "a rating",
                                                                    "camera data",
                                                                    "other metadata",
                                                                    "unexplained data",
                                                                    "perhaps more than the picture",
                                                                    "a sidecar",
                                                                    "a RAW file",
                                                                    "a file that belongs to it",
                                                                    "stars or albums"});

struct Extras {
    std::bitset<extraNames.size()> bits;

    [[nodiscard]] bool has(Extra extra) const { return bits[static_cast<std::size_t>(extra)]; }
    void set(Extra extra, bool has = true) { bits[static_cast<std::size_t>(extra)] = has; }

    [[nodiscard]] std::vector<std::string_view> names() const {
        std::vector<std::string_view> own;
        for (std::size_t i = 0; i < bits.size(); ++i) {
            if (bits[i]) {
                own.push_back(extraNames.at(i));
            }
        }
        return own;
    }
};

/// Each such thing that one file has, with a hash of its content.
using Inventory = std::set<std::pair<Extra, std::uint64_t>>;

/// The kinds of the things in `own` that `other` lacks.
[[nodiscard]] inline Extras onlyIn(const Inventory& own, const Inventory& other) {
    Extras extras;
    for (const auto& thing : own) {
        extras.set(thing.first, extras.has(thing.first) || !other.contains(thing));
    }
    return extras;
}

} // namespace semblance
