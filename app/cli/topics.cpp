#include "app/cli/commands.h"
#include "app/cli/prepare.h"
#include "app/cli/terminal.h"
#include "core/base/error.h"
#include "core/collection/collection.h"
#include "core/collection/topic_cards.h"
#include "core/collection/topic_names.h"
#include "core/explain/survey.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace semblance::cli {
namespace {

std::string cardAsText(const TopicCards& cards, const TopicSummary& topic,
                       std::span<const std::string> paths) {
    std::string text =
        fmt::format("{} (topic {}), ", printable(cards.titleOf(topic.id)), topic.id.index);
    if (cards.isHidden(topic.id)) {
        return text + "hidden\n";
    }
    text += fmt::format("in {:.1f}% of the photos", 100 * cards.shareOf(topic.id));
    const std::vector<TopicId> card = cards.cardOf(topic.id);
    for (const char* lead = "; like it: "; const TopicId other : std::span(card).subspan(1)) {
        text += fmt::format("{}{}", std::exchange(lead, ", "), other.index);
    }
    if (const std::optional<TopicId> parent = cards.parentOf(topic.id)) {
        text += fmt::format("; under {}", printable(cards.titleOf(*parent)));
    }
    if (!topic.nouns.empty()) {
        text += fmt::format("\n    words: {}",
                            printable(fmt::format("{}", fmt::join(topic.nouns, ", "))));
    }
    for (const std::string& path : paths) {
        text += "\n    " + printable(path);
    }
    return text + '\n';
}

void runTopics(const CommonArguments& common, int layerNumber, Job& job) {
    Collection collection(common.folder, common.library, job);
    LayerSurvey survey;
    TopicCards cards;
    if (const auto snapshot = currentSnapshot(collection, job)) {
        if (layerNumber > snapshot->vectors.layerCount()) {
            throw UsageError(fmt::format("--layer {}: the model has only {}", layerNumber,
                                         snapshot->vectors.layerCount()));
        }
        const auto insights = std::make_shared<Insights>(Insights::of(snapshot, job));
        survey = insights->layers[layerNumber - 1];
        cards = TopicCards(insights, TopicNames::load(*collection.library(), *snapshot));
    }
    const TopicNames& names = cards.names();
    const auto catalogue = collection.catalogue();
    Json topics = Json::array();
    std::string text;
    for (const int index : survey.order) {
        const TopicSummary& topic = survey.topics[index];
        const std::vector<TopicId> card = cards.cardOf(topic.id);
        const bool hidden = cards.isHidden(topic.id);
        std::vector<std::string> paths(topic.strongest.size());
        std::ranges::transform(topic.strongest, paths.begin(),
                               [&](PhotoId photo) { return catalogue->find(photo)->file.path; });
        Json& entry = topics.emplace_back(Json{{"id", index},
                                               {"share", rounded(cards.shareOf(topic.id))},
                                               {"suggested", topic.suggested},
                                               {"words", topic.nouns}});
        if (card.front() != topic.id) {
            entry["like"] = card.front().index;
        } else {
            text += cardAsText(cards, topic, std::span(paths).first(topic.ownPhotos));
        }
        if (topic.parent) {
            entry["parent"] = cards.cardOf({layerNumber, *topic.parent}).front().index;
        }
        if (hidden) {
            entry["hidden"] = true;
        }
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
        ->type_name("N")
        ->transform(wholeNumber(1, mostLayers))
        ->capture_default_str();
}

} // namespace semblance::cli
