#include "core/query/duplicates/duplicates.h"
#include "app/cli/commands.h"
#include "app/cli/prepare.h"
#include "app/cli/terminal.h"
#include "core/collection/collection.h"
#include "core/collection/locations.h"

#include <fmt/format.h>

namespace semblance::cli {

namespace {

struct DuplicatesArguments {
    std::optional<std::string> prefer;
    bool print0 = false;
};

Json duplicatesAsJson(const Duplicates& found) {
    const Catalogue& catalogue = *found.catalogue;
    Json output{{"groups", Json::array()},
                {"details", Json::array()},
                {"series", Json::array()},
                {"spare_bytes", found.spareBytes()}};
    for (const DuplicateGroup& group : found.groups) {
        Json paths = Json::array();
        Json details = Json::array();
        const auto add = [&](PhotoId id) -> Json& {
            const Photo& photo = *catalogue.find(id);
            paths.push_back(photo.file.path);
            Json& detail = details.emplace_back();
            setPath(detail, "path", photo.file.path);
            detail.update({{"width", photo.facts.size.width},
                           {"height", photo.facts.size.height},
                           {"bytes", photo.file.bytes}});
            return detail;
        };
        add(group.kept)["keep"] = group.copies.front().reason.brief;
        for (const Duplicate& copy : group.copies) {
            // Every other relation says that the file may go.
            const Relation relation = copy.isSpare() ? copy.relation : Relation::Edited;
            add(copy.photo)
                .update({{"relation", relationNames.at(static_cast<std::size_t>(relation))},
                         {"spare", copy.isSpare()},
                         {"only_here", copy.onlyHere.names()},
                         {"description", copy.inWords()},
                         {"frees", copy.bytes}});
        }
        output["groups"].push_back(std::move(paths));
        output["details"].push_back(std::move(details));
    }
    Json series = Json::array();
    for (const std::vector<PhotoId>& shots : found.series) {
        Json& paths = series.emplace_back();
        for (const PhotoId photo : shots) {
            paths.push_back(catalogue.find(photo)->file.path);
        }
    }
    setPaths(output, "series", series);
    return output;
}

std::string groupsAsText(const Duplicates& found, const std::filesystem::path& folder) {
    const auto entryOf = [&, forPerson = outputIsTerminal()](PhotoId id,
                                                             const std::string& remark) {
        const Photo& photo = *found.catalogue->find(id);
        return forPerson ? fmt::format("{:6} × {:<6}{:8} kB  {}  ({})\n", photo.facts.size.width,
                                       photo.facts.size.height, (photo.file.bytes + 999) / 1000,
                                       printable(photo.file.path), printable(remark))
                         : lineOf(folder / photo.file.path);
    };
    std::string text;
    for (const DuplicateGroup& group : found.groups) {
        text += (text.empty() ? "" : "\n") +
                entryOf(group.kept, fmt::format("keep: {}", group.copies.front().reason.brief));
        for (const Duplicate& copy : group.copies) {
            text += entryOf(copy.photo, copy.inWords());
        }
    }
    return text;
}

std::string spareFilesOf(const Duplicates& found) {
    std::string files;
    for (const DuplicateGroup& group : found.groups) {
        for (const Duplicate& copy : group.copies) {
            if (copy.isSpare()) {
                const std::string file =
                    found.catalogue->fileOf(*found.catalogue->find(copy.photo));
                files += outputIsTerminal() ? lineOf(file) : file + '\0';
            }
        }
    }
    return files;
}

void runDuplicates(const CommonArguments& common, const DuplicatesArguments& arguments, Job& job) {
    Collection collection(common.folder, common.library, job);
    if (std::ssize(currentCatalogue(collection, job)->photos) > collection.mostResident()) {
        std::ignore = currentSnapshot(collection, job);
    }
    DuplicateOptions options{.readsFilesAgain = true};
    if (arguments.prefer) {
        options.preferredFolder = canonicalFolder(collection.folder() / *arguments.prefer);
        if (std::error_code unknown;
            !std::filesystem::is_directory(*options.preferredFolder, unknown)) {
            throw UsageError(
                fmt::format("--prefer {}: there is no such folder", *arguments.prefer));
        }
    }
    const Duplicates found = findDuplicates(collection.state(), job, options);
    if (common.json) {
        printJson(duplicatesAsJson(found));
    } else if (found.groups.empty()) {
        printMessage("no photo has a copy");
    } else {
        printResult(arguments.print0 ? spareFilesOf(found) : groupsAsText(found, common.folder));
    }
}

} // namespace

void addDuplicatesCommand(CommandLine& line) {
    auto arguments = std::make_shared<DuplicatesArguments>();
    CLI::App& app = line.addCommand(
        "duplicates", "List the photos that are copies of each other",
        [=](const CommonArguments& common, Job& job) { runDuplicates(common, *arguments, job); });
    app.add_option("--prefer", arguments->prefer,
                   "Of files that are as good, keep the one in this folder")
        ->transform(filePath())
        ->type_name("SUBFOLDER");
    app.add_flag("-0,--print0", arguments->print0,
                 "For `xargs -0`: only the spare files, which hold nothing that is not kept")
        ->excludes("--json");
}

} // namespace semblance::cli
