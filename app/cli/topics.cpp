#include "app/cli/commands.h"
#include "app/cli/prepare.h"
#include "app/cli/terminal.h"
#include "core/base/error.h"
#include "core/catalog/topic_names.h"
#include "core/explain/survey.h"

#include <fmt/format.h>

namespace semblance::cli {
namespace {

void runTopics(const CommonArguments& common, int layerNumber, Job& job) {
    Collection collection(common.folder, common.library, job);
    LayerSurvey survey;
    TopicNames names;
    if (const auto snapshot = currentSnapshot(collection, job)) {
        if (layerNumber > snapshot->vectors.layerCount()) {
            throw UsageError(fmt::format("--layer {}: the model has only {}", layerNumber,
                                         snapshot->vectors.layerCount()));
        }
        survey = surveyLayer(snapshot->vectors, layerNumber - 1, job);
        names = TopicNames::load(*collection.library(), *snapshot);
    }
    const auto catalog = collection.catalog();
    Json topics = Json::array();
    std::string text;
    for (const int index : survey.order) {
        const TopicSummary& topic = survey.topics[index];
        std::vector<std::string> paths;
        text += fmt::format("{}, in {:.0f}% of the photos\n", printable(names.titleOf(topic.id)),
                            100 * topic.share);
        for (const PhotoId photo : topic.strongest) {
            paths.push_back(catalog->find(photo)->file.path);
            text += fmt::format("    {}\n", printable(paths.back()));
        }
        Json& entry = topics.emplace_back(Json{{"id", index}, {"share", rounded(topic.share)}});
        if (names.placed.contains(topic.id)) {
            entry["name"] = names.titleOf(topic.id);
        }
        setPaths(entry, "photos", paths);
    }
    Json unplaced = Json::array();
    for (const TopicNames::Name& name : names.unplaced) {
        unplaced.push_back(name.text);
        text += fmt::format("No topic now resembles the one named {}\n", printable(name.text));
    }
    if (common.json) {
        printJson({{"topics", topics}, {"unplaced_names", unplaced}});
    } else {
        printResult(text);
    }
}

} // namespace

void addTopicsCommand(CommandLine& line) {
    auto layer = std::make_shared<int>(1);
    line.addCommand(
            "topics", "List the topics, each with its strongest photos",
            [=](const CommonArguments& common, Job& job) { runTopics(common, *layer, job); })
        .add_option("--layer", *layer, "Whose topics; 1 is nearest to the pictures")
        ->check(CLI::Range(1, mostLayers).description("N"))
        ->capture_default_str();
}

} // namespace semblance::cli
