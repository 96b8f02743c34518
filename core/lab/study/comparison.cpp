#include "core/lab/study/comparison.h"

#include "core/base/causes.h"
#include "core/base/error.h"
#include "core/base/translate.h"
#include "core/collection/collection.h"
#include "core/collection/locations.h"
#include "core/lab/evaluate/score_search.h"
#include "core/lab/study/kept_comparison.h"
#include "core/lab/study/shared_words.h"
#include "core/topics/diagnostics.h"
#include "core/topics/trainers.h"

#include <fmt/format.h>

namespace semblance {
namespace {

constexpr Index liveSampleSize = 4096;

TrainerFactory trainerFactory(const TuningSample& words, const Settings& settings) {
    return
        [layout = wordLayout(*words.vocabulary.words, settings), settings](const Counts& counts) {
            return makeTrainer(CountStream::over(counts), layout, settings.model, settings.topics,
                               settings.seed);
        };
}

/// What indexing would make of `topics`, without storing any of it.
Snapshot snapshotOf(const TuningSample& words, std::shared_ptr<const TopicModel> topics,
                    const Settings& settings, bool withProfiles, Job& job) {
    constexpr Index photosAtOnce = 256;
    StoredModel model{.vocabulary = words.vocabulary, .topics = std::move(topics)};
    const std::span maps(words.maps);
    if (withProfiles) {
        const auto sample = maps.first(std::min(std::ssize(maps), ProfileSpace::sampleSize));
        model.profiles = std::make_shared<ProfileSpace>(
            ProfileSpace::fit({sample.begin(), sample.end()}, model.topics, settings.seed, job));
    }
    Snapshot snapshot{model, std::make_shared<Settings>(settings),
                      PhotoVectors(*model.topics, withProfiles ? model.profiles->length() : 0),
                      words.photos};
    job.begin(translate("Finding each photo's topics"), std::ssize(maps));
    for (Index first = 0; first < std::ssize(maps); first += photosAtOnce) {
        const Index count = std::min(photosAtOnce, std::ssize(maps) - first);
        std::vector<PackedSignature> packed(count);
        std::ranges::transform(snapshot.signaturesOf(maps.subspan(first, count)), packed.begin(),
                               packSignature);
        snapshot.vectors.append(std::span(words.keys).subspan(first, count), packed);
        job.advance(count);
    }
    return snapshot;
}

class Study {
public:
    Study(const Collection& collection, const GroundTruth& truth, const ComparisonPlan& plan,
          RankingObserver onRanking, Job& job)
        : own_(collection.snapshot()),
          catalogue_(collection.catalogue()),
          truth_(&truth),
          plan_(&plan),
          onRanking_(std::move(onRanking)),
          job_(&job),
          kept_(plan.resumeFolder),
          words_(collection, kept_) {}

    Attempt attempt(const Contender& contender, int seed) {
        Settings settings = contender.settings;
        settings.seed = seed;
        Query query = plan_->query;
        query.mode = contender.wordsOnly ? Mode::Words : query.mode;
        const std::string recipe = words_.photosRecipe() + recipeOf(settings, Stage::UpperLayers);
        const auto retrieve = [&] { return retrieval(contender.name, settings, query); };
        Attempt attempt =
            onRanking_
                ? retrieve()
                : kept_.fetch(fmt::format("retrieval {} {} {} {} {}", recipe, truth_->fingerprint(),
                                          static_cast<int>(query.mode), query.kindShare,
                                          static_cast<int>(query.verify)),
                              retrieve, writeAttempt, readAttempt);
        attempt.seed = seed;
        if (const auto& options = plan_->crossValidation; options && !contender.wordsOnly) {
            attempt.generalisation = kept_.fetch(
                fmt::format("generalisation {} {} {}", recipe, options->folds, options->samples),
                [&, options = *options] {
                    const TuningSample& words = words_.under(settings, *job_);
                    return crossValidate(words.counts, trainerFactory(words, settings), options,
                                         seed, *job_);
                },
                writeGeneralisation, readGeneralisation);
        }
        return attempt;
    }

private:
    Snapshot trained(const std::string& name, const Settings& settings, Mode mode) {
        if (recipeOf(settings, Stage::UpperLayers) ==
            recipeOf(*own_->settings, Stage::UpperLayers)) {
            return *own_;
        }
        const TuningSample& words = words_.under(settings, *job_);
        const auto trainer = trainerFactory(words, settings)(words.counts);
        if (mode != Mode::Words) {
            runTrainer(*trainer, *job_);
        }
        const auto topics = trainer->model();
        if (hasDiverged(*topics)) {
            throw Error(translate("{}, seed {}: {}", name, settings.seed,
                                  translatedCause(findFault(*topics, words.counts).value_or(""))));
        }
        return snapshotOf(words, topics, settings, !isPlain(mode), *job_);
    }

    Attempt retrieval(const std::string& name, const Settings& settings, const Query& query) {
        const Snapshot snapshot = trained(name, settings, query.mode);
        const PhotoVectors& vectors = snapshot.vectors;
        const Matrix top =
            vectors.activations(vectors.comparedLayer(), vectors.sampleRows(liveSampleSize));
        return {.retrieval = scoreSearch(snapshot, catalogue_, *truth_, query, *job_, onRanking_),
                .liveTopics = query.mode == Mode::Words ? 0 : liveCount(top)};
    }

    std::shared_ptr<const Snapshot> own_;
    std::shared_ptr<const Catalogue> catalogue_;
    const GroundTruth* truth_;
    const ComparisonPlan* plan_;
    RankingObserver onRanking_;
    Job* job_;
    ResumeFolder kept_;
    SharedWords words_;
};

} // namespace

Comparison compareModels(const Collection& collection, const GroundTruth& truth,
                         const ComparisonPlan& plan, const ComparisonObservers& observers,
                         Job& job) {
    for (const Contender& contender : plan.contenders) {
        checkCombination(contender.settings);
    }
    if (plan.resumeFolder) {
        checkOutsidePhotoFolders(*plan.resumeFolder, collection.catalogue()->folders);
    }
    Study study(collection, truth, plan, observers.onRanking, job);
    Comparison comparison{.mode = plan.query.mode};
    for (const int seed : plan.seeds) {
        for (std::size_t row = 0; const Contender& contender : plan.contenders) {
            if (observers.onAttempt) {
                observers.onAttempt(comparison, contender, seed);
            }
            Attempt attempt = study.attempt(contender, seed);
            if (row == comparison.standings.size()) {
                comparison.standings.push_back({contender.name});
            }
            comparison.standings[row++].attempts.push_back(std::move(attempt));
        }
    }
    return comparison;
}

} // namespace semblance
