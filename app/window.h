#pragma once

#include <filesystem>
#include <optional>

namespace semblance {

struct WindowArguments {
    std::optional<std::filesystem::path> folder;
    std::optional<std::filesystem::path> library;
    bool sample = false;
};

[[nodiscard]] bool hasDisplay();

/// Shows the window until it is closed, and returns the exit code.
int runWindow(const WindowArguments& arguments, char* programName);

} // namespace semblance
