#pragma once

#include "core/settings/settings.h"

// A preset is a JSON object of setting names and values. Settings that it leaves out have their
// defaults.
namespace semblance {

struct BuiltInPreset {
    std::string_view name;
    std::string_view help;
    Settings settings;
};

[[nodiscard]] const std::vector<BuiltInPreset>& builtInPresets();

/// Writes every setting, so that the preset outlasts a change of defaults.
[[nodiscard]] std::string toPreset(const Settings& settings);
/// Throws UsageError.
[[nodiscard]] Settings fromPreset(std::string_view json);

/// A built-in preset's name, or else a file. Throws UsageError that names the file.
[[nodiscard]] Settings loadPreset(const std::string& nameOrFile);

} // namespace semblance
