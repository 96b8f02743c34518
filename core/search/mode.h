#pragma once

#include <array>
#include <cstdint>
#include <string_view>
#include <utility>

namespace semblance {

/// docs/reference/ranking.md describes each.
enum class Mode : std::uint8_t {
    /// Whatever stands out as the same thing, and then the same kind.
    Best,
    /// The same object or place.
    Same,
    /// The same kind of picture.
    Kind,
    /// The paper's ranking: Jensen-Shannon similarity of the top layer, or of those that are set.
    Topics,
    /// The cosine of the square-rooted word counts, without any topic model.
    Words
};

inline constexpr Mode defaultMode = Mode::Best;

inline constexpr std::array<std::pair<std::string_view, Mode>, 5> modeNames{
    {{"best", Mode::Best},
     {"same", Mode::Same},
     {"kind", Mode::Kind},
     {"topics", Mode::Topics},
     {"words", Mode::Words}}};

/// Where Mode::Best lies between Mode::Same at 0 and Mode::Kind at 1.
inline constexpr float defaultKindShare = 0.5F;

/// The modes that are one formula and nothing else: no neighbours, and no geometry.
[[nodiscard]] constexpr bool isPlain(Mode mode) {
    return mode == Mode::Topics || mode == Mode::Words;
}

/// `forBest` is the share that Mode::Best has been given.
[[nodiscard]] constexpr float kindShareOf(Mode mode, float forBest) {
    if (mode == Mode::Best) {
        return forBest;
    }
    return mode == Mode::Kind ? 1 : 0;
}

} // namespace semblance
