#include "app/cli/commands.h"
#include "app/cli/json_output.h"
#include "app/cli/prepare.h"
#include "app/cli/shared_options.h"
#include "app/cli/terminal.h"
#include "core/catalog/libraries.h"
#include "core/indexing/indexing.h"

#include <fmt/core.h>

namespace semblance::cli {

namespace {

struct IndexArguments {
    SettingsArguments settings;
    bool retry = false;
    bool rebuild = false;
};

void printIndexReport(const IndexReport& report, const Catalog& catalog, bool json) {
    Json truncated = Json::array();
    for (const Photo& photo : catalog.photos) {
        if (photo.facts.truncated) {
            printMessage(
                fmt::format("{} ends early; it is used as far as it goes", photo.file.path));
            setPath(truncated.emplace_back(), "path", photo.file.path);
        }
    }
    warnOfSkipped(catalog);
    if (!json) {
        printResult(fmt::format("Photos: {}. Decoded now: {}. Skipped: {}.\n",
                                catalog.photos.size(), report.decoded, catalog.skipped.size()));
        return;
    }
    Json skipped = Json::array();
    for (const auto& [path, reason] : catalog.skipped) {
        setPath(skipped.emplace_back(), "path", path);
        skipped.back()["reason"] = reason;
    }
    printJson({{"photos", catalog.photos.size()},
               {"decoded", report.decoded},
               {"skipped", skipped},
               {"truncated", truncated},
               {"trained", report.trained},
               {"offline", report.offline}});
}

void runIndex(const CommonArguments& common, const IndexArguments& arguments, Job& job) {
    // A wrong name or value is refused before any library is made.
    std::ignore = chosenSettings(arguments.settings, {});
    obtainWeights(arguments.settings, job);
    if (arguments.rebuild) {
        const RebuildReport kept = rebuildLibrary(common.folder, common.library, job);
        printMessage(fmt::format("topic names kept: {}; runs kept: {}; the old library is now {}",
                                 kept.topicNames, kept.runs, kept.replaced.string()));
    }
    Collection collection(common.folder, common.library);
    IndexOptions options{.retrySkipped = arguments.retry, .needsSnapshot = false};
    if (arguments.settings.preset || !arguments.settings.assignments.empty()) {
        options.settings = chosenSettings(arguments.settings, collection.settings());
    }
    const IndexReport report = indexCollection(collection, options, job);
    warnIfOffline(collection);
    printIndexReport(report, *collection.catalog(), common.json);
}

} // namespace

void addIndexCommand(CommandLine& line) {
    auto arguments = std::make_shared<IndexArguments>();
    CLI::App& app = line.addCommand(
        "index", "Read the photos and learn their topics",
        [=](const CommonArguments& common, Job& job) { runIndex(common, *arguments, job); });
    addSettingsOptions(app, arguments->settings);
    app.add_flag("--retry", arguments->retry, "Try the skipped files again");
    app.add_flag(
        "--rebuild", arguments->rebuild,
        "Make the library anew, keeping what can be read of its settings, topic names and runs");
}

} // namespace semblance::cli
