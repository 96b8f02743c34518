#include "core/query/duplicates.h"
#include "app/cli/commands.h"
#include "app/cli/prepare.h"
#include "app/cli/terminal.h"

#include <fmt/core.h>

namespace semblance::cli {
namespace {

Json groupsAsJson(const std::vector<PhotoGroup>& groups, const Catalog& catalog) {
    Json output{{"groups", Json::array()}, {"details", Json::array()}};
    for (const PhotoGroup& group : groups) {
        Json paths = Json::array();
        Json details = Json::array();
        for (const PhotoId id : group) {
            const Photo& photo = *catalog.find(id);
            paths.push_back(photo.file.path);
            Json& detail = details.emplace_back();
            setPath(detail, "path", photo.file.path);
            detail["width"] = photo.facts.size.width;
            detail["height"] = photo.facts.size.height;
            detail["bytes"] = photo.file.bytes;
        }
        output["groups"].push_back(std::move(paths));
        output["details"].push_back(std::move(details));
    }
    return output;
}

std::string groupsAsText(const std::vector<PhotoGroup>& groups, const Catalog& catalog,
                         const std::filesystem::path& folder) {
    const bool forPerson = outputIsTerminal();
    std::string text;
    for (const PhotoGroup& group : groups) {
        text += text.empty() ? "" : "\n";
        for (const PhotoId id : group) {
            const auto& [key, file, facts, fileHash] = *catalog.find(id);
            text += forPerson ? fmt::format("{:6} × {:<6}{:8} kB  {}\n", facts.size.width,
                                            facts.size.height, (file.bytes + 999) / 1000,
                                            printable(file.path))
                              : (folder / file.path).string() + '\n';
        }
    }
    return text;
}

void runDuplicates(const CommonArguments& common, Job& job) {
    Collection collection(common.folder, common.library, job);
    const auto snapshot = currentSnapshot(collection, job);
    const auto catalog = collection.catalog();
    const std::vector<PhotoGroup> groups =
        snapshot ? findDuplicates(*snapshot, *catalog, job) : std::vector<PhotoGroup>();
    if (common.json) {
        printJson(groupsAsJson(groups, *catalog));
    } else if (groups.empty()) {
        printMessage("no photo has a copy");
    } else {
        printResult(groupsAsText(groups, *catalog, common.folder));
    }
}

} // namespace

void addDuplicatesCommand(CommandLine& line) {
    line.addCommand("duplicates", "List the photos that are copies of each other", runDuplicates);
}

} // namespace semblance::cli
