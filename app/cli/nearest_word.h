#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace semblance::cli {

/// The one of `known` that `typed` is most likely a slip or an abbreviation of, if any is near.
[[nodiscard]] std::optional<std::string> nearestWord(std::string_view typed,
                                                     std::span<const std::string> known);

} // namespace semblance::cli
