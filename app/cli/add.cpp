#include "app/cli/commands.h"
#include "app/cli/prepare.h"
#include "app/cli/terminal.h"
#include "core/collection/collection.h"
#include "core/collection/membership.h"

#include <fmt/format.h>

namespace semblance::cli {
namespace {

struct AddArguments {
    std::string other;
    std::optional<std::string> source;
    std::optional<std::string> former;
};

void runAdd(const CommonArguments& common, const AddArguments& arguments, Job& job) {
    Collection collection(common.folder, common.library, job);
    if (arguments.former) {
        moveFolder(collection, *arguments.former, arguments.other, job);
    } else {
        addFolder(collection, arguments.other, arguments.source, job);
    }
    printMessage(
        fmt::format("{} is in the library of {}", arguments.other, common.folder.string()));
    indexAndReport(collection, {.need = Need::Library}, common.json, job);
}

} // namespace

void addAddCommand(CommandLine& line) {
    auto arguments = std::make_shared<AddArguments>();
    CLI::App& app = line.addCommand(
        "add", "Let another folder join this folder's library",
        [=](const CommonArguments& common, Job& job) { runAdd(common, *arguments, job); });
    app.add_option("OTHER", arguments->other, "The folder that joins")
        ->transform(filePath())
        ->required();
    CLI::Option* source = app.add_option("--from", arguments->source,
                                         "OTHER's own library, if that is not in the default place")
                              ->transform(filePath())
                              ->type_name("DIR");
    app.add_option("--was", arguments->former,
                   "The library's folder whose photos have moved to OTHER")
        ->transform(filePath())
        ->type_name("OLD")
        ->excludes(source);
}

} // namespace semblance::cli
