#include "app/cli/commands.h"
#include "app/cli/filter_options.h"
#include "app/cli/prepare.h"
#include "app/cli/ranking_options.h"
#include "app/cli/terminal.h"
#include "core/base/error.h"
#include "core/query/examples.h"
#include "core/query/pipeline.h"
#include "core/query/result_export.h"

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
    /// Without pictures and pushes.
    Query query;
    std::optional<std::string> exportFile;
    std::optional<std::string> copyFolder;
};

std::vector<Example> examplesFrom(const std::vector<std::string>& files) {
    std::vector<Example> examples;
    std::ranges::transform(files, std::back_inserter(examples), exampleFromFile);
    return examples;
}

/// The numbers are pixels, or fractions if none is above 1. What sticks out is cut off.
std::optional<Region> regionIn(const SourceFile& file, const std::vector<float>& numbers) {
    if (numbers.empty()) {
        return std::nullopt;
    }
    const Size size = file.size;
    const Size unit = std::ranges::max(numbers) <= 1 ? Size{1, 1} : size;
    const float x = numbers[0] / static_cast<float>(unit.width);
    const float y = numbers[1] / static_cast<float>(unit.height);
    const Region region{x, y, std::min(numbers[2] / static_cast<float>(unit.width), 1 - x),
                        std::min(numbers[3] / static_cast<float>(unit.height), 1 - y)};
    if (x >= 0 && y >= 0 && region.width > 0 && region.height > 0) {
        return region;
    }
    throw UsageError(fmt::format("--region {} is no part of {}, which is {} × {} pixels",
                                 fmt::join(numbers, ","), file.path.string(), size.width,
                                 size.height));
}

void printMatches(const CommonArguments& common, const std::string& query, const Results& found) {
    const bool forPerson = outputIsTerminal();
    Json results = Json::array();
    std::string text = forPerson ? fmt::format("Like {}:\n", printable(query)) : "";
    for (int place = 0; const Match& match : found.matches) {
        const std::string& path = found.catalog->find(match.photo)->file.path;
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

void takeOut(const Results& results, const SearchArguments& arguments, Job& job) {
    if (arguments.exportFile) {
        exportResults(results.matches, *results.catalog, *arguments.exportFile);
    }
    if (arguments.copyFolder) {
        const CopyReport report =
            copyResults(results.matches, *results.catalog, *arguments.copyFolder, job);
        for (const auto& [path, reason] : report.failed) {
            printMessage(fmt::format("cannot copy {}: {}", path, reason));
        }
        if (!report.failed.empty()) {
            throw Error(fmt::format("{} of the files could not be copied", report.failed.size()));
        }
    }
}

/// All that the queries have in common.
Query sharedQuery(const SearchArguments& arguments) {
    Query query = arguments.query;
    query.like = examplesFrom(arguments.like);
    query.unlike = examplesFrom(arguments.unlike);
    for (const bool more : {true, false}) {
        for (const int topic : more ? arguments.moreTopics : arguments.lessTopics) {
            query.pushes.push_back({{.layer = 0, .index = topic}, more});
        }
    }
    return query;
}

void runSearch(const CommonArguments& common, const SearchArguments& arguments, Job& job) {
    if ((arguments.exportFile || arguments.copyFolder) && arguments.images.size() > 1) {
        throw UsageError("--export and --copy-to take the results of one IMAGE");
    }
    const auto collection = openBeside(common, {arguments.exportFile, arguments.copyFolder}, job);
    // Pictures are read first, so that a mistyped name fails before the folder is indexed.
    Query shared = sharedQuery(arguments);

    std::size_t answered = 0;
    for (const std::string& name : arguments.images) {
        job.checkpoint();
        Example example;
        try {
            example = exampleFromFile(name);
        } catch (const Error& error) {
            if (arguments.images.size() == 1) {
                throw;
            }
            printMessage(error.what());
            continue;
        }
        example.region = regionIn(example.source.value_or(SourceFile()), arguments.region);
        if (answered++ == 0) {
            currentSnapshot(*collection, job);
            shared.filter = checkedFilter(shared.filter, *collection->catalog());
        }

        Query query = shared;
        query.like.insert(query.like.begin(), std::move(example));
        const Results results = answer(query, collection->state(), job, {.top = arguments.top});
        printMatches(common, name, results);
        takeOut(results, arguments, job);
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
    addRankingOptions(app, arguments->query);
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
    addFilterOptions(app, arguments->query.filter);
    app.add_flag("--stack", arguments->query.stack,
                 "Only the best of each set of copies and each burst");
    app.add_option("--export", arguments->exportFile, "Also write the results as CSV or JSON")
        ->type_name("FILE.csv|FILE.json");
    app.add_option("--copy-to", arguments->copyFolder, "Copy the results there, numbered by rank")
        ->type_name("DIR");
}

} // namespace semblance::cli
