#pragma once

#include <string>
#include <string_view>

// A name must not act on a terminal. These spell out what could: C0, DEL, C1, Unicode's line
// breaks, and the characters that override the direction of writing.
namespace semblance::cli {

/// With such as `\x1b` and `\u202e` in their place, and in that of each byte that is not UTF-8.
[[nodiscard]] std::string printable(std::string_view text);

/// The same, but line feeds stay.
[[nodiscard]] std::string printableLines(std::string_view text);

/// The same JSON, with escapes for those that JSON itself allows in a string.
[[nodiscard]] std::string printableJson(std::string_view json);

} // namespace semblance::cli
