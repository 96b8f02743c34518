#include "app/cli/commands.h"
#include "app/cli/json_output.h"
#include "app/cli/prepare.h"
#include "app/cli/shared_options.h"
#include "app/cli/terminal.h"
#include "core/collection/indexing.h"

#include <fmt/core.h>

namespace semblance::cli {

namespace {

void runIndex(const CommonArguments& common, const SettingsArguments& arguments, Job& job) {
    // A wrong name or value is refused before any library is made.
    std::ignore = chosenSettings(arguments, {});
    Collection collection(common.folder, common.library);
    IndexOptions options;
    if (arguments.preset || !arguments.assignments.empty()) {
        options.settings = chosenSettings(arguments, collection.settings());
    }
    const IndexReport report = indexCollection(collection, options, job);
    const auto catalog = collection.catalog();
    warnOfSkipped(*catalog);
    if (!common.json) {
        printResult(fmt::format("Photos: {}. Decoded now: {}. Skipped: {}.\n",
                                catalog->photos.size(), report.decoded, catalog->skipped.size()));
        return;
    }
    Json skipped = Json::array();
    for (const auto& [path, reason] : catalog->skipped) {
        setPath(skipped.emplace_back(), "path", path);
        skipped.back()["reason"] = reason;
    }
    printJson({{"photos", catalog->photos.size()},
               {"decoded", report.decoded},
               {"skipped", skipped},
               {"trained", report.trained}});
}

} // namespace

void addIndexCommand(CommandLine& line) {
    auto settings = std::make_shared<SettingsArguments>();
    CLI::App& app = line.addCommand(
        "index", "Read the photos and learn their topics",
        [=](const CommonArguments& common, Job& job) { runIndex(common, *settings, job); });
    addSettingsOptions(app, *settings);
}

} // namespace semblance::cli
