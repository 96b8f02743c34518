#include "app/cli/commands.h"
#include "app/cli/photo_paths.h"
#include "app/cli/prepare.h"
#include "app/cli/terminal.h"
#include "core/collection/collection.h"
#include "core/collection/photo_json.h"

namespace semblance::cli {
namespace {

struct RateArguments {
    std::vector<std::string> paths;
    std::optional<int> stars;
    std::optional<bool> favourite;
};

void runRate(const CommonArguments& common, const RateArguments& arguments, Job& job) {
    if (!arguments.stars && !arguments.favourite) {
        throw UsageError("there is nothing to change; give --stars, --favourite or --no-favourite");
    }
    Collection collection(common.folder, common.library, job);
    const auto catalogue = currentCatalogue(collection, job);
    const std::vector<PhotoId> photos = photosAt(arguments.paths, *catalogue);
    collection.editPicks([&](Picks& picks) {
        for (const PhotoId photo : photos) {
            if (arguments.favourite) {
                picks.setFavourite(*catalogue->find(photo), *arguments.favourite);
            }
            if (arguments.stars) {
                picks.marks[photo].stars = arguments.stars;
            }
        }
    });
    if (common.json) {
        Json rated = Json::array();
        for (const PhotoId photo : photos) {
            rated.push_back(photoAsJson(*catalogue->find(photo), *collection.state().picks));
        }
        printJson({{"photos", rated}});
    }
}

} // namespace

void addRateCommand(CommandLine& line) {
    auto arguments = std::make_shared<RateArguments>();
    CLI::App& app = line.addCommand(
        "rate", "Give photos stars, or make them favourites",
        [=](const CommonArguments& common, Job& job) { runRate(common, *arguments, job); });
    app.add_option("PATH", arguments->paths, "The photos, as `photos` lists them")
        ->transform(filePath())
        ->required();
    app.add_option("--stars", arguments->stars, "From 0 to 5; kept in the library, not in the file")
        ->type_name("N")
        ->transform(wholeNumber(0, 5));
    app.add_flag("--favourite,!--no-favourite", arguments->favourite,
                 "Make them favourites, or no longer");
}

} // namespace semblance::cli
