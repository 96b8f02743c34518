#include "app/cli/commands.h"
#include "app/cli/prepare.h"
#include "app/cli/shared_options.h"
#include "app/cli/terminal.h"
#include "core/base/error.h"
#include "core/collection/collection.h"
#include "core/lab/tuning/adoption.h"
#include "core/lab/tuning/auto_tune.h"
#include "core/settings/presets.h"

#include <fmt/format.h>

namespace semblance::cli {
namespace {

struct TuneArguments {
    SettingsArguments settings;
    double seconds = 120;
    bool categories = false;
    bool apply = false;
};

Json trialAsJson(const Run& run, RunMetric metric) {
    Json entry{
        {"run", run.id}, {"score", nullptr}, {"settings", Json::parse(toPreset(run.settings))}};
    if (const std::optional<double> score = run.score(metric)) {
        entry["score"] = rounded(*score);
    }
    if (run.picksScore) {
        entry["picks_map"] = rounded(*run.picksScore);
    }
    if (run.fault) {
        entry["fault"] = *run.fault;
    }
    return entry;
}

/// A line for each trial, with a bar that spans the range of the scores.
std::string sweepAsText(const Sweep& sweep, const SweepOptions& options, const Run& best) {
    constexpr int longestBar = 24;
    const double highest = best.score(options.metric).value_or(0);
    double lowest = highest;
    for (const Trial& trial : sweep.trials) {
        lowest = std::min(lowest, trial.run.score(options.metric).value_or(highest));
    }
    std::string text = options.metric == RunMetric::Categories
                           ? "Scores are mAP, with sub-folders as categories.\n"
                           : "Scores say how well the topics keep look-alike photos together.\n";
    for (const auto& [axis, factor, run] : sweep.trials) {
        const std::string changes = describeChanges(options.start, run.settings);
        const std::string name = changes.empty() ? "(the starting settings)" : changes;
        if (const std::optional<double> score = run.score(options.metric)) {
            const auto bar =
                std::lround((longestBar - 1) * (*score - lowest) / (highest - lowest + 1e-9));
            text += fmt::format("  {:.3f} {:<{}} {}{}\n", *score, std::string(bar + 1, '#'),
                                longestBar, name, run.id == best.id ? "  <- best" : "");
        } else {
            text += fmt::format("  {}: {}\n", name, printable(run.fault.value_or("")));
        }
    }
    return text;
}

void runTune(const CommonArguments& common, const TuneArguments& arguments, Job& job) {
    // A wrong name or value is refused before any library is made.
    std::ignore = chosenSettings(arguments.settings, {});
    const auto collection = std::make_shared<Collection>(common.folder, common.library, job);
    requiredSnapshot(*collection, job);
    obtainWeights(arguments.settings, job);
    const SweepOptions options{.start = chosenSettings(arguments.settings, collection->settings()),
                               .metric =
                                   arguments.categories ? RunMetric::Categories : RunMetric::Kin,
                               .budget = std::chrono::duration<double>(arguments.seconds)};
    Workbench workbench(collection);
    workbench.recordCurrentModel(job);
    const Sweep sweep = autoTune(workbench, options, job);
    const Trial* best = sweep.best(options.metric);
    if (best == nullptr) {
        throw Error(sweep.trials.empty()
                        ? "the budget ended before the first run did; raise --budget"
                        : sweep.trials.front().run.fault.value_or(""));
    }
    if (arguments.apply) {
        applyRun(*collection, best->run, job);
    }
    if (!common.json) {
        printResult(
            sweepAsText(sweep, options, best->run) +
            (arguments.apply
                 ? "The best is now the collection's model.\n"
                 : "The model is unchanged. Apply a run on the Tune page, or pass --apply.\n"));
        return;
    }
    Json trials = Json::array();
    for (const Trial& trial : sweep.trials) {
        trials.push_back(trialAsJson(trial.run, options.metric));
    }
    printJson({{"measure", arguments.categories ? "map" : "kin"},
               {"trials", trials},
               {"best", trialAsJson(best->run, options.metric)},
               {"applied", arguments.apply}});
}

} // namespace

void addTuneCommand(CommandLine& line) {
    auto arguments = std::make_shared<TuneArguments>();
    CLI::App& app = line.addCommand(
        "tune", "Try other vocabulary sizes, layer sizes and sparsities",
        [=](const CommonArguments& common, Job& job) { runTune(common, *arguments, job); });
    app.add_option("--budget", arguments->seconds, "How long to try for")
        ->type_name("SECONDS")
        ->transform(decimalNumber(1, 1'000'000))
        ->capture_default_str();
    app.add_flag("--categories", arguments->categories,
                 "Score by mAP, with sub-folders as categories");
    app.add_flag("--apply", arguments->apply, "Make the best run the collection's model");
    addSettingsOptions(app, arguments->settings);
}

} // namespace semblance::cli
