#include "app/cli/command_line.h"

#include "app/cli/argument_reader.h"
#include "app/cli/commands.h"
#include "app/cli/terminal.h"
#include "app/window.h"
#include "core/base/error.h"
#include "core/collection/locations.h"
#include "core/store/cache_mending.h"

#include <fmt/format.h>

namespace semblance::cli {

namespace {

/// A desktop's "Open with" gives a folder or pictures. A folder that is not there may be offline.
void sortPaths(const std::vector<std::string>& paths, WindowArguments& arguments) {
    for (const std::string& path : paths) {
        if (std::error_code unknown; std::filesystem::is_regular_file(path, unknown)) {
            arguments.pictures.push_back(std::filesystem::absolute(path));
        } else if (paths.size() > 1 && !std::filesystem::exists(path, unknown)) {
            throw UsageError(path + " is no command, folder or picture; see --help");
        } else if (std::exchange(arguments.folder, path)) {
            throw UsageError("the window opens on one folder; `semblance add` joins another to it");
        }
    }
}

/// In single quotes, if a shell would otherwise make something else of it.
std::string shellWord(const std::filesystem::path& path) {
    const std::string word = (path.native().find_first_of("-~") == 0 ? "./" : "") + path.native();
    std::string quoted = "'";
    bool isPlain = true;
    for (const char letter : word) {
        quoted += letter == '\'' ? std::string("'\\''") : std::string(1, letter);
        isPlain = isPlain && (std::isalnum(static_cast<unsigned char>(letter)) != 0 ||
                              std::string_view("/._-").find(letter) != std::string_view::npos);
    }
    return isPlain ? word : quoted + '\'';
}

} // namespace

std::string commandFor(std::string_view name, const CommonArguments& common,
                       std::string_view options) {
    return fmt::format("`semblance {} {}{}{}{}`", name,
                       common.folder.empty() ? "FOLDER" : shellWord(common.folder),
                       options.empty() ? "" : " ", options,
                       common.library ? " --library " + shellWord(*common.library) : "");
}

CommandLine::CommandLine()
    : app_("Semblance learns the visual topics of a photo folder and finds photos by a picture "
           "or by words.\nWithout a command it opens its window.",
           "semblance") {
    app_.add_flag("--version", version_, "Print the version");
    app_.require_subcommand(0, 1);
    auto* folder =
        app_.add_option("FOLDER", windowPaths_,
                        "Open the window on this folder, or search there with these pictures")
            ->transform(filePath());
    addLibraryOption(app_)->needs(folder);
    app_.add_flag("--sample", sample_, "Try the sample photos")->excludes(folder);
    addCommands(*this);
}

CLI::Option* CommandLine::addLibraryOption(CLI::App& app) {
    return app
        .add_option_function<std::string>(
            "--library", [this](const std::string& folder) { common_.library = folder; },
            "Where this folder's library is kept")
        ->type_name("DIR")
        ->transform(filePath());
}

CLI::App& CommandLine::addCommand(const std::string& name, const std::string& purpose,
                                  const Command& command) {
    CLI::App& app = addCommandWithoutFolder(name, purpose, command);
    app.add_option_function<std::string>(
           "FOLDER", [this](const std::string& folder) { common_.folder = folder; },
           "The photo folder")
        ->transform(filePath())
        ->required();
    return app;
}

CLI::App& CommandLine::addCommandWithoutFolder(const std::string& name, const std::string& purpose,
                                               const Command& command) {
    CLI::App& app = *app_.add_subcommand(name, purpose);
    addLibraryOption(app);
    app.add_flag("--json", common_.json, "Print JSON");
    commands_[&app] = command;
    return app;
}

int CommandLine::run(int argc, char** argv) {
    const std::vector<std::string> words(argv + 1, argv + argc);
    ArgumentReader reader(app_, words);
    const bool namesCommand = commands_.contains(&reader.command());
    if (reader.asksForHelp()) {
        printResult(reader.command().help(namesCommand ? app_.get_name() : ""));
        return 0;
    }
    reader.read();
    if (version_) {
        printResult("Semblance " SEMBLANCE_VERSION "\n");
        return 0;
    }
    if (namesCommand) {
        command_ = commands_.at(&reader.command());
        return runCommand();
    }
    if (hasDisplay()) {
        WindowArguments arguments{.library = common_.library, .sample = sample_};
        sortPaths(windowPaths_, arguments);
        return runWindow(arguments, argv[0]);
    }
    if (!sample_) {
        throw UsageError("there is no display for the window, and no command was given; "
                         "see --help, or try --sample");
    }
    common_.folder = samplePhotoFolder();
    command_ = [](const CommonArguments&, Job& job) { runSample(job); };
    return runCommand();
}

/// For damage that a command meets once it has brought the library up to date.
void CommandLine::runMendingTheCache(Job& job) {
    try {
        command_(common_, job);
    } catch (const DamagedCache& damage) {
        printMessage(damage.what());
        mendCache(libraryFolderOf(common_.folder, common_.library), job);
        if (hasPrintedResult()) {
            throw Error("it has been mended; run the command again");
        }
        command_(common_, job);
    }
}

int CommandLine::runCommand() {
    try {
        runInTerminal([this](Job& job) { runMendingTheCache(job); });
    } catch (const DamagedLibrary& error) {
        printMessage(error.what());
        printMessage("it was not overwritten; " + commandFor("index", common_, "--rebuild") +
                     " mends it, and keeps your stars, albums and names");
        return 1;
    }
    return 0;
}

} // namespace semblance::cli
