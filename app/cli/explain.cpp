#include "app/cli/commands.h"
#include "app/cli/photo_paths.h"
#include "app/cli/prepare.h"
#include "app/cli/shared_options.h"
#include "app/cli/terminal.h"
#include "core/base/error.h"
#include "core/collection/collection.h"
#include "core/explain/text_heat.h"
#include "core/media/working_image.h"
#include "core/query/examples.h"
#include "core/query/explanation_sheet.h"
#include "core/query/match_sheet.h"
#include "core/search/embedding_index.h"

#include <fmt/format.h>

namespace semblance::cli {
namespace {

struct ExplainArguments {
    std::string image;
    std::string out;
    std::optional<std::string> query;
    std::optional<std::string> text;
};

struct Explanation {
    Bytes png;
    Json json;
    std::string text;
};

Explanation explainAlone(const Insights& insights, const TopicCards& cards,
                         const SeenPicture& picture) {
    ExplanationSheet sheet = explainPicture(insights, cards, picture);
    Explanation result{std::move(sheet.png)};
    for (int number = 1; const auto& [strongest, error, nouns] : sheet.layers) {
        Json topics = Json::array();
        result.text +=
            fmt::format("Layer {}: misplaces {:.0f}% of the words\n", number++, 100 * error);
        for (const auto& [topic, degree] : strongest) {
            topics.push_back(
                {{"id", topic.index},
                 {"activation", rounded(picture.signature.layers[topic.layer][topic.index])},
                 {"degree", rounded(degree)},
                 {"title", cards.titleOf(topic)}});
            result.text += fmt::format("    {:.2f}  {}\n", degree, printable(cards.titleOf(topic)));
        }
        result.json["layers"].push_back(
            {{"topics", topics}, {"error", rounded(error)}, {"words", nouns}});
    }
    return result;
}

Explanation explainMatch(const Insights& insights, const TopicCards& cards,
                         const SeenPicture& query, const SeenPicture& picture) {
    const MatchReasons reasons = cards.reasonsFor(query.signature, picture.signature);
    const std::string sentence = cards.inWords(reasons);
    const auto [inQuery, inPicture] = sharedHeats(insights, query.words, picture.words);
    Explanation result{
        drawLit(std::array{std::pair(query.image, inQuery), std::pair(picture.image, inPicture)},
                sentence),
        {{"sentence", sentence}, {"cosine", rounded(reasons.cosine)}, {"reasons", Json::array()}},
        printable(sentence) + '\n'};
    for (const auto& [topic, part] : reasons.shared) {
        result.json["reasons"].push_back(
            {{"id", topic.index}, {"title", cards.titleOf(topic)}, {"part", rounded(part)}});
    }
    return result;
}

void runExplain(const CommonArguments& common, const ExplainArguments& arguments, Job& job) {
    for (const std::string& picture : {arguments.image, arguments.query.value_or("")}) {
        checkOutSpares(picture, arguments.out);
    }
    const Example subject = exampleFromFile(arguments.image);
    const std::optional<Example> query =
        arguments.query ? std::optional(exampleFromFile(*arguments.query)) : std::nullopt;
    const auto collection = openBeside(common, {arguments.out}, job);
    const auto snapshot = requiredSnapshot(*collection, job);
    const SeenPicture picture = snapshot->see(subject.picture);

    Explanation result;
    if (arguments.text) {
        requireEmbeddings(*collection);
        result.png =
            drawLit(std::array{std::pair(picture.image,
                                         heatOfText(picture.image, picture.words, *arguments.text,
                                                    collection->state().embeddings->space(), job))},
                    fmt::format("Where “{}” applies", *arguments.text));
    } else {
        const auto insights = std::make_shared<Insights>(Insights::of(snapshot, job));
        const TopicCards cards(insights, TopicNames::load(*collection->library(), *snapshot));
        result = query ? explainMatch(*insights, cards, snapshot->see(query->picture), picture)
                       : explainAlone(*insights, cards, picture);
    }
    writeFile(arguments.out, result.png);
    setPath(result.json, "out", arguments.out);
    if (common.json) {
        printJson(result.json);
    } else {
        printResult(fmt::format("{}Wrote {}\n", result.text, printable(arguments.out)));
    }
}

} // namespace

void addExplainCommand(CommandLine& line) {
    auto arguments = std::make_shared<ExplainArguments>();
    CLI::App& app = line.addCommand(
        "explain", "Draw a picture's activations, heat maps and reconstructions",
        [=](const CommonArguments& common, Job& job) { runExplain(common, *arguments, job); });
    app.add_option("IMAGE", arguments->image, "The picture to explain")
        ->transform(filePath())
        ->required();
    addPngOutputOption(app, arguments->out);
    app.add_option("--query", arguments->query, "Say instead why IMAGE matches this picture")
        ->transform(filePath())
        ->type_name("IMAGE");
    app.add_option("--text", arguments->text, "Show instead where in IMAGE these words apply")
        ->excludes("--query");
}

} // namespace semblance::cli
