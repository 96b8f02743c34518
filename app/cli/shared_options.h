#pragma once

#include "core/base/job.h"
#include "core/search/mode.h"
#include "core/settings/settings.h"

#include <CLI/CLI.hpp>

// The options that several commands take.
namespace semblance::cli {

struct SettingsArguments {
    std::optional<std::string> preset;
    /// NAME=VALUE, applied after the preset.
    std::vector<std::string> assignments;
};

void addSettingsOptions(CLI::App& app, SettingsArguments& arguments);

/// `base` with the preset in its place, if one is given, and then the assignments.
[[nodiscard]] Settings chosenSettings(const SettingsArguments& arguments, Settings base);

/// Naming a network in a setting or a preset is asking for its weights.
void obtainWeights(const SettingsArguments& arguments, Job& job);

void addModeOption(CLI::App& app, Mode& mode);

void addPngOutputOption(CLI::App& app, std::string& file);

} // namespace semblance::cli
