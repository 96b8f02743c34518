#include "app/cli/commands.h"
#include "app/cli/prepare.h"
#include "app/cli/terminal.h"
#include "app/window.h"
#include "core/collection/collection.h"
#include "core/collection/locations.h"
#include "core/collection/topic_cards.h"
#include "core/indexing/sample_library.h"
#include "core/query/pipeline.h"

#include <fmt/format.h>

namespace semblance::cli {

namespace {

/// The top layer's topics, each with those that belong to it.
std::string topicTreeOf(const Collection& collection, Job& job) {
    const auto snapshot = collection.snapshot();
    const TopicCards cards(std::make_shared<Insights>(Insights::of(snapshot, job)),
                           TopicNames::load(*collection.library(), *snapshot));
    const int top = snapshot->vectors.layerCount() - 1;
    std::string text;
    for (const std::vector<int>& card : cards.shown(top)) {
        const TopicId topic{top, card.front()};
        text += "  " + printable(cards.titleOf(topic));
        for (const char* lead = ": "; const TopicId child : cards.childrenOf(topic)) {
            text += std::exchange(lead, " / ") + printable(cards.titleOf(child));
        }
        text += '\n';
    }
    return text;
}

std::string photosLike(const Photo& query, const Collection& collection, Job& job) {
    constexpr Index shown = 5;
    const Results results =
        answer({.like = {{query.key.id}}}, collection.state(), job, {.top = shown});
    std::string text;
    for (int place = 0; const Match& match : results.matches) {
        text += fmt::format("{:4}  {:.3f}  {}\n", ++place, match.score,
                            printable(results.catalogue->find(match.photo)->file.path));
    }
    return text;
}

} // namespace

void runSample(Job& job) {
    unpackSample(job);
    Collection collection(samplePhotoFolder(), std::nullopt, job);
    setUpIfSample(collection);
    requiredSnapshot(collection, job);
    const auto catalogue = collection.catalogue();
    // It shows a windmill, of which the sample has several. A person may have deleted it.
    const auto windmill = std::ranges::find_if(
        catalogue->photos, [](const Photo& photo) { return photo.file.path == "133.jpg"; });
    const Photo& query =
        windmill != catalogue->photos.end() ? *windmill : catalogue->photos.front();

    printResult(fmt::format(
        "{} sample photos are in {}\n\nThese are the topics that were learnt from them:\n{}\n"
        "These photos are most like {}:\n{}\n"
        "There is no display here. To see the window, run this again on a desktop, or through "
        "`ssh -X`.\n",
        catalogue->photos.size(), printable(collection.folder().string()),
        topicTreeOf(collection, job), printable(query.file.path),
        photosLike(query, collection, job)));
}

} // namespace semblance::cli
