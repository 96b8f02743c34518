#include "core/platform/user_folders.h"

#include "core/base/error.h"
#include "core/base/translate.h"

#include <cstdlib>

namespace semblance {
namespace {

std::filesystem::path userFolder(const char* variable, const char* underHome) {
    if (const char* folder = std::getenv(variable); folder != nullptr && folder[0] == '/') {
        return std::filesystem::path(folder) / "semblance";
    }
    const char* home = std::getenv("HOME");
    if (home == nullptr || home[0] == '\0') {
        throw Error(translate("neither {} nor HOME is set", variable));
    }
    return std::filesystem::path(home) / underHome / "semblance";
}

} // namespace

std::filesystem::path userDataFolder() {
    return userFolder("XDG_DATA_HOME", ".local/share");
}

std::filesystem::path userCacheFolder() {
    return userFolder("XDG_CACHE_HOME", ".cache");
}

} // namespace semblance
