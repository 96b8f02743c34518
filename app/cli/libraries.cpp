#include "core/collection/libraries.h"
#include "app/cli/commands.h"
#include "app/cli/prepare.h"
#include "app/cli/terminal.h"
#include "core/collection/collection.h"
#include "core/collection/locations.h"
#include "core/store/library_files.h"

#include <fmt/format.h>

namespace semblance::cli {
namespace {

std::string megabytes(std::uintmax_t bytes) {
    return fmt::format("{:.1f} MB", static_cast<double>(bytes) / 1e6);
}

Json toJson(const LibrarySummary& summary) {
    Json entry;
    setPath(entry, "folder", summary.firstFolder().path);
    setPath(entry, "library", summary.library);
    entry["photos"] = summary.photos();
    entry["bytes"] = summary.bytes;
    entry["offline"] = summary.firstFolder().offline;
    entry["folders"] = Json::array();
    for (const auto& [path, photos, offline] : summary.folders) {
        Json& folder = entry["folders"].emplace_back();
        setPath(folder, "folder", path);
        folder["photos"] = photos;
        folder["offline"] = offline;
    }
    if (!summary.problem.empty()) {
        entry["problem"] = summary.problem;
    }
    return entry;
}

std::string toLines(const LibrarySummary& summary) {
    std::string text;
    for (const auto& [path, photos, offline] : summary.folders) {
        text += fmt::format("{:>10}  {:7} photos  {}{}\n",
                            text.empty() ? megabytes(summary.bytes) : "+", photos,
                            printable(path.native()), offline ? " (offline)" : "");
    }
    if (text.empty() || !summary.problem.empty()) {
        text += fmt::format(
            "{:>10}  {}\n", text.empty() ? megabytes(summary.bytes) : "",
            printable(summary.problem.empty() ? summary.library.native() : summary.problem));
    }
    return text;
}

void runLibraries(const CommonArguments& common, Job& /*job*/) {
    Json entries = Json::array();
    std::string text;
    for (const LibrarySummary& summary :
         common.library ? std::vector{summariseLibrary(*common.library)} : listLibraries()) {
        entries.push_back(toJson(summary));
        text += toLines(summary);
    }
    Json forgotten = Json::array();
    for (const ForgottenLibrary& library :
         common.library ? std::vector<ForgottenLibrary>() : forgottenLibraries()) {
        forgotten.emplace_back(toJson(library))["days_left"] = library.left.count();
        text += fmt::format("{:>10}  forgotten       {} (days until it is deleted: {})\n",
                            megabytes(library.bytes),
                            printable(library.firstFolder().path.native()), library.left.count());
    }
    if (common.json) {
        printJson({{"libraries", entries}, {"forgotten", forgotten}});
    } else {
        printResult(text.empty() ? "There are no libraries yet.\n" : text);
    }
}

struct ForgetArguments {
    bool yes = false;
    bool forGood = false;
    bool undo = false;
};

void undoForgetting(const CommonArguments& common, Job& job) {
    const auto kept = forgottenLibrariesOf(canonicalFolder(common.folder));
    if (kept.empty()) {
        throw Error(fmt::format("{} has no forgotten library; `semblance libraries` lists them",
                                common.folder.string()));
    }
    bringBackLibrary(kept.front(), common.folder, common.library, job);
    Collection collection(common.folder, common.library, job);
    indexAndReport(collection, {.need = Need::Library}, common.json, job);
}

void runForget(const CommonArguments& common, const ForgetArguments& arguments, Job& job) {
    if (arguments.undo) {
        undoForgetting(common, job);
        return;
    }
    if (!arguments.forGood) {
        // A refusal comes before the question.
        std::ignore = libraryToForget(common.folder, common.library);
    }
    if (!arguments.yes &&
        !isConfirmed(fmt::format("Forget the library of {}{}, with its stars, albums and names?",
                                 common.folder.string(), arguments.forGood ? " for good" : ""))) {
        throw Error("the library is kept");
    }
    const std::uintmax_t freed =
        forgetLibraryOf(common.folder, common.library,
                        arguments.forGood ? Forgetting::ForGood : Forgetting::Recoverably);
    if (common.json) {
        printJson({{"bytes", freed}});
    } else {
        printResult(fmt::format("Forgot the library and freed {}. The photos are untouched.\n",
                                megabytes(freed)));
    }
    if (!arguments.forGood) {
        printMessage(fmt::format("for {} days, {} brings it back", retiredKeptFor.count(),
                                 commandFor("forget", common, "--undo")));
    }
}

} // namespace

void addLibraryCommands(CommandLine& line) {
    line.addCommandWithoutFolder("libraries", "List the libraries and the disk space they take",
                                 runLibraries);
    auto arguments = std::make_shared<ForgetArguments>();
    CLI::App& app = line.addCommand(
        "forget", "Delete a folder's library; its catalogue is kept for 30 days",
        [=](const CommonArguments& common, Job& job) { runForget(common, *arguments, job); });
    app.add_flag("-y,--yes", arguments->yes, "Do not ask first");
    app.add_flag("--for-good", arguments->forGood, "Keep nothing, even of earlier forgotten ones");
    app.add_flag("--undo", arguments->undo, "Bring the forgotten library back")
        ->excludes("--for-good");
}

} // namespace semblance::cli
