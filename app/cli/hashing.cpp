#include "app/cli/commands.h"
#include "app/cli/prepare.h"
#include "app/cli/terminal.h"
#include "app/cli/truth_options.h"
#include "core/collection/collection.h"
#include "core/lab/study/hashing_study.h"
#include "core/lab/study/report.h"

#include <fmt/format.h>

namespace semblance::cli {
namespace {

struct HashingArguments {
    HashingPlan plan;
    TruthArguments truth;
};

void runHashing(const CommonArguments& common, const HashingArguments& arguments, Job& job) {
    Collection collection(common.folder, common.library, job);
    requiredSnapshot(collection, job);
    const std::vector<HashingResult> results = compareHashing(
        collection, truthOf(arguments.truth, *collection.catalogue()), arguments.plan, job);
    const Index queries = results.front().retrieval.queries;
    if (!common.json) {
        printResult(fmt::format("Ranked by Hamming distance, over {} queries.\n{}", queries,
                                alignedTable(hashingTable(results))));
        return;
    }
    Json entries = Json::array();
    for (const auto& [method, bits, retrieval, quality] : results) {
        Json curve = Json::array();
        std::ranges::transform(retrieval.precisionByRecall, std::back_inserter(curve), rounded);
        entries.push_back({{"method", method},
                           {"bits", bits},
                           {"map", rounded(retrieval.meanAveragePrecision)},
                           {"p@10", rounded(retrieval.precisionAt10)},
                           {"imbalance", rounded(quality.imbalance)},
                           {"correlation", rounded(quality.correlation)},
                           {"precision_by_recall", curve}});
    }
    printJson({{"queries", queries}, {"results", entries}});
}

} // namespace

void addHashingCommand(CommandLine& line) {
    auto arguments = std::make_shared<HashingArguments>();
    CLI::App& app = line.addCommand(
        "hashing", "Compare HetDH's binary codes with those of its rivals",
        [=](const CommonArguments& common, Job& job) { runHashing(common, *arguments, job); });
    app.add_option("--bits", arguments->plan.bits, "The lengths of code")
        ->type_name("N,…")
        ->delimiter(',')
        ->transform(oneOfNumbers({16, 32, 48, 64, 128, 256}))
        ->capture_default_str()
        ->allow_extra_args(false);
    app.add_option("--seed", arguments->plan.seed, "For the words and for training")
        ->transform(wholeNumber(0));
    addTruthOptions(app, arguments->truth);
}

} // namespace semblance::cli
