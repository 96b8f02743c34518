#pragma once

#include <string>
#include <string_view>

namespace semblance {

/// What the window calls a word that a setting takes, or a built-in preset. Any other text is
/// returned as it is.
[[nodiscard]] std::string labelOfChoice(std::string_view word);

} // namespace semblance
