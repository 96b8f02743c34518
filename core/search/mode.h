#pragma once

#include <array>
#include <cstdint>
#include <string_view>
#include <utility>

namespace semblance {

enum class Mode : std::uint8_t {
    /// The paper's ranking: Jensen-Shannon similarity of the top layer.
    Topics,
    /// The cosine of the square-rooted word counts, without any topic model.
    Words
};

inline constexpr Mode defaultMode = Mode::Topics;

inline constexpr std::array<std::pair<std::string_view, Mode>, 2> modeNames{
    {{"topics", Mode::Topics}, {"words", Mode::Words}}};

} // namespace semblance
