#pragma once

#include <string_view>

namespace semblance {

/// What the process of a Playback finds in its argv[0].
inline constexpr const char* playerProcessName = "semblance-player";

/// Call first in main(), with argv[0], or no Playback can play. In a Playback's process it does not
/// return. decodeInOwnProcesses() calls it.
void playInOwnProcesses(std::string_view programName);

/// Whether that has been called.
[[nodiscard]] bool programServesAsPlayer();

} // namespace semblance
