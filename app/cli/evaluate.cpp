#include "app/cli/commands.h"
#include "app/cli/json_output.h"
#include "app/cli/prepare.h"
#include "app/cli/ranking_options.h"
#include "app/cli/terminal.h"
#include "core/collection/results.h"

#include <fmt/core.h>

namespace semblance::cli {

namespace {

void runEvaluate(const CommonArguments& common, const RankingArguments& ranking, Job& job) {
    Collection collection(common.folder, common.library);
    const auto snapshot = requiredSnapshot(collection, job);
    const RetrievalScores scores =
        scoreSearch(*snapshot, *collection.catalog(), ranking.query, ranking.checks, job);
    const std::string_view modeName =
        std::ranges::find(modeNames, ranking.query.mode, &decltype(modeNames)::value_type::second)
            ->first;
    if (common.json) {
        printJson({{"map", rounded(scores.meanAveragePrecision)},
                   {"p@10", rounded(scores.precisionAt10)},
                   {"queries", scores.queries},
                   {"marked", scores.marked},
                   {"marked_across", scores.markedAcross},
                   {"mode", modeName}});
    } else {
        printResult(fmt::format("{}: mAP {:.3f}, precision@10 {:.3f}, over {} queries\n", modeName,
                                scores.meanAveragePrecision, scores.precisionAt10, scores.queries));
    }
}

} // namespace

void addEvaluateCommand(CommandLine& line) {
    auto ranking = std::make_shared<RankingArguments>();
    CLI::App& app = line.addCommand(
        "evaluate", "Score the ranking, with sub-folders as categories",
        [=](const CommonArguments& common, Job& job) { runEvaluate(common, *ranking, job); });
    addRankingOptions(app, *ranking);
}

} // namespace semblance::cli
