#include "app/cli/commands.h"
#include "app/cli/prepare.h"
#include "app/cli/terminal.h"
#include "core/base/error.h"
#include "core/media/jpeg.h"
#include "core/media/working_image.h"
#include "core/query/explanation_sheet.h"

#include <fmt/core.h>

namespace semblance::cli {
namespace {

struct ExplainArguments {
    std::string image;
    std::string out;
};

void runExplain(const CommonArguments& common, const ExplainArguments& arguments, Job& job) {

    if (std::error_code absent;
        std::filesystem::equivalent(arguments.image, arguments.out, absent)) {
        throw UsageError(fmt::format("--out {} would replace the picture itself", arguments.out));
    }
    Image image = decodeJpeg(loadWorkingImage(arguments.image).jpeg);
    const auto collection = openBeside(common, {arguments.out}, job);
    const auto snapshot = requiredSnapshot(*collection, job);
    const TopicNames names = TopicNames::load(*collection->library(), *snapshot);
    const ExplanationSheet sheet =
        explainPicture(Insights::of(snapshot, job), names, snapshot->see(std::move(image)));
    writeFile(arguments.out, sheet.png);

    Json result;
    setPath(result, "out", arguments.out);
    std::string text;
    for (int number = 1; const auto& [strongest, error] : sheet.layers) {
        Json topics = Json::array();
        text += fmt::format("Layer {}: misplaces {:.0f}% of the words\n", number++, 100 * error);
        for (const auto& [topic, activation] : strongest) {
            topics.push_back({{"id", topic.index}, {"activation", rounded(activation)}});
            text += fmt::format("    {:.2f}  {}\n", activation, printable(names.titleOf(topic)));
        }
        result["layers"].push_back({{"topics", topics}, {"error", rounded(error)}});
    }
    if (common.json) {
        printJson(result);
    } else {
        printResult(fmt::format("{}Wrote {}\n", text, printable(arguments.out)));
    }
}

} // namespace

void addExplainCommand(CommandLine& line) {
    auto arguments = std::make_shared<ExplainArguments>();
    CLI::App& app = line.addCommand(
        "explain", "Draw a picture's activations, heat maps and reconstructions",
        [=](const CommonArguments& common, Job& job) { runExplain(common, *arguments, job); });
    app.add_option("IMAGE", arguments->image, "The picture to explain")->required();
    app.add_option("--out", arguments->out, "Where to write")->type_name("FILE.png")->required();
}

} // namespace semblance::cli
