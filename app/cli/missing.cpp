#include "app/cli/commands.h"
#include "app/cli/photo_paths.h"
#include "app/cli/prepare.h"
#include "app/cli/terminal.h"
#include "core/collection/collection.h"
#include "core/collection/photo_json.h"

#include <fmt/format.h>

namespace semblance::cli {
namespace {

struct MissingArguments {
    /// The missing photo, and then the one that takes its place.
    std::vector<std::string> link;
    std::vector<std::string> drop;
};

std::vector<PhotoId> missingAt(const std::vector<std::string>& paths,
                               const CollectionState& state) {
    // Another photo may have the last path of one by now.
    return photosAt(paths, {.folders = state.catalogue->folders}, state.picks->missing);
}

void runMissing(const CommonArguments& common, const MissingArguments& arguments, Job& job) {
    Collection collection(common.folder, common.library, job);
    const auto catalogue = currentCatalogue(collection, job);
    const std::vector<PhotoId> dropped = missingAt(arguments.drop, collection.state());
    if (!arguments.link.empty()) {
        const PhotoId photo = missingAt({arguments.link.front()}, collection.state()).front();
        const PhotoId heir = photosAt({arguments.link.back()}, *catalogue).front();
        collection.editPicks([=](Picks& picks) { picks.passOn(photo, heir); });
    }
    if (!dropped.empty()) {
        collection.editPicks([&](Picks& picks) {
            std::ranges::for_each(dropped, std::bind_front(&Picks::clear, &picks));
        });
    }
    const auto picks = collection.state().picks;
    Json photos = Json::array();
    std::string text;
    for (const MissingPhoto& photo : picks->missing) {
        photos.push_back(missingAsJson(photo, *catalogue, *picks));
        text +=
            fmt::format("{}  {}\n", missingName(photo), printable(lastPathOf(photo, *catalogue)));
    }
    if (common.json) {
        printJson({{"missing", photos}});
    } else if (text.empty()) {
        printMessage("every photo with stars, a heart or an album has a file");
    } else {
        printResult(text);
    }
}

} // namespace

void addMissingCommand(CommandLine& line) {
    auto arguments = std::make_shared<MissingArguments>();
    CLI::App& app = line.addCommand(
        "missing", "List the photos with stars or albums whose files are gone, or link one",
        [=](const CommonArguments& common, Job& job) { runMissing(common, *arguments, job); });
    app.add_option("--link", arguments->link, "Give the stars and albums of OLD to the photo PATH")
        ->transform(filePath())
        ->type_name("OLD PATH")
        ->expected(2);
    app.add_option("--drop", arguments->drop, "Take OLD out of its albums, and its stars away")
        ->transform(filePath())
        ->type_name("OLD")
        ->allow_extra_args(false);
}

} // namespace semblance::cli
