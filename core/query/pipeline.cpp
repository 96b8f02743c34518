#include "core/query/pipeline.h"

#include "core/base/translate.h"
#include "core/collection/topic_photos.h"
#include "core/collection/writing_index.h"
#include "core/query/browse.h"
#include "core/query/duplicates/file_comparison.h"
#include "core/query/examples.h"
#include "core/query/face_search.h"
#include "core/query/search.h"
#include "core/query/sketch_search.h"
#include "core/query/stacks.h"
#include "core/query/text_search.h"
#include "core/search/profile_ranking.h"

#include <fmt/ranges.h>

namespace semblance {
namespace {

Results browsed(const Query& query, const PhotoTest& test, const CollectionState& collection,
                const AnswerOptions& options) {
    Results results{query, collection.catalogue};
    if (const auto album = collection.picks->albumCalled(query.filter.album);
        album && query.order == PhotoOrder::Album) {
        results.matches = collection.catalogue->pairs.folded(
            passing(collection.picks->albums.at(*album), test, *collection.catalogue));
    } else {
        results.listing =
            Listing::of(query.order, collection.catalogue, collection.picks, options.listing);
        results.matches = passing(results.listing->photos, test, *collection.catalogue);
    }
    results.passing = std::ssize(results.matches);
    results.matches.resize(std::min(std::ssize(results.matches), options.top));
    return results;
}

/// How many ranked photos it takes to have `top` results in the end.
Index rankedFor(Index top, const Query& query, const CollectionState& collection) {
    return top + collection.catalogue->pairs.size() +
           (query.stack && collection.snapshot ? mostStacked(*collection.snapshot) : 0);
}

/// The steps after ranking.
Results finished(std::vector<Match> matches, const Query& query, const CollectionState& collection,
                 Index top) {
    const Catalogue& catalogue = *collection.catalogue;
    std::erase_if(matches,
                  [&](const Match& match) { return catalogue.find(match.photo) == nullptr; });
    Results results{query, collection.catalogue, catalogue.pairs.folded(std::move(matches))};
    results.passing = std::ssize(results.matches);
    if (query.stack && collection.snapshot) {
        for (Stack& stack :
             stacked(std::exchange(results.matches, {}), *collection.snapshot, catalogue)) {
            results.matches.push_back(stack.top);
            if (!stack.others.empty()) {
                results.stacked[stack.top.photo] = std::move(stack.others);
            }
        }
    }
    results.matches.resize(std::min(std::ssize(results.matches), top));
    return results;
}

Results byText(const Query& query, const TextSearch& text, const PhotoTest* test,
               const CollectionState& collection, const AnswerOptions& options) {
    // More than a screen of the smallest thumbnails.
    constexpr Index firstScreen = 400;
    const auto best = [&](Index top) {
        GroupSizes sizes;
        Results results = finished(text.matches(test, rankedFor(top, query, collection), sizes),
                                   query, collection, top);
        results.groups = sizes;
        text.markMomentsIn(results);
        return results;
    };
    if (options.onFirstResults &&
        std::min(options.top, std::ssize(collection.catalogue->photos)) > 10 * firstScreen) {
        options.onFirstResults(best(firstScreen));
    }
    return best(options.top);
}

/// `text` may be null.
Results bySketch(const Query& query, const TextSearch* text, const PhotoTest& test,
                 const CollectionState& collection, Job& job, const AnswerOptions& options) {
    const Sketch sketch(*query.sketch);
    if (sketch.isBlank()) {
        throw Error(translate("the sketch is blank; pure white counts as bare paper"));
    }
    const Catalogue& catalogue = *collection.catalogue;
    std::vector<Match> matches = matchSketch(sketch, test, collection, job);
    if (text != nullptr && text->isUnderstood()) {
        for (Match& match : matches) {
            match.score *= text->steeringOf(*catalogue.find(match.photo));
        }
    } else if (text != nullptr) {
        std::erase_if(matches, [&](const Match& match) {
            return !text->isNamed(*catalogue.find(match.photo));
        });
    }
    std::ranges::stable_sort(matches, std::greater(), &Match::score);
    matches.resize(std::min(std::ssize(matches), rankedFor(options.top, query, collection)));
    Results results = finished(std::move(matches), query, collection, options.top);
    markMoments(results, {}, {}); // A sketch is compared with a video's cover alone.
    return results;
}

/// Compares the files themselves. If the example has none, or is only a part of one, any photo may
/// be its copy.
Search::CopyTest copyTestFor(const Example& example, const Catalogue& catalogue, const Job& job) {
    const auto* id = std::get_if<PhotoId>(&example.picture);
    const Photo* own = id != nullptr ? catalogue.find(*id) : nullptr;
    const SourceFile source = example.source.value_or(SourceFile());
    const ComparedFile asked = own != nullptr
                                   ? ComparedFile::of(*own, catalogue)
                                   : ComparedFile{source.path, source.fileHash, source.size};
    if (readsAsVideo(asked.path.native())) {
        return [hash = asked.hash, &catalogue](PhotoId other, const Framing&) {
            const Photo* photo = catalogue.find(other);
            return photo != nullptr && photo->fileHash == hash;
        };
    }
    if (std::error_code unknown; example.region || !is_regular_file(asked.path, unknown)) {
        return [&catalogue](PhotoId other, const Framing&) {
            const Photo* photo = catalogue.find(other);
            return photo != nullptr && !photo->isVideo();
        };
    }
    return [=, &catalogue, &job](PhotoId other, const Framing& framing) {
        const Photo* photo = catalogue.find(other);
        try {
            return photo != nullptr && !photo->isVideo() &&
                   (own == nullptr || own->key.picture == photo->key.picture ||
                    !takenApart(*own, *photo)) &&
                   areCopies(asked, ComparedFile::of(*photo, catalogue), framing, job);
        } catch (const Error&) {
            return true; // Its drive is away, and the working images are all that there is to go
                         // by.
        }
    };
}

/// Whether nothing says what it is about the picture that counts.
bool isOnePlainPicture(const Query& query) {
    return query.mode == Mode::Best && query.like.size() == 1 && query.unlike.empty() &&
           query.pushes.empty() && query.like.front().changes.empty();
}

/// Beside a keyframe that geometry has recognised, only the like of it count.
float leastScoreOfMoment(float best) {
    constexpr float shareOfBest = 0.9F;
    return best > 1 ? 1 : std::max(leastLikelyScore(best), shareOfBest * best);
}

/// `text` and `test` may be null.
Results byPictures(const Query& query, const TextSearch* text, const PhotoTest* test,
                   const CollectionState& collection, Job& job, const AnswerOptions& options) {
    const Catalogue& catalogue = *collection.catalogue;
    const bool steered = text != nullptr && text->isUnderstood();
    // A text that cannot be understood can still narrow the results by name.
    const bool narrowed = text != nullptr && !steered;
    const auto passes = [&](PhotoId id) {
        const Photo* photo = catalogue.find(id);
        return photo != nullptr && (test == nullptr || test->passes(*photo)) &&
               (!narrowed || text->isNamed(*photo));
    };
    const Query resolved = withOwnPhotos(withSharpParts(query, collection), collection);
    Search search(*collection.snapshot, resolved,
                  test != nullptr || narrowed ? passes : Search::Allowed());
    std::vector<Match> ofPerson;
    if (isOnePlainPicture(resolved) && !steered) {
        ofPerson = photosOfFaceIn(resolved.like.front(), collection, job);
        std::erase_if(ofPerson, [&](const Match& match) { return !passes(match.photo); });
    }
    const auto best = [&](Index top) {
        std::vector<Match> matches = search.matches(rankedFor(top, query, collection));
        // Steering and pushes scale the scores, which then say nothing of likelihood.
        if (!isPlain(query.mode) && !steered && query.pushes.empty()) {
            markLikely(matches);
        }
        Results results =
            finished(withPersonFirst(std::move(matches), ofPerson), query, collection, top);
        markMoments(results, search.keyframeScores(), leastScoreOfMoment);
        return results;
    };

    if (steered) {
        // Copies and the same scene are not what "this, but…" asks for, so geometry has no say.
        search.steer([&](PhotoId id) {
            const Photo* photo = catalogue.find(id);
            return photo != nullptr ? text->steeringOf(*photo) : 0;
        });
    } else if (query.verify && query.like.front().changes.empty()) {
        if (options.onFirstResults) {
            // Listing a million photos would hold up the first screen of them.
            options.onFirstResults(best(
                collection.snapshot->codes ? std::min(options.top, shortlistSize) : options.top));
        }
        search.verify(job, copyTestFor(resolved.like.front(), catalogue, job));
    }
    return best(options.top);
}

Results answerWithin(const PhotoTest& filterTest, const Query& query, const Phrase& phrase,
                     const CollectionState& collection, Job& job, const AnswerOptions& options) {
    if (query.like.empty() && !query.sketch && !phrase.saysAnything()) {
        return browsed(query, filterTest, collection, options);
    }
    if (!query.like.empty() && !collection.snapshot) {
        return {query, collection.catalogue};
    }
    const PhotoTest* test = filterTest.passesAll() ? nullptr : &filterTest;
    const auto text =
        phrase.saysAnything()
            ? std::make_unique<TextSearch>(query, phrase, collection, options.topicNames.get(), job)
            : nullptr;
    if (!query.like.empty()) {
        return byPictures(query, text.get(), test, collection, job, options);
    }
    return query.sketch ? bySketch(query, text.get(), filterTest, collection, job, options)
                        : byText(query, *text, test, collection, options);
}

} // namespace

std::string Results::soughtWriting() const {
    return fmt::format("{} {}", query.filter.says, fmt::join(sentence.phrase.wanted, " "));
}

std::optional<std::vector<PhotoId>> withinContent(const Filter& filter,
                                                  const CollectionState& collection,
                                                  const TopicNames* names, const Job& job) {
    std::optional<std::vector<PhotoId>> within;
    if (!filter.says.empty()) {
        within = collection.writing ? collection.writing->photosSaying(filter.says, collection)
                                    : PhotoIds();
    }
    for (const TopicId topic : filter.topics) {
        std::vector<PhotoId> photos;
        for (const Match& match : collection.snapshot
                                      ? photosOf(topic, names != nullptr ? *names : TopicNames(),
                                                 *collection.snapshot, job)
                                      : std::vector<Match>()) {
            if (!within || std::ranges::binary_search(*within, match.photo)) {
                photos.push_back(match.photo);
            }
        }
        std::ranges::sort(photos);
        within = std::move(photos);
    }
    return within;
}

Sentence sentenceOf(const Query& query, const CollectionState& collection, const TopicNames* names,
                    const Job& job) {
    return query.findsNames && !query.text.empty()
               ? Sentence::of(query.text, LibraryNames(collection, names, job))
               : Sentence{Phrase::of(query.text)};
}

PhotoTest photoTestFor(const Query& query, const Sentence& sentence,
                       const CollectionState& collection, const TopicNames* names, const Job& job) {
    Filter filter = query.filter;
    if (!sentence.phrase.namePattern.empty()) {
        filter.name = sentence.phrase.namePattern;
    }
    std::optional<PhotoIds> within = withinContent(filter, collection, names, job);
    if (sentence.photos) {
        within = within ? photosInBoth(*within, *sentence.photos) : *sentence.photos;
    }
    return {filter, *collection.catalogue, *collection.picks, std::move(within)};
}

Results answer(const Query& query, const CollectionState& collection, Job& job,
               const AnswerOptions& options) {
    Sentence sentence = sentenceOf(query, collection, options.topicNames.get(), job);
    const PhotoTest test = photoTestFor(query, sentence, collection, options.topicNames.get(), job);
    AnswerOptions own = options;
    if (options.onFirstResults) {
        own.onFirstResults = [&](Results first) {
            first.sentence = sentence;
            options.onFirstResults(std::move(first));
        };
    }
    Results results = answerWithin(test, query, sentence.phrase, collection, job, own);
    results.sentence = std::move(sentence);
    return results;
}

} // namespace semblance
