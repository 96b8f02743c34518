#include "app/cli/shared_options.h"

#include "app/cli/values.h"
#include "core/analysers/table.h"
#include "core/networks/weights.h"
#include "core/settings/presets.h"

#include <fmt/format.h>

namespace semblance::cli {
namespace {

std::string settingsHelp() {
    std::string help = "Settings, with their defaults. They stay with the library until changed.\n";
    for (const Setting& setting : settingsTable()) {
        help += fmt::format("  {}={}  ({})\n      {}\n", setting.name, setting.text({}),
                            setting.allowedValues(), setting.help);
    }
    return help;
}

} // namespace

void addSettingsOptions(CLI::App& app, SettingsArguments& arguments) {
    app.add_option("--set", arguments.assignments, "Change a setting")
        ->type_name("NAME=VALUE")
        ->allow_extra_args(false);
    app.add_option("--preset", arguments.preset,
                   "Start from quick, default, recognise, thorough, paper or a JSON file")
        ->transform(filePath())
        ->type_name("NAME|FILE");
    app.footer(settingsHelp);
}

Settings chosenSettings(const SettingsArguments& arguments, Settings base) {
    if (arguments.preset) {
        base = loadPreset(*arguments.preset, base);
    }
    const auto assigned = [&](Settings settings) {
        for (const std::string& assignment : arguments.assignments) {
            applyAssignment(settings, assignment);
        }
        return settings;
    };
    return assigned(withDescriptor(base, assigned(base).descriptor.kind));
}

void obtainWeights(const SettingsArguments& arguments, Job& job) {
    for (const Network* network : networksOf(chosenSettings(arguments, {}))) {
        if (!network->seemsKept()) {
            network->obtain(std::nullopt, job);
        }
    }
}

void addModeOption(CLI::App& app, Mode& mode) {
    const std::map<std::string, Mode> modes(modeNames.begin(), modeNames.end());
    app.add_option_function<std::string>(
           "--mode", [&mode, modes](const std::string& name) { mode = modes.at(name); },
           "How to rank")
        ->transform(oneOfKeys(modes));
}

void addPngOutputOption(CLI::App& app, std::string& file) {
    app.add_option("--out", file, "Where to write")
        ->transform(filePath())
        ->type_name("FILE.png")
        ->required();
}

} // namespace semblance::cli
