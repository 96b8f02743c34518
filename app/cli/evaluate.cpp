#include "app/cli/commands.h"
#include "app/cli/json_output.h"
#include "app/cli/prepare.h"
#include "app/cli/shared_options.h"
#include "app/cli/terminal.h"
#include "core/evaluate/retrieval.h"

#include <fmt/core.h>

namespace semblance::cli {

namespace {

void runEvaluate(const CommonArguments& common, Mode mode, Job& job) {
    Collection collection(common.folder, common.library);
    const auto snapshot = requiredSnapshot(collection, job);
    const RetrievalScores scores =
        scoreRetrieval(snapshot->vectors, mode, collection.catalog()->subFolderTruth(), job);
    const std::string_view modeName =
        std::ranges::find(modeNames, mode, &decltype(modeNames)::value_type::second)->first;
    if (common.json) {
        printJson({{"map", rounded(scores.meanAveragePrecision)},
                   {"p@10", rounded(scores.precisionAt10)},
                   {"queries", scores.queries},
                   {"mode", modeName}});
    } else {
        printResult(fmt::format("{}: mAP {:.3f}, precision@10 {:.3f}, over {} queries\n", modeName,
                                scores.meanAveragePrecision, scores.precisionAt10, scores.queries));
    }
}

} // namespace

void addEvaluateCommand(CommandLine& line) {
    auto mode = std::make_shared<Mode>(defaultMode);
    CLI::App& app = line.addCommand(
        "evaluate", "Score the ranking, with sub-folders as categories",
        [=](const CommonArguments& common, Job& job) { runEvaluate(common, *mode, job); });
    addModeOption(app, *mode);
}

} // namespace semblance::cli
