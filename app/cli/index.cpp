#include "app/cli/commands.h"
#include "app/cli/prepare.h"
#include "app/cli/shared_options.h"
#include "app/cli/terminal.h"
#include "core/collection/collection.h"
#include "core/collection/libraries.h"
#include "core/indexing/face_switch.h"
#include "core/networks/weights.h"
#include "core/settings/presets.h"

#include "core/analysers/table.h"
#include "core/collection/writing_index.h"
#include <fmt/format.h>

namespace semblance::cli {

namespace {

struct IndexArguments {
    SettingsArguments settings;
    bool retry = false;
    bool rebuild = false;
};

/// Such an analyser is no setting of the model, so its assignments are taken out. Absent if there
/// are none.
std::optional<bool> takeSwitch(const Analyser& analyser, std::vector<std::string>& assignments) {
    const std::string start = fmt::format("{}=", analyser.switchName);
    std::optional<bool> on;
    std::erase_if(assignments, [&](std::string assignment) {
        std::erase(assignment, ' ');
        if (!assignment.starts_with(start)) {
            return false;
        }
        const std::string value = assignment.substr(start.size());
        if (value != "on" && value != "off") {
            throw UsageError(fmt::format("{} cannot be '{:.60}'; it takes one of: off, on",
                                         analyser.switchName, value));
        }
        on = value == "on";
        return true;
    });
    return on;
}

void runIndex(const CommonArguments& common, IndexArguments arguments, Job& job) {
    const std::optional<bool> faces = takeSwitch(faceAnalyser, arguments.settings.assignments);
    const std::optional<bool> writing = takeSwitch(writingAnalyser, arguments.settings.assignments);
    // A wrong name or value is refused before any library is made.
    std::ignore = chosenSettings(arguments.settings, {});
    obtainWeights(arguments.settings, job);
    if (faces == true) {
        faceAnalyser.network().obtain(std::nullopt, job);
    }
    if (writing == true) {
        writingAnalyser.network().obtain(std::nullopt, job);
    }
    if (arguments.rebuild) {
        rebuildLibrary(common.folder, common.library, job);
    }
    Collection collection(common.folder, common.library, job);
    if (faces) {
        turnFaces(collection, *faces);
    }
    if (writing) {
        turnWriting(collection, *writing);
    }
    IndexOptions options{
        .pursuesGoal = true, .retrySkipped = arguments.retry, .need = Need::Library};
    if (arguments.settings.preset || !arguments.settings.assignments.empty()) {
        options.settings =
            chosenSettings(arguments.settings, collection.goal().value_or(collection.settings()));
    }
    indexAndReport(collection, options, common.json, job);
    if (!options.settings && lacksTree(collection.settings())) {
        printMessage("a model with nouns, scenes and a tree of topics ranks better; `--preset "
                     "recognise` trains it from the stored vectors");
    }
}

} // namespace

void addIndexCommand(CommandLine& line) {
    auto arguments = std::make_shared<IndexArguments>();
    CLI::App& app = line.addCommand(
        "index", "Read the photos and learn their topics",
        [=](const CommonArguments& common, Job& job) { runIndex(common, *arguments, job); });
    addSettingsOptions(app, arguments->settings);
    app.get_option("--set")->description("Change a setting. faces=on also finds the people in the "
                                         "photos, and writing=on reads their words");
    app.add_flag("--retry", arguments->retry, "Try the skipped files again");
    app.add_flag("--rebuild", arguments->rebuild,
                 "Check the whole library, and make again only what is damaged");
}

} // namespace semblance::cli
