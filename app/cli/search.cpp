#include "app/cli/commands.h"
#include "app/cli/filter_options.h"
#include "app/cli/match_output.h"
#include "app/cli/photo_paths.h"
#include "app/cli/prepare.h"
#include "app/cli/ranking_options.h"
#include "app/cli/terminal.h"
#include "core/base/error.h"
#include "core/collection/collection.h"
#include "core/indexing/analysis.h"
#include "core/query/examples.h"
#include "core/query/pipeline.h"
#include "core/query/result_export.h"
#include "core/search/embedding_index.h"
#include "core/store/library.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace semblance::cli {
namespace {

struct SearchArguments {
    std::vector<std::string> images;
    std::vector<std::string> sketches;
    std::vector<std::string> texts;
    std::optional<std::string> likeAlbum;
    std::vector<std::string> like;
    std::vector<std::string> unlike;
    /// Empty, or X, Y, W and H.
    std::vector<float> region;
    std::vector<int> moreTopics;
    std::vector<int> lessTopics;
    int top = 20;
    /// Without pictures, text, pushes and filter.
    Query query;
    FilterArguments filters;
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

void takeOut(const Results& results, const SearchArguments& arguments, Job& job) {
    if (arguments.exportFile) {
        exportResults(results.matches, *results.catalogue, *arguments.exportFile);
    }
    if (arguments.copyFolder) {
        reportFailures(
            copyResults(results.matches, *results.catalogue, *arguments.copyFolder, job));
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

void checkQueries(const SearchArguments& arguments) {
    const std::size_t pictures =
        arguments.images.size() + arguments.sketches.size() + (arguments.likeAlbum ? 1 : 0);
    const std::size_t queries = pictures == 0 ? arguments.texts.size() : pictures;
    if (queries == 0) {
        throw UsageError("there is nothing to search for; give an IMAGE, --text or --sketch");
    }
    if ((arguments.exportFile || arguments.copyFolder) && queries > 1) {
        throw UsageError(
            "--export and --copy-to take the results of one IMAGE, --text or --sketch");
    }
    if (arguments.images.empty() && !arguments.region.empty()) {
        throw UsageError("--region needs an IMAGE");
    }
    for (const std::string& text : arguments.texts) {
        if (const Phrase phrase = Phrase::of(text);
            !phrase.saysAnything() && phrase.namePattern.empty()) {
            throw UsageError(fmt::format("--text '{:.60}' has no words", text));
        }
    }
}

/// While recognition is on its way to a library's first model, a text does not wait for another.
Need needOf(const SearchArguments& arguments, const Collection& collection) {
    const bool isTextAlone = arguments.images.empty() && arguments.sketches.empty() &&
                             !arguments.likeAlbum && arguments.like.empty() &&
                             arguments.unlike.empty() && arguments.moreTopics.empty() &&
                             arguments.lessTopics.empty() &&
                             arguments.filters.filter.topics.empty() && !arguments.query.stack;
    return isTextAlone && collection.goal() &&
                   !collection.library()->models().holderOf(Role::Current)
               ? Need::Files
               : Need::Search;
}

void completeColourLayouts(const Collection& collection, Job& job) try {
    analyse(*collection.library(), {&colourLayoutAnalyser}, collection.catalogue()->keys(), job);
} catch (const UnwritableLibrary& error) {
    printMessage(fmt::format("{}; some photos cannot be found by a sketch yet", error.what()));
}

/// Brings the library up to date, and loads what the queries need of it.
AnswerOptions readied(Collection& collection, const SearchArguments& arguments, Job& job) {
    AnswerOptions options{.top = arguments.top};
    const auto snapshot = currentSnapshot(collection, job, needOf(arguments, collection));
    if (!arguments.sketches.empty()) {
        completeColourLayouts(collection, job);
    }
    if (snapshot && (arguments.query.findsNames || !arguments.filters.filter.topics.empty())) {
        options.topicNames =
            std::make_shared<TopicNames>(TopicNames::load(*collection.library(), *snapshot));
    }
    if (collection.catalogue()->photos.empty() || arguments.texts.empty()) {
        return options;
    }
    collection.loadEmbeddings();
    if (const auto loaded = collection.state().embeddings;
        !arguments.query.findsNames || (loaded && loaded->size() > 0)) {
        requireEmbeddings(collection);
    }
    return options;
}

void runSearch(const CommonArguments& common, const SearchArguments& arguments, Job& job) {
    checkQueries(arguments);
    const auto collection = openBeside(common, {arguments.exportFile, arguments.copyFolder}, job);
    // Pictures are read first, so that a mistyped name fails before the folder is indexed.
    Query shared = sharedQuery(arguments);
    std::optional<AnswerOptions> options;
    const auto ask = [&](const std::string& name, std::optional<Example> picture,
                         const std::string& text, std::shared_ptr<const Image> sketch = nullptr) {
        Query query = shared;
        query.text = text;
        query.sketch = std::move(sketch);
        if (picture) {
            query.like.insert(query.like.begin(), std::move(*picture));
        }
        const Results results = collection->library()->withSoundCache(job, [&] {
            // After a mend the library has to be brought up to date again.
            const AnswerOptions ready =
                options ? *std::exchange(options, {}) : readied(*collection, arguments, job);
            query.filter = checkedFilter(arguments.filters, collection->state());
            Results answered = answer(query, collection->state(), job, ready);
            options = ready;
            return answered;
        });
        printMatches(common, name, results);
        takeOut(results, arguments, job);
    };

    if (arguments.likeAlbum) {
        const auto catalogue = currentCatalogue(*collection, job);
        std::vector<Example> members = examplesAmong(
            Picks(*collection->state().picks).album(*arguments.likeAlbum), *catalogue);
        if (members.empty()) {
            throw Error(fmt::format("the album '{}' has no photos", *arguments.likeAlbum));
        }
        shared.like.insert(shared.like.begin(), members.begin(), members.end());
        ask(*arguments.likeAlbum, std::nullopt, joinedPhrases(arguments.texts));
        return;
    }
    for (const std::string& name : arguments.sketches) {
        ask(name, std::nullopt, joinedPhrases(arguments.texts), sketchFromFile(name));
    }
    for (const std::string& text : arguments.images.empty() && arguments.sketches.empty()
                                       ? arguments.texts
                                       : std::vector<std::string>()) {
        ask(text, std::nullopt, text);
    }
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
        ask(name, std::move(example), joinedPhrases(arguments.texts));
        ++answered;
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
        "search", "Rank the photos against each picture, text or sketch",
        [=](const CommonArguments& common, Job& job) { runSearch(common, *arguments, job); });
    const auto addRepeated = [&app](const char* name, auto& values, const char* type,
                                    const char* help) {
        return app.add_option(name, values, help)->type_name(type)->allow_extra_args(false);
    };
    app.add_option("IMAGE", arguments->images, "Each is a query of its own")->transform(filePath());
    addRepeated("--text", arguments->texts, "TEXT",
                "What the photos show, such as 'boats at sunset without people'. Each is a query "
                "of its own, or steers each IMAGE");
    app.add_flag("--names", arguments->query.findsNames,
                 "Places, dates, people, keywords and albums in TEXT are filters, and it also "
                 "finds names, as in the window")
        ->needs("--text");
    app.add_option("--top", arguments->top, "How many results")
        ->type_name("N")
        ->transform(wholeNumber(1))
        ->capture_default_str();
    addRankingOptions(app, arguments->query);
    addRepeated("--like", arguments->like, "IMAGE", "More like this picture too")
        ->transform(filePath());
    addRepeated("--unlike", arguments->unlike, "IMAGE", "Less like this picture")
        ->transform(filePath());
    addRepeated("--sketch", arguments->sketches, "IMAGE",
                "A few coloured strokes on white or on transparency. Each is a query of its own")
        ->transform(filePath());
    app.get_option("--sketch")->excludes("--like")->excludes("--unlike");
    app.add_option("--like-album", arguments->likeAlbum,
                   "Search with an album's photos, as one query")
        ->type_name("NAME")
        ->excludes("IMAGE")
        ->excludes("--sketch");
    app.add_option("--region", arguments->region,
                   "Search for this part of IMAGE, in pixels or in fractions of its sides")
        ->transform(decimalNumber())
        ->type_name("X,Y,W,H")
        ->delimiter(',')
        ->expected(4)
        ->allow_extra_args(false);
    addRepeated("--more-topic", arguments->moreTopics, "ID", "More of this first-layer topic")
        ->transform(wholeNumber(0));
    addRepeated("--less-topic", arguments->lessTopics, "ID", "Less of this first-layer topic")
        ->transform(wholeNumber(0));
    addFilterOptions(app, arguments->filters);
    app.add_flag("--stack", arguments->query.stack,
                 "Only the best of each set of copies and each burst");
    app.add_option("--export", arguments->exportFile, "Also write the results as CSV or JSON")
        ->transform(filePath())
        ->type_name("FILE.csv|FILE.json");
    app.add_option("--copy-to", arguments->copyFolder, "Copy the results there, numbered by rank")
        ->transform(filePath())
        ->type_name("DIR");
}

} // namespace semblance::cli
