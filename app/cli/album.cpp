#include "app/cli/commands.h"
#include "app/cli/photo_paths.h"
#include "app/cli/prepare.h"
#include "app/cli/terminal.h"
#include "core/base/translate.h"
#include "core/collection/collection.h"
#include "core/collection/photo_json.h"
#include "core/media/jpeg_copy.h"
#include "core/query/photo_export.h"

#include <fmt/format.h>

namespace semblance::cli {
namespace {

struct AlbumArguments {
    std::optional<std::string> name;
    std::vector<std::string> add;
    std::vector<std::string> remove;
    std::optional<std::string> before;
    std::optional<std::string> rename;
    std::optional<std::string> exportFolder;
    ExportOptions exporting;
    bool erase = false;
};

std::vector<PhotoId> presentIn(std::vector<PhotoId> album, const Catalogue& catalogue) {
    std::erase_if(album, [&](PhotoId photo) { return catalogue.find(photo) == nullptr; });
    return album;
}

void listAlbums(const CommonArguments& common, const CollectionState& collection) {
    Json albums = Json::array();
    std::string text;
    for (const auto& [name, members] : collection.picks->albums) {
        const std::size_t count = presentIn(members, *collection.catalogue).size();
        const std::size_t missing = collection.picks->missingAmong(members).size();
        albums.push_back({{"name", name}, {"photos", count}, {"missing", missing}});
        const std::string remark = missing > 0 ? fmt::format("  ({} missing)", missing) : "";
        text += outputIsTerminal() ? fmt::format("{:7}  {}{}\n", count, printable(name), remark)
                                   : lineOf(name);
    }
    common.json ? printJson({{"albums", albums}}) : printResult(text);
}

void editAlbum(Collection& collection, const std::string& name, const AlbumArguments& arguments) {
    const auto catalogue = collection.catalogue();
    const std::vector<PhotoId> added = photosAt(arguments.add, *catalogue);
    const std::vector<PhotoId> removed =
        photosAt(arguments.remove, *catalogue, collection.state().picks->missing);
    const PhotoId next = arguments.before ? photosAt({*arguments.before}, *catalogue).front() : 0;
    collection.editPicks([&](Picks& picks) {
        if (!added.empty()) {
            picks.addToAlbum(name, added);
        }
        if (next != 0) {
            picks.moveInAlbum(name, added, next);
        }
        picks.removeFromAlbum(name, removed);
        if (arguments.rename) {
            picks.renameAlbum(name, *arguments.rename);
        } else if (arguments.erase) {
            picks.removeAlbum(name);
        }
    });
}

/// Adds the counts to `result`, and returns them in words.
std::string describeExport(const PhotoExport& report, const ExportOptions& options, Json& result) {
    result["copied"] = report.copies.size();
    result["already_there"] = report.alreadyThere;
    if (options.jpegs) {
        result["videos_left_out"] = report.videosLeftOut;
    }
    if (report.videosLeftOut > 0) {
        printMessage(translateCount("{} video(s) (was|were) left out; --jpeg exports only photos",
                                    report.videosLeftOut));
    }
    if (report.others > 0 && (options.numbered || options.jpegs)) {
        printMessage(translateCount("the folder also has {} other photo(s) or video(s), which may "
                                    "be from an earlier export and tell (its|their) position",
                                    report.others));
    }
    return fmt::format("Copied: {}. Already there: {}.\n", report.copies.size(),
                       report.alreadyThere);
}

void addExportOptions(CLI::App& app, ExportOptions& options) {
    app.add_flag("--numbered", options.numbered, "Number the files in the album's order")
        ->needs("--export");
    app.add_flag("--jpeg", options.jpegs,
                 "Make new JPEGs, with their date and caption only; leave videos out")
        ->needs("--export");
    app.add_option("--size", options.longestSide, "Shrink each JPEG's longest side to this")
        ->type_name("PIXELS")
        ->transform(wholeNumber(1, longestJpegSide))
        ->needs("--jpeg");
    app.add_flag("--with-position", options.withPosition, "Let each JPEG tell where it was taken")
        ->needs("--jpeg");
    app.add_flag_callback(
           "--no-sidecars", [&options] { options.sidecars = false; },
           "Copy the originals without sidecars")
        ->needs("--export");
}

void runAlbum(const CommonArguments& common, const AlbumArguments& arguments, Job& job) {
    const auto collection = openBeside(common, {arguments.exportFolder}, job);
    const auto catalogue =
        currentCatalogue(*collection, job, arguments.exportFolder ? Need::Switched : Need::Files);
    if (arguments.name && (!arguments.add.empty() || !arguments.remove.empty() ||
                           arguments.rename || arguments.erase)) {
        editAlbum(*collection, *arguments.name, arguments);
    }
    if (!arguments.name || arguments.erase) {
        listAlbums(common, collection->state());
        return;
    }
    Picks picks = *collection->state().picks;
    const std::string asked = arguments.rename.value_or(*arguments.name);
    const std::string name = picks.albumCalled(asked).value_or(asked);
    const std::vector<PhotoId> photos = presentIn(picks.album(name), *catalogue);
    Json result{{"name", name}, {"photos", Json::array()}, {"missing", Json::array()}};
    std::string text;
    for (const PhotoId photo : photos) {
        result["photos"].push_back(photoAsJson(*catalogue->find(photo), picks));
        text += common.json || arguments.exportFolder
                    ? ""
                    : lineOf(common.folder / catalogue->find(photo)->file.path);
    }
    for (const MissingPhoto* photo : picks.missingAmong(picks.album(name))) {
        result["missing"].push_back(missingAsJson(*photo, *catalogue, picks));
    }
    if (!result["missing"].empty()) {
        printMessage(fmt::format("photos of the album whose files are gone: {}; {} lists them",
                                 result["missing"].size(), commandFor("missing", common)));
    }
    PhotoExport report;
    if (arguments.exportFolder) {
        collection->load();
        report = exportPhotos(photos, name, collection->state(), *arguments.exportFolder, job,
                              arguments.exporting);
        text = describeExport(report, arguments.exporting, result);
    }
    common.json ? printJson(result) : printResult(text);
    reportFailures(report);
}

} // namespace

void addAlbumCommand(CommandLine& line) {
    auto arguments = std::make_shared<AlbumArguments>();
    CLI::App& app = line.addCommand(
        "album", "List the albums, or show, change or export one",
        [=](const CommonArguments& common, Job& job) { runAlbum(common, *arguments, job); });
    CLI::Option* name = app.add_option("NAME", arguments->name, "The album; adding to it makes it");
    app.add_option("--add", arguments->add, "Put this photo in")
        ->transform(filePath())
        ->type_name("PATH")
        ->allow_extra_args(false)
        ->needs(name);
    app.add_option("--before", arguments->before, "Put the added photos before this one")
        ->transform(filePath())
        ->type_name("PATH")
        ->needs("--add");
    app.add_option("--remove", arguments->remove, "Take this photo out")
        ->transform(filePath())
        ->type_name("PATH")
        ->allow_extra_args(false)
        ->needs(name);
    app.add_option("--rename", arguments->rename, "Give it another name")
        ->type_name("NAME")
        ->needs(name);
    app.add_option("--export", arguments->exportFolder, "Copy its photos there, with XMP sidecars")
        ->transform(filePath())
        ->type_name("DIR")
        ->needs(name);
    addExportOptions(app, arguments->exporting);
    app.add_flag("--delete", arguments->erase, "Delete the album, and none of its photos")
        ->needs(name)
        ->excludes("--rename")
        ->excludes("--export");
}

} // namespace semblance::cli
