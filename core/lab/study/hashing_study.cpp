#include "core/lab/study/hashing_study.h"

#include "core/base/parallel.h"
#include "core/base/translate.h"
#include "core/collection/collection.h"
#include "core/collection/stored_photos.h"
#include "core/features/gist.h"
#include "core/hashing/methods.h"
#include "core/indexing/learning.h"

#include <fmt/format.h>

namespace semblance {

Matrix hashingInput(const Collection& collection, std::span<const PhotoKey> photos, int seed,
                    Job& job) {
    constexpr int bagWords = 512;
    const Settings settings{.seed = seed, .descriptor = {.block = 16}, .vocabulary = {bagWords, 0}};
    Library& library = *collection.library();
    const FittedVocabulary fitted =
        fitVocabulary(describePhotos(library, photos, settings, job), settings, job);
    Matrix input(std::ssize(photos), gistLength + bagWords);
    job.begin(translate("Describing the photos"), input.rows());
    parallelEach(input.rows(), [&](Index i) {
        const Image image = workingImageOf(library, photos[i].picture);
        const auto known = fitted.maps.find(photos[i].id);
        const WordMap map =
            known != fitted.maps.end() ? known->second : fitted.vocabulary.words->wordsOf(image);
        input.row(i) << gistOf(image).normalized(),
            countWords({&map, 1}, bagWords).cast<float>().cwiseSqrt().normalized();
        job.advance();
    });
    return input;
}

RetrievalScores scoreCodes(const Matrix& bits, std::span<const PhotoKey> photos, Index queries,
                           const GroundTruth& truth, Job& job) {
    const Codes asked = codesOf(bits.topRows(queries));
    const Codes ranked = codesOf(bits.bottomRows(bits.rows() - queries));
    const auto ranker = [&](Index query) {
        std::vector<Match> matches;
        for (const NearCode near : nearestCodes(ranked, asked.col(query), ranked.cols())) {
            matches.push_back({photos[queries + near.column].id});
        }
        return matches;
    };
    std::vector<Question> questions(queries);
    std::ranges::transform(photos.first(queries), questions.begin(),
                           [](PhotoKey key) { return Question{key.id}; });
    return scoreRetrieval(questions, ranker, truth, job);
}

std::vector<HashingResult> compareHashing(const Collection& collection, const GroundTruth& truth,
                                          const HashingPlan& plan, Job& job) {
    constexpr Index leastPhotos = 20;
    constexpr Index mostPhotos = 60'000;
    constexpr Index mostQueries = 1000;
    constexpr Index mostLearned = 10'000;
    std::vector<PhotoKey> photos = collection.catalogue()->keys();
    if (std::ssize(photos) < leastPhotos) {
        throw Error(translate("comparing codes takes at least {} photos, and {} holds {}",
                              leastPhotos, collection.folder().string(), photos.size()));
    }
    photos.resize(std::min(std::ssize(photos), mostPhotos));
    const Index queries = std::min(std::ssize(photos) / 10, mostQueries);
    const Matrix input = hashingInput(collection, photos, plan.seed, job);
    const Matrix learned = input.middleRows(queries, std::min(input.rows() - queries, mostLearned));
    std::vector<HashingResult> results;
    for (const int length : plan.bits) {
        for (const auto& [name, fit] : hashingMethods) {
            job.begin(translate("Learning {} with {} bits", name, length));
            Random random(plan.seed);
            const Matrix bits = fit(learned, length, random, job)(input);
            results.push_back(
                {name, length, scoreCodes(bits, photos, queries, truth, job), qualityOf(bits)});
        }
    }
    return results;
}

std::vector<std::vector<std::string>> hashingTable(std::span<const HashingResult> results) {
    std::vector<std::vector<std::string>> rows{{translate("Method"), translate("Bits"),
                                                translate("mAP"), translate("P@10"),
                                                translate("Imbalance"), translate("Correlation")}};
    for (const auto& [method, bits, retrieval, quality] : results) {
        rows.push_back({std::string(method), std::to_string(bits)});
        for (const double figure : {retrieval.meanAveragePrecision, retrieval.precisionAt10,
                                    quality.imbalance, quality.correlation}) {
            rows.back().push_back(fmt::format("{:.3f}", figure));
        }
    }
    return rows;
}

} // namespace semblance
