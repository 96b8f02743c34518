#include "app/cli/commands.h"
#include "app/cli/terminal.h"
#include "core/base/error.h"
#include "core/collection/collection.h"

#include <fmt/format.h>

namespace semblance::cli {
namespace {

struct IgnoreArguments {
    std::vector<std::string> added;
    std::vector<std::string> removed;
    bool reset = false;
};

std::vector<std::string> edited(std::vector<std::string> patterns,
                                const IgnoreArguments& arguments) {
    for (const std::string& pattern : arguments.removed) {
        if (std::erase(patterns, pattern) == 0) {
            throw UsageError(fmt::format("'{}' is not in the list", pattern));
        }
    }
    for (const std::string& pattern : arguments.added) {
        if (IgnoreList::fromText(pattern).patterns() != std::vector{pattern}) {
            throw UsageError(fmt::format(
                "'{}' is no pattern; write ? for a line break, or for a space at either end",
                pattern));
        }
        std::erase(patterns, pattern);
        patterns.push_back(pattern);
    }
    return patterns;
}

void runIgnore(const CommonArguments& common, const IgnoreArguments& arguments, Job& job) {
    Collection collection(common.folder, common.library, job);
    const IgnoreList before = collection.ignored();
    const IgnoreList after(edited((arguments.reset ? IgnoreList() : before).patterns(), arguments));
    if (after.patterns() != before.patterns()) {
        collection.setIgnored(after);
    }
    if (common.json) {
        Json result;
        setPaths(result, "ignored", after.patterns());
        printJson(result);
        return;
    }
    for (const std::string& pattern : after.patterns()) {
        printResult(printable(pattern) + '\n');
    }
}

} // namespace

void addIgnoreCommand(CommandLine& line) {
    auto arguments = std::make_shared<IgnoreArguments>();
    CLI::App& app = line.addCommand(
        "ignore", "Show or change which files and folders are passed over",
        [=](const CommonArguments& common, Job& job) { runIgnore(common, *arguments, job); });
    app.add_option("--add", arguments->added, "A name or path, with *, ? and [a-z] as in the shell")
        ->type_name("PATTERN")
        ->allow_extra_args(false);
    app.add_option("--remove", arguments->removed, "A pattern that is in the list")
        ->type_name("PATTERN")
        ->allow_extra_args(false);
    app.add_flag("--reset", arguments->reset, "Start from the default list");
}

} // namespace semblance::cli
