#include "app/cli/commands.h"
#include "app/cli/json_output.h"
#include "app/cli/prepare.h"
#include "app/cli/ranking_options.h"
#include "app/cli/terminal.h"
#include "core/base/error.h"
#include "core/catalog/locations.h"
#include "core/media/jpeg.h"
#include "core/query/filter.h"
#include "core/query/result_export.h"
#include "core/query/stacks.h"

#include <fmt/format.h>

namespace semblance::cli {
namespace {

struct SearchArguments {
    std::vector<std::string> images;
    std::vector<std::string> like;
    std::vector<std::string> unlike;
    /// Empty, or X, Y, W and H.
    std::vector<float> region;
    std::vector<int> moreTopics;
    std::vector<int> lessTopics;
    int top = 20;
    RankingArguments ranking;
    ResultFilter filter;
    bool stack = false;
    std::optional<std::string> exportFile;
    std::optional<std::string> copyFolder;
};

/// A picture that has been read. That comes first, so that a mistyped name fails at once and not
/// after the folder has been indexed.
struct QueryFile {
    std::string name;
    WorkingImage working = loadWorkingImage(name);

    [[nodiscard]] Picture in(const Collection& collection) const {
        const auto photo = photoIn(name, *collection.catalog(), collection.folder());
        if (photo && collection.snapshot()->holds(*photo)) {
            return *photo;
        }
        return std::make_shared<const Image>(decodeJpeg(working.jpeg));
    }
};

std::vector<QueryFile> readQueryFiles(const std::vector<std::string>& names) {
    std::vector<QueryFile> files;
    std::ranges::transform(names, std::back_inserter(files),
                           [](const std::string& name) { return QueryFile{name}; });
    return files;
}

/// The numbers are pixels, or fractions if none is above 1. What sticks out is cut off.
std::optional<Region> regionIn(const QueryFile& file, const std::vector<float>& numbers) {
    if (numbers.empty()) {
        return std::nullopt;
    }
    const Size size = file.working.facts.size;
    const Size unit = std::ranges::max(numbers) <= 1 ? Size{1, 1} : size;
    const float x = numbers[0] / static_cast<float>(unit.width);
    const float y = numbers[1] / static_cast<float>(unit.height);
    const Region region{x, y, std::min(numbers[2] / static_cast<float>(unit.width), 1 - x),
                        std::min(numbers[3] / static_cast<float>(unit.height), 1 - y)};
    if (x >= 0 && y >= 0 && region.width > 0 && region.height > 0) {
        return region;
    }
    throw UsageError(fmt::format("--region {} is no part of {}, which is {} × {} pixels",
                                 fmt::join(numbers, ","), file.name, size.width, size.height));
}

void printMatches(const CommonArguments& common, const std::string& query,
                  const std::vector<Match>& matches, const Catalog& catalog) {
    const bool forPerson = outputIsTerminal();
    Json results = Json::array();
    std::string text = forPerson ? fmt::format("Like {}:\n", printable(query)) : "";
    for (int place = 0; const Match& match : matches) {
        const std::string& path = catalog.find(match.photo)->file.path;
        const bool marked = match.mark != Mark::None;
        if (common.json) {
            setPath(results.emplace_back(), "path", path);
            results.back()["score"] = rounded(match.score);
            if (marked) {
                results.back()["mark"] = nameOf(match.mark);
            }
        } else if (forPerson) {
            text += fmt::format("{:4}  {:.3f}  {}{}\n", ++place, match.score, printable(path),
                                marked ? fmt::format("  ({})", nameOf(match.mark)) : "");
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

std::vector<Match> shownMatches(const Collection& collection, const Query& query,
                                const SearchArguments& arguments, Job& job) {
    const auto snapshot = collection.snapshot();
    const auto catalog = collection.catalog();
    std::vector<Match> matches =
        filtered(resultsOf(*snapshot, *catalog, query, arguments.ranking.checks, job), *catalog,
                 arguments.filter);
    if (arguments.stack) {
        const std::vector<Stack> stacks = stacked(matches, *snapshot, *catalog);
        matches.resize(stacks.size());
        std::ranges::transform(stacks, matches.begin(), &Stack::top);
    }
    matches.resize(std::min<std::size_t>(matches.size(), arguments.top));
    return matches;
}

void takeOut(const std::vector<Match>& matches, const Collection& collection,
             const SearchArguments& arguments, Job& job) {
    const auto catalog = collection.catalog();
    if (arguments.exportFile) {
        exportResults(matches, *catalog, collection.folder(), *arguments.exportFile);
    }
    if (arguments.copyFolder) {
        const CopyReport report =
            copyResults(matches, *catalog, collection.folder(), *arguments.copyFolder, job);
        for (const auto& [path, reason] : report.failed) {
            printMessage(fmt::format("cannot copy {}: {}", path, reason));
        }
        if (!report.failed.empty()) {
            throw Error(fmt::format("{} of the files could not be copied", report.failed.size()));
        }
    }
}

void checkTargets(const CommonArguments& common, const SearchArguments& arguments) {
    for (const auto& target : {arguments.exportFile, arguments.copyFolder}) {
        if (target && arguments.images.size() > 1) {
            throw UsageError("--export and --copy-to take the results of one IMAGE");
        }
        if (target) {
            checkOutsidePhotoFolder(*target, canonicalFolder(common.folder));
        }
    }
}

/// All that the queries have in common.
Query sharedQuery(const SearchArguments& arguments, const std::vector<QueryFile>& like,
                  const std::vector<QueryFile>& unlike, const Collection& collection) {
    Query query = arguments.ranking.query;
    for (const QueryFile& file : like) {
        query.like.push_back({file.in(collection)});
    }
    for (const QueryFile& file : unlike) {
        query.unlike.push_back({file.in(collection)});
    }
    for (const bool more : {true, false}) {
        for (const int topic : more ? arguments.moreTopics : arguments.lessTopics) {
            query.pushes.push_back({{.layer = 0, .index = topic}, more});
        }
    }
    return query;
}

void runSearch(const CommonArguments& common, const SearchArguments& arguments, Job& job) {
    checkTargets(common, arguments);
    Collection collection(common.folder, common.library);
    const std::vector<QueryFile> like = readQueryFiles(arguments.like);
    const std::vector<QueryFile> unlike = readQueryFiles(arguments.unlike);
    std::optional<Query> shared;
    std::size_t answered = 0;
    for (const std::string& name : arguments.images) {
        job.checkpoint();
        std::optional<QueryFile> file;
        try {
            file = QueryFile{name};
        } catch (const Error& error) {
            if (arguments.images.size() == 1) {
                throw;
            }
            printMessage(error.what());
            continue;
        }
        const std::optional<Region> region = regionIn(*file, arguments.region);
        if (answered++ == 0 && currentSnapshot(collection, job)) {
            shared = sharedQuery(arguments, like, unlike, collection);
        }
        std::vector<Match> matches;
        if (shared) {
            Query query = *shared;
            query.like.insert(query.like.begin(), {file->in(collection), region});
            matches = shownMatches(collection, query, arguments, job);
        }
        printMatches(common, name, matches, *collection.catalog());
        takeOut(matches, collection, arguments, job);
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
    const auto addRepeated = [&app](const char* name, auto& values, const char* type,
                                    const char* help) {
        app.add_option(name, values, help)->type_name(type)->allow_extra_args(false);
    };
    app.add_option("IMAGE", arguments->images, "Each is a query of its own")->required();
    app.add_option("--top", arguments->top, "How many results")
        ->check(CLI::Range(1, std::numeric_limits<int>::max()).description("N"))
        ->capture_default_str();
    addRankingOptions(app, arguments->ranking);
    addRepeated("--like", arguments->like, "IMAGE", "More like this picture too");
    addRepeated("--unlike", arguments->unlike, "IMAGE", "Less like this picture");
    app.add_option("--region", arguments->region,
                   "Search for this part of IMAGE, in pixels or in fractions of its sides")
        ->type_name("X,Y,W,H")
        ->delimiter(',')
        ->expected(4)
        ->allow_extra_args(false);
    addRepeated("--more-topic", arguments->moreTopics, "ID", "More of this first-layer topic");
    addRepeated("--less-topic", arguments->lessTopics, "ID", "Less of this first-layer topic");
    app.add_option("--in", arguments->filter.subFolder, "Only photos in or below this sub-folder")
        ->type_name("SUBFOLDER");
    app.add_option("--name", arguments->filter.name,
                   "Only files with this in their name, or that match it if it has * or ?");
    app.add_flag("--stack", arguments->stack, "Only the best of each set of copies and each burst");
    app.add_option("--export", arguments->exportFile, "Also write the results as CSV or JSON")
        ->type_name("FILE.csv|FILE.json");
    app.add_option("--copy-to", arguments->copyFolder, "Copy the results there, numbered by rank")
        ->type_name("DIR");
}

} // namespace semblance::cli
