#pragma once

#include "core/collection/collection_state.h"
#include "core/lab/evaluate/generalisation.h"
#include "core/lab/evaluate/retrieval.h"
#include "core/query/query.h"
#include "core/settings/settings.h"

// Section 6: several models, each under several seeds, on one collection.
namespace semblance {

/// One row of a comparison.
struct Contender {
    std::string name;
    /// But for the seed.
    Settings settings;
    /// Ranks by the word counts alone, whatever the comparison's mode.
    bool wordsOnly = false;
};

[[nodiscard]] Contender contenderFor(ModelKind model, Settings settings);

/// `variant` is "words", a preset, or NAME=VALUE changes to `settings` with blanks between. Throws
/// UsageError.
[[nodiscard]] Contender contenderFor(const std::string& variant, Settings settings);

/// What the study has beside the six models: HDLA without each constraint and without both, the
/// paper's own settings, and the word counts that all of them start from.
[[nodiscard]] std::vector<Contender> studyVariants(Settings settings);

struct ComparisonPlan {
    std::vector<Contender> contenders;
    std::vector<int> seeds;
    /// Without pictures.
    Query query;

    /// Absent leaves generalisation unmeasured.
    std::optional<CrossValidation> crossValidation;
    /// Where finished work is kept, and taken from.
    std::optional<std::filesystem::path> resumeFolder;
};

/// One contender under one seed.
struct Attempt {
    int seed = 0;
    RetrievalScores retrieval;
    /// Of the top layer, on the training photos.
    Index liveTopics = 0;
    std::optional<Generalisation> generalisation;
};

struct Standing {
    std::string name;
    /// One for each seed so far.
    std::vector<Attempt> attempts;
};

struct Comparison {
    Mode mode = defaultMode;
    /// Those of the plan's contenders that have an attempt, in its order.
    std::vector<Standing> standings;
};

struct ComparisonObservers {
    /// Before each attempt, with the comparison so far.
    std::function<void(const Comparison&, const Contender&, int seed)> onAttempt;
    /// With this, no ranking is taken from the resume folder.
    RankingObserver onRanking;
};

/// Trains and scores each contender under each seed, in memory: the library is only read. All
/// contenders of a seed share its visual words, unless their settings call for others. The
/// collection must have a snapshot.
[[nodiscard]] Comparison compareModels(const Collection& collection, const GroundTruth& truth,
                                       const ComparisonPlan& plan,
                                       const ComparisonObservers& observers, Job& job);

} // namespace semblance
