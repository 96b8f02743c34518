#include "app/cli/commands.h"
#include "app/cli/terminal.h"
#include "core/base/error.h"
#include "core/collection/locations.h"
#include "core/lab/digits/digit_sheet.h"
#include "core/lab/study/report.h"
#include "core/settings/settings.h"

#include <fmt/format.h>

namespace semblance::cli {
namespace {

struct DigitArguments {
    DigitPlan plan;
    std::vector<std::string> layouts;
    std::optional<std::string> picture;
};

void printDigitTable(const DigitStudy& study, Size size) {
    std::vector<std::vector<std::string>> rows{
        {"Layers", "Trained on", "HDLA", "Without constraints"}};
    for (const auto& [layout, trainedOn, error, without] : study.results) {
        rows.push_back({layoutName(size, layout), std::to_string(trainedOn),
                        fmt::format("{:.2f}%", 100 * error),
                        fmt::format("{:.2f}%", 100 * without)});
    }
    printResult(fmt::format("Wrong pixels in {} held-out digits. A blank picture has {:.2f}%.\n{}",
                            study.testedOn, 100 * study.blankError, alignedTable(rows)));
}

void runDigits(const CommonArguments& common, DigitArguments arguments, Job& job) {
    if (!arguments.layouts.empty()) {
        arguments.plan.layouts.clear();
    }
    for (const std::string& layout : arguments.layouts) {
        Settings settings;
        findSetting("layers").assign(settings, layout);
        checkCombination(settings);
        arguments.plan.layouts.push_back(settings.topics.layers);
    }
    if (arguments.picture) {
        checkOutsideKnownPhotoFolders(*arguments.picture);
        checkReplaceable(*arguments.picture);
    }
    const Digits digits = readDigits(common.folder);
    const DigitStudy study = studyDigits(digits, arguments.plan, job);
    if (common.json) {
        Json results = Json::array();
        for (const auto& [layout, trainedOn, error, without] : study.results) {
            results.push_back({{"layers", layoutName(digits.size, layout)},
                               {"trained_on", trainedOn},
                               {"error", rounded(error)},
                               {"error_without_constraints", rounded(without)}});
        }
        printJson({{"tested_on", study.testedOn},
                   {"folds", arguments.plan.folds},
                   {"blank_error", rounded(study.blankError)},
                   {"results", results}});
    } else {
        printDigitTable(study, digits.size);
    }
    if (arguments.picture) {
        writeFile(*arguments.picture, digitSheet(study, digits.size));
    }
}

} // namespace

void addDigitsCommand(CommandLine& line) {
    auto arguments = std::make_shared<DigitArguments>();
    CLI::App& app = line.addCommand(
        "digits", "Reconstruct handwritten digits from a folder of IDX files, as the paper does",
        [=](const CommonArguments& common, Job& job) { runDigits(common, *arguments, job); });
    app.get_option("FOLDER")->description("A folder of IDX files of pictures, or one such file");
    app.remove_option(app.get_option("--library"));
    DigitPlan& plan = arguments->plan;
    app.add_option("--layers", arguments->layouts,
                   "The hidden layers of a stack, as 200,50; by default the paper's six")
        ->type_name("SIZES")
        ->allow_extra_args(false);
    const auto addNumber = [&app](const char* name, auto& value, const char* help,
                                  const CLI::Validator& allowed) {
        app.add_option(name, value, help)->transform(allowed)->capture_default_str();
    };
    addNumber("--folds", plan.folds, "How many of the ten subsets to hold out in turn",
              wholeNumber(1, digitSubsets));
    addNumber("--steps", plan.learning.steps, "Batches for each layer", wholeNumber(10, 100'000));
    addNumber("--nonnegativity", plan.constraints.nonnegativity, "β of every layer",
              decimalNumber(0, 20));
    addNumber("--sparsity", plan.constraints.sparsity, "γ of every layer", decimalNumber(0, 20));
    addNumber("--seed", plan.seed, "For the subsets and for training", wholeNumber(0));
    app.add_option("--out", arguments->picture,
                   "Draw the last stack's digits, reconstructions and parts")
        ->transform(filePath())
        ->type_name("FILE.png");
}

} // namespace semblance::cli
