#include "app/cli/commands.h"
#include "app/cli/photo_paths.h"
#include "app/cli/prepare.h"
#include "app/cli/terminal.h"
#include "core/collection/collection.h"
#include "core/collection/photo_edit.h"
#include "core/collection/photo_json.h"

namespace semblance::cli {
namespace {

struct TagArguments {
    std::vector<std::string> paths;
    PhotoEdit edit;
};

void runTag(const CommonArguments& common, const TagArguments& arguments, Job& job) {
    if (arguments.edit == PhotoEdit()) {
        throw UsageError("there is nothing to change; give --keyword, --caption, --taken or "
                         "another option from `semblance tag --help`");
    }
    Collection collection(common.folder, common.library, job);
    const auto catalogue = currentCatalogue(collection, job);
    const std::vector<PhotoId> ids = photosAt(arguments.paths, *catalogue);
    std::vector<const Photo*> photos(ids.size());
    std::ranges::transform(ids, photos.begin(), std::bind_front(&Catalogue::find, catalogue));
    collection.editPicks([&](Picks& picks) { arguments.edit.applyTo(picks, photos); });
    const CollectionState after = collection.state();
    if (const Place& place = after.catalogue->find(ids.front())->metadata().place;
        arguments.edit.place && !place.empty()) {
        printMessage("the place is " + place.text());
    }
    if (common.json) {
        Json tagged = Json::array();
        for (const PhotoId photo : ids) {
            tagged.push_back(photoAsJson(*after.catalogue->find(photo), *after.picks));
        }
        printJson({{"photos", tagged}});
    }
}

} // namespace

void addTagCommand(CommandLine& line) {
    auto arguments = std::make_shared<TagArguments>();
    PhotoEdit& edit = arguments->edit;
    CLI::App& app = line.addCommand(
        "tag", "Give photos keywords, a caption, a date, a place or a turn, in the library alone",
        [=](const CommonArguments& common, Job& job) { runTag(common, *arguments, job); });
    app.add_option("PATH", arguments->paths, "The photos, as `photos` lists them")
        ->transform(filePath())
        ->required();
    app.add_option("--keyword", edit.keywords, "Add this keyword")
        ->type_name("WORD")
        ->allow_extra_args(false);
    app.add_option("--remove-keyword", edit.removedKeywords, "Take this keyword away")
        ->type_name("WORD")
        ->allow_extra_args(false);
    app.add_option_function<std::string>(
        "--caption", [&edit](const std::string& text) { edit.caption = text; },
        "An empty one takes the caption away");
    app.add_option_function<std::string>(
           "--taken", [&edit](const std::string& text) { edit.taken = typedCaptureTime(text); },
           "A year, a month or a day, which may have a time: 1984, '2019-07-14 18:30'")
        ->type_name("WHEN");
    app.add_option_function<double>(
           "--shift", [&edit](double hours) { edit.shiftSeconds = std::llround(3600 * hours); },
           "Move their times on, or back if it is negative")
        ->transform(decimalNumber(-1e6, 1e6))
        ->type_name("HOURS");
    app.add_option_function<std::string>(
           "--place", [&edit](const std::string& text) { edit.place = text; },
           "A name such as 'Paris, Texas', or LATITUDE,LONGITUDE. An empty one takes the place "
           "away")
        ->type_name("WHERE");
    app.add_option_function<int>(
           "--turn", [&edit](int degrees) { edit.quarterTurns = degrees / 90; }, "Clockwise")
        ->transform(oneOfNumbers({90, 180, 270, -90}))
        ->type_name("DEGREES");
    app.add_flag("--reset", edit.resets, "Go back to what their files say");
}

} // namespace semblance::cli
