#include "app/cli/command_line.h"

#include "app/cli/commands.h"
#include "app/cli/terminal.h"
#include "app/window.h"
#include "core/base/error.h"

namespace semblance::cli {

CommandLine::CommandLine()
    : app_("Semblance learns the visual topics of a photo folder and finds photos like the one you "
           "give it.\nWithout a command it opens its window.",
           "semblance") {
    app_.set_version_flag("--version", "Semblance " SEMBLANCE_VERSION);
    app_.require_subcommand(0, 1);
    auto* folder = app_.add_option("FOLDER", windowFolder_, "Open the window on this folder");
    addLibraryOption(app_)->needs(folder);
    app_.add_flag("--sample", sample_, "Try the sample photos")->excludes(folder);
    addCommands(*this);
}

CLI::Option* CommandLine::addLibraryOption(CLI::App& app) {
    return app
        .add_option_function<std::string>(
            "--library", [this](const std::string& folder) { common_.library = folder; },
            "Where this folder's library is kept")
        ->type_name("DIR");
}

CLI::App& CommandLine::addCommand(const std::string& name, const std::string& purpose,
                                  const Command& command) {
    CLI::App& app = addCommandWithoutFolder(name, purpose, command);
    app.add_option_function<std::string>(
           "FOLDER", [this](const std::string& folder) { common_.folder = folder; },
           "The photo folder")
        ->required();
    return app;
}

CLI::App& CommandLine::addCommandWithoutFolder(const std::string& name, const std::string& purpose,
                                               const Command& command) {
    CLI::App& app = *app_.add_subcommand(name, purpose);
    addLibraryOption(app);
    app.add_flag("--json", common_.json, "Print JSON");
    app.callback([this, command] { command_ = command; });
    return app;
}

int CommandLine::run(int argc, char** argv) {
    try {
        app_.parse(argc, argv);
    } catch (const CLI::Success& request) {
        return app_.exit(request);
    } catch (const CLI::ParseError& error) {
        throw UsageError(std::string(error.what()) + "; see --help");
    }
    if (command_ && (windowFolder_ || sample_)) {
        throw UsageError("the command comes first, and then its folder; see --help");
    }
    if (command_) {
        runInTerminal([this](Job& job) { command_(common_, job); });
    } else if (hasDisplay()) {
        return runWindow({windowFolder_, common_.library, sample_}, argv[0]);
    } else if (sample_) {
        runInTerminal(runSample);
    } else {
        throw UsageError("there is no display for the window, and no command was given; "
                         "see --help, or try --sample");
    }
    return 0;
}

} // namespace semblance::cli
