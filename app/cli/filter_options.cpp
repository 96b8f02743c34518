#include "app/cli/filter_options.h"

#include "app/cli/terminal.h"
#include "app/cli/values.h"
#include "core/collection/locations.h"
#include "core/collection/writing_index.h"

#include <fmt/format.h>

#include <charconv>

namespace semblance::cli {
namespace {

TopicId topicOf(const std::string& id) {
    const std::size_t dot = id.find('.');
    const auto number = [&](std::string_view text) {
        int value = -1;
        if (std::from_chars(text.begin(), text.end(), value).ptr != text.end() || value < 0) {
            throw CLI::ValidationError(
                "--topic", fmt::format("'{:.60}' is not a topic's id, such as 12 or 2.12", id));
        }
        return value;
    };
    return dot == std::string::npos
               ? TopicId{0, number(id)}
               : TopicId{number(id.substr(0, dot)) - 1, number(id.substr(dot + 1))};
}

When whenOf(const std::string& text, Today today) {
    const std::vector<When> readings = readDate(text, today);
    if (readings.empty()) {
        throw UsageError(
            fmt::format("--taken: '{:.60}' is not a date such as 2019-07, 'December 25' "
                        "or 'last summer', or two in order with .. between",
                        text));
    }
    if (readings.size() > 1) {
        throw UsageError(fmt::format("--taken: '{:.60}' may be {} or {}; say which", text,
                                     readings[0].inWords(), readings[1].inWords()));
    }
    return readings.front();
}

Surroundings surroundingsOf(const std::vector<double>& numbers) {
    const Surroundings near{{numbers.at(0), numbers.at(1)}, numbers.at(2)};
    if (isOnEarth(near.centre) && near.kilometres >= 0) {
        return near;
    }
    throw CLI::ValidationError(
        "--near",
        "it takes a latitude from -90 to 90, a longitude from -180 to 180, and kilometres");
}

void checkWriting(const CollectionState& collection) {
    if (!collection.writing) {
        throw Error("--says: writing is not turned on for this library; `semblance index FOLDER "
                    "--set writing=on` does that");
    }
    if (const std::ptrdiff_t count = collection.writing->photosToGo(collection); count > 0) {
        printMessage(fmt::format("photos whose words have not been read yet: {}; `semblance index "
                                 "FOLDER` goes on with them",
                                 count));
    }
}

} // namespace

void addFilterOptions(CLI::App& app, FilterArguments& arguments) {
    Filter& filter = arguments.filter;
    app.add_option("--in", filter.subFolder,
                   "Only photos in or below this sub-folder, or this absolute path")
        ->transform(filePath())
        ->type_name("SUBFOLDER");
    app.add_option("--name", filter.name,
                   "Only files with this in their name, or that match it if it has * or ?");
    app.add_option_function<std::vector<std::string>>(
           "--topic",
           [&filter](const std::vector<std::string>& ids) {
               std::ranges::transform(ids, std::back_inserter(filter.topics), topicOf);
           },
           "Only photos that have this topic: 12, or 2.12 in the second layer")
        ->type_name("ID")
        ->allow_extra_args(false);
    app.add_option_function<std::string>(
           "--taken",
           [&arguments](const std::string& text) {
               // A mistake is told before the folder is read.
               whenOf(text, {localNow()});
               arguments.taken = text;
           },
           "Only photos of this time, by their own clock: 2019-07, July, 'last summer'")
        ->type_name("WHEN[..WHEN]");
    app.add_option("--camera", filter.camera.text, "Only photos whose camera has this in its name");
    app.add_option("--lens", filter.lens.text, "Only photos whose lens has this in its name");
    app.add_option("--keyword", filter.keywords, "Only photos with this keyword")
        ->type_name("WORD")
        ->allow_extra_args(false);
    app.add_option("--rating", filter.rating, "Only photos with at least so many stars")
        ->type_name("AT_LEAST")
        ->transform(wholeNumber(0, 5));
    app.add_flag("--favourites", filter.favourites, "Only favourites");
    app.add_option_function<std::vector<double>>(
           "--near",
           [&filter](const std::vector<double>& numbers) { filter.near = surroundingsOf(numbers); },
           "Only photos that were taken so near to this place")
        ->transform(decimalNumber())
        ->type_name("LATITUDE,LONGITUDE,KM")
        ->delimiter(',')
        ->expected(3)
        ->allow_extra_args(false);
    app.add_option("--place", filter.place.text,
                   "Only photos from this district, town, region or country");
    app.add_option("--person", filter.people, "Only photos that show this person")
        ->type_name("NAME")
        ->allow_extra_args(false);
    app.add_flag("--nobody-else", filter.nobodyElse, "Only photos that show no other person")
        ->needs("--person");
    app.add_option("--says", filter.says, "Only photos in which all these words are written");
    app.add_flag("--videos", filter.videos, "Only videos");
    app.add_option("--label", filter.label, "Only photos with this colour label")
        ->type_name("COLOUR");
    app.add_option_function<std::string>(
           "--shape",
           [&filter](const std::string& name) {
               filter.shape =
                   static_cast<Shape>(std::ranges::find(shapeNames, name) - shapeNames.begin());
           },
           "Only photos of this shape")
        ->transform(oneOf(std::vector<std::string>(shapeNames.begin(), shapeNames.end())));
    app.add_option("--album", filter.album, "Only the photos of this album")->type_name("NAME");
}

Filter checkedFilter(const FilterArguments& arguments, const CollectionState& collection) {
    const Catalogue& catalogue = *collection.catalogue;
    Filter filter = arguments.filter;
    if (!arguments.taken.empty()) {
        const When when = whenOf(arguments.taken, catalogue.terms().today());
        filter.taken = when.period;
        filter.days = when.days;
    }
    const auto anyPasses = [&](const Filter& part) {
        return std::ranges::any_of(
            catalogue.photos,
            std::bind_front(&PhotoTest::passes, PhotoTest(part, catalogue, *collection.picks)));
    };
    if (filter.passesAll()) {
        return filter;
    }
    if (!filter.says.empty()) {
        checkWriting(collection);
    }
    const std::string given = filter.subFolder;
    if (!given.empty() && !anyPasses({.subFolder = given})) {
        filter.subFolder = canonicalFolder(catalogue.folders.home() / given);
        if (!anyPasses({.subFolder = filter.subFolder})) {
            printMessage(
                fmt::format("--in {}: the library has no photos in {}", given, filter.subFolder));
            return filter;
        }
    }
    if (!filter.name.empty() && !anyPasses({.subFolder = filter.subFolder, .name = filter.name})) {
        printMessage(fmt::format("--name {}: no photo{} has such a name", filter.name,
                                 given.empty() ? "" : " in " + given));
    } else if (!filter.album.empty() && !collection.picks->albumCalled(filter.album)) {
        printMessage(fmt::format("--album {}: there is no such album", filter.album));
    } else if (!anyPasses(filter)) {
        printMessage("no photo passes the filters");
    }
    return filter;
}

} // namespace semblance::cli
