#include "app/window.h"

#include "core/base/error.h"

#include <algorithm>
#include <array>
#include <cstdlib>

namespace semblance {

bool hasDisplay() {
    return std::ranges::any_of(std::array{"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"},
                               [](const char* name) { return std::getenv(name) != nullptr; });
}

int runWindow(const WindowArguments& /*arguments*/, char* /*programName*/) {
    throw UsageError("this build has no window; see --help for the commands");
}

} // namespace semblance
