#include "app/cli/commands.h"
#include "app/cli/evaluate_text.h"
#include "app/cli/prepare.h"
#include "app/cli/ranking_options.h"
#include "app/cli/terminal.h"
#include "app/cli/truth_options.h"
#include "core/base/error.h"
#include "core/base/letter_case.h"
#include "core/collection/collection.h"
#include "core/lab/study/report.h"
#include "core/lab/study/trec.h"

#include <fmt/format.h>

namespace semblance::cli {
namespace {

struct EvaluateArguments {
    /// Without pictures.
    Query query;
    /// Whether `--mode` was given.
    const CLI::Option* mode = nullptr;
    SettingsArguments settings;
    std::vector<std::string> models;
    std::vector<std::string> variants;
    std::vector<int> seeds;
    bool study = false;
    TruthArguments truth;
    std::optional<int> folds;
    int samples = CrossValidation{}.samples;
    std::optional<std::string> resume;
    bool csv = false;
    std::optional<std::string> runFile;
    std::optional<std::string> qrelsFile;
    std::size_t runDepth = 1000;
    bool text = false;
    TextQuestions texts;
};

std::vector<Contender> contendersOf(const EvaluateArguments& arguments, const Settings& settings) {
    std::vector<std::string> models = arguments.models;
    if (std::ranges::count(models, "all") > 0 || (arguments.study && models.empty())) {
        models.assign(modelNames.begin(), modelNames.end());
    }
    std::vector<Contender> contenders;
    if (models.empty()) {
        contenders.push_back(contenderFor(settings.model.kind, settings));
    }
    for (const std::string& model : models) {
        Settings chosen = settings;
        findSetting("model").assign(chosen, lowerCased(model));
        contenders.push_back(contenderFor(chosen.model.kind, chosen));
    }
    if (arguments.study) {
        std::ranges::copy(studyVariants(settings), std::back_inserter(contenders));
    }
    for (const std::string& variant : arguments.variants) {
        contenders.push_back(contenderFor(variant, settings));
    }
    return contenders;
}

ComparisonPlan planOf(const EvaluateArguments& arguments, const Settings& base) {
    const Settings settings = chosenSettings(arguments.settings, base);
    ComparisonPlan plan{.contenders = contendersOf(arguments, settings),
                        .query = arguments.query,
                        .resumeFolder = arguments.resume};
    // A seed that is given twice would pass for a small spread.
    for (const int seed : arguments.seeds) {
        if (std::ranges::count(plan.seeds, seed) == 0) {
            plan.seeds.push_back(seed);
        }
    }
    if (plan.seeds.empty()) {
        plan.seeds = arguments.study ? std::vector{0, 1, 2} : std::vector{settings.seed};
    }
    if (arguments.study && arguments.mode->empty()) {
        plan.query.mode = Mode::Topics;
    }
    if (arguments.folds) {
        plan.crossValidation = {*arguments.folds, arguments.samples};
    }
    if (arguments.runFile && plan.contenders.size() * plan.seeds.size() > 1) {
        throw UsageError("--export-run takes one model and one seed");
    }
    return plan;
}

std::string headlineOf(const Comparison& comparison) {
    const std::vector<Attempt>& attempts = comparison.standings.front().attempts;
    const RetrievalScores& scores = attempts.front().retrieval;
    if (comparison.standings.size() == 1 && attempts.size() == 1) {
        return fmt::format("{}: mAP {:.3f}, precision@10 {:.3f}, over {} queries\n",
                           nameOf(comparison.mode), scores.meanAveragePrecision,
                           scores.precisionAt10, scores.queries);
    }
    return fmt::format("{}: over {} queries{}\n", nameOf(comparison.mode), scores.queries,
                       attempts.size() > 1
                           ? fmt::format("; mean ± standard deviation of {} seeds", attempts.size())
                           : "");
}

void runEvaluate(const CommonArguments& common, const EvaluateArguments& arguments, Job& job) {
    if (arguments.text) {
        evaluateText(common, arguments.truth, arguments.texts, arguments.csv, job);
        return;
    }
    // A wrong name or value is refused before any library is made.
    std::ignore = planOf(arguments, {});
    const auto collection =
        openBeside(common, {arguments.runFile, arguments.qrelsFile, arguments.resume}, job);
    const ComparisonPlan plan = planOf(arguments, *requiredSnapshot(*collection, job)->settings);
    const auto catalogue = collection->catalogue();
    obtainWeights(arguments.settings, job);
    const GroundTruth truth = truthOf(arguments.truth, *catalogue);

    TrecExport trec(*catalogue, truth, arguments.runDepth);
    ComparisonObservers observers;
    if (arguments.runFile || arguments.qrelsFile) {
        observers.onRanking = std::bind_front(&TrecExport::add, &trec);
    }
    if (const std::size_t total = plan.contenders.size() * plan.seeds.size(); total > 1) {
        observers.onAttempt = [total, begun = 0](const Comparison&, const Contender& contender,
                                                 int seed) mutable {
            printMessage(
                fmt::format("{} of {}: {}, seed {}", ++begun, total, contender.name, seed));
        };
    }
    Comparison comparison = compareModels(*collection, truth, plan, observers, job);
    if (common.json) {
        printJsonText(comparisonAsJson(comparison));
    } else {
        for (Standing& standing : comparison.standings) {
            // It may be the name of a preset's file.
            standing.name = printable(standing.name);
        }
        printResult(arguments.csv ? comparisonAsCsv(comparison)
                                  : headlineOf(comparison) + comparisonAsText(comparison));
    }
    if (arguments.runFile) {
        writeFile(*arguments.runFile, asBytes(trec.run()));
    }
    if (arguments.qrelsFile) {
        writeFile(*arguments.qrelsFile, asBytes(trec.qrels()));
    }
}

void addContenderOptions(CLI::App& app, EvaluateArguments& arguments) {
    app.add_option("--model", arguments.models, "Any of hdla, orsm, rsm, rap, pam and lda, or all")
        ->type_name("NAME,…")
        ->delimiter(',')
        ->allow_extra_args(false);
    app.add_option("--also", arguments.variants,
                   "Add a row: words, a preset, or changes such as 'sparsity=0 steps=500'")
        ->transform(filePath())
        ->type_name("VARIANT")
        ->allow_extra_args(false);
    app.add_option("--seeds", arguments.seeds, "Train each model under each of these")
        ->type_name("N,…")
        ->delimiter(',')
        ->transform(wholeNumber(0))
        ->allow_extra_args(false);
    app.add_flag("--study", arguments.study,
                 "The paper's study: all models, HDLA without each constraint, the paper preset "
                 "and plain words, under seeds 0, 1 and 2, in the mode topics");
    addSettingsOptions(app, arguments.settings);
    app.footer(std::function<std::string()>());
    app.footer("The library's own model and settings are never changed. `index --help` lists the "
               "settings.");
}

} // namespace

void addEvaluateCommand(CommandLine& line) {
    auto arguments = std::make_shared<EvaluateArguments>();
    CLI::App& app = line.addCommand(
        "evaluate", "Score the ranking, or compare models",
        [=](const CommonArguments& common, Job& job) { runEvaluate(common, *arguments, job); });
    addRankingOptions(app, arguments->query);
    arguments->mode = app.get_option("--mode");
    addContenderOptions(app, *arguments);
    addTruthOptions(app, arguments->truth);
    CLI::Option* folds =
        app.add_option("--folds", arguments->folds, "Cross-validate log-probability and perplexity")
            ->type_name("K")
            ->transform(wholeNumber(2, 100));
    app.add_option("--samples", arguments->samples, "Draws for each photo's log-probability")
        ->transform(wholeNumber(1, 10'000))
        ->capture_default_str()
        ->needs(folds);
    app.add_option("--resume", arguments->resume, "Keep finished work here, and take it up again")
        ->transform(filePath())
        ->type_name("DIR");
    app.add_flag("--csv", arguments->csv, "Print CSV")->excludes("--json");
    CLI::Option* run =
        app.add_option("--export-run", arguments->runFile, "Write the rankings as a TREC run")
            ->transform(filePath())
            ->type_name("FILE");
    app.add_option("--run-depth", arguments->runDepth, "Places of each ranking in the run")
        ->transform(wholeNumber(1, 10'000'000))
        ->capture_default_str()
        ->needs(run);
    app.add_option("--export-qrels", arguments->qrelsFile, "Write the ground truth for trec_eval")
        ->transform(filePath())
        ->type_name("FILE");

    CLI::Option* text = app.add_flag("--text", arguments->text,
                                     "Score search by text instead, with each label as a query");
    for (const char* forPictures :
         {"--mode", "--kind-share", "--model", "--also", "--seeds", "--study", "--set", "--preset",
          "--folds", "--resume", "--export-run", "--export-qrels"}) {
        text->excludes(forPictures);
    }
    app.add_flag("--keywords", arguments->texts.byWord, "Each word of a label is a query")
        ->needs(text);
    app.add_option("--least-photos", arguments->texts.leastPhotos,
                   "Leave out the queries with fewer photos")
        ->transform(wholeNumber(1))
        ->type_name("N")
        ->needs(text);
}

} // namespace semblance::cli
