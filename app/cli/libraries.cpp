#include "core/catalog/libraries.h"
#include "app/cli/commands.h"
#include "app/cli/json_output.h"
#include "app/cli/terminal.h"
#include "core/catalog/locations.h"

#include <fmt/core.h>

namespace semblance::cli {
namespace {

std::string megabytes(std::uintmax_t bytes) {
    return fmt::format("{:.1f} MB", static_cast<double>(bytes) / 1e6);
}

Json toJson(const LibrarySummary& summary) {
    Json entry;
    setPath(entry, "folder", summary.photoFolder);
    setPath(entry, "library", summary.library);
    entry["photos"] = summary.photos;
    entry["bytes"] = summary.bytes;
    entry["offline"] = summary.offline;
    if (!summary.problem.empty()) {
        entry["problem"] = summary.problem;
    }
    return entry;
}

std::string toLine(const LibrarySummary& summary) {
    std::string what = summary.photoFolder.native() + (summary.offline ? " (offline)" : "");
    if (summary.photoFolder.empty()) {
        what = summary.problem.empty() ? summary.library.native() : summary.problem;
    }
    return fmt::format("{:>10}  {:7} photos  {}\n", megabytes(summary.bytes), summary.photos,
                       printable(what));
}

void runLibraries(const CommonArguments& common, Job& /*job*/) {
    Json entries = Json::array();
    std::string text;
    for (const LibrarySummary& summary :
         common.library ? std::vector{summariseLibrary(*common.library)} : listLibraries()) {
        entries.push_back(toJson(summary));
        text += toLine(summary);
    }
    if (common.json) {
        printJson({{"libraries", entries}});
    } else {
        printResult(text.empty() ? "There are no libraries yet.\n" : text);
    }
}

void runForget(const CommonArguments& common, Job& /*job*/) {
    const std::uintmax_t freed = forgetLibrary(libraryFolderOf(common.folder, common.library));
    if (common.json) {
        printJson({{"bytes", freed}});
    } else {
        printResult(fmt::format("Forgot the library and freed {}. The photos are untouched.\n",
                                megabytes(freed)));
    }
}

} // namespace

void addLibraryCommands(CommandLine& line) {
    line.addCommandWithoutFolder("libraries", "List the libraries and the disk space they take",
                                 runLibraries);
    line.addCommand("forget", "Delete a folder's library, with its topic names and runs",
                    runForget);
}

} // namespace semblance::cli
