#include "app/cli/commands.h"
#include "app/cli/json_output.h"
#include "app/cli/prepare.h"
#include "app/cli/shared_options.h"
#include "app/cli/terminal.h"
#include "core/base/error.h"
#include "core/image/jpeg.h"
#include "core/search/ranking.h"

#include <fmt/core.h>

namespace semblance::cli {
namespace {

struct SearchArguments {
    std::vector<std::string> images;
    int top = 20;
    Mode mode = defaultMode;
};

void printMatches(const CommonArguments& common, const std::string& query,
                  const std::vector<Match>& matches, const Catalog& catalog) {
    const bool forPerson = outputIsTerminal();
    Json results = Json::array();
    std::string text = forPerson ? fmt::format("Like {}:\n", printable(query)) : "";
    for (int place = 0; const Match& match : matches) {
        const std::string& path = catalog.find(match.photo)->file.path;
        if (common.json) {
            setPath(results.emplace_back(), "path", path);
            results.back()["score"] = rounded(match.score);
        } else if (forPerson) {
            text += fmt::format("{:4}  {:.3f}  {}\n", ++place, match.score, printable(path));
        } else {
            text += (common.folder / path).string() + '\n';
        }
    }
    if (common.json) {
        Json line;
        setPath(line, "query", query);
        line["results"] = std::move(results);
        printJson(line);
    } else {
        printResult(text);
    }
}

void runSearch(const CommonArguments& common, const SearchArguments& arguments, Job& job) {
    Collection collection(common.folder, common.library);
    std::shared_ptr<const Snapshot> snapshot;
    std::size_t answered = 0;
    for (const std::string& query : arguments.images) {
        job.checkpoint();
        Image image;
        try {
            image = decodeJpeg(loadWorkingImage(query).jpeg);
        } catch (const Error& error) {
            if (arguments.images.size() == 1) {
                throw;
            }
            printMessage(error.what());
            continue;
        }
        // A mistyped query should fail at once, not after the folder has been indexed.
        if (answered++ == 0) {
            snapshot = currentSnapshot(collection, job);
        }
        const std::vector<Match> matches =
            snapshot ? rank(snapshot->vectors, snapshot->see(std::move(image)).signature,
                            arguments.mode, arguments.top)
                     : std::vector<Match>();
        printMatches(common, query, matches, *collection.catalog());
    }
    if (answered < arguments.images.size()) {
        throw Error(fmt::format("{} of the {} queries could not be read",
                                arguments.images.size() - answered, arguments.images.size()));
    }
}

} // namespace

void addSearchCommand(CommandLine& line) {
    auto arguments = std::make_shared<SearchArguments>();
    CLI::App& app = line.addCommand(
        "search", "Rank the photos against each picture",
        [=](const CommonArguments& common, Job& job) { runSearch(common, *arguments, job); });
    app.add_option("IMAGE", arguments->images, "Each is a query of its own")->required();
    app.add_option("--top", arguments->top, "How many results")
        ->check(CLI::Range(1, std::numeric_limits<int>::max()).description("N"))
        ->capture_default_str();
    addModeOption(app, arguments->mode);
}

} // namespace semblance::cli
