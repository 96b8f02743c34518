#pragma once

#include <string>
#include <string_view>

// How typed words are compared with names. Both take and give UTF-8.
namespace semblance {

/// The same for texts that differ only in letter case, normal form or accents: "Łódź" is "lodz".
[[nodiscard]] std::string unaccented(std::string_view text);

/// Its unaccented words with one blank between each two: "St. John’s" is "st johns".
[[nodiscard]] std::string plainWords(std::string_view text);

/// Whether `words` are whole words of `name`, one after the other. Both are plainWords().
[[nodiscard]] bool hasWholeWords(std::string_view name, std::string_view words);

} // namespace semblance
