#pragma once

#include <filesystem>

namespace semblance {

// Semblance's own folders under the XDG ones. Each throws Error if there is no home folder.

[[nodiscard]] std::filesystem::path userDataFolder();
[[nodiscard]] std::filesystem::path userCacheFolder();

} // namespace semblance
