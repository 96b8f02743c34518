#pragma once

#include <string_view>

namespace semblance {

/// Whether English has it as a plain word too, as it has turkey, nice and rose. It is in lower
/// case.
[[nodiscard]] bool isEverydayWord(std::string_view word);

} // namespace semblance
