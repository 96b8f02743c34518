#pragma once

#include "core/lab/tuning/judge.h"
#include "core/topics/boltzmann_layer.h"

#include <list>

namespace semblance {

/// A run as it stands, finished or not.
struct RunView {
    Run run;
    /// Sampled photos under its model; null if that has diverged.
    std::shared_ptr<const Snapshot> sample;
};

/// Trains runs on a sample of a collection, and keeps what each stage made so that the next run
/// redoes only what its settings outdate. One thread may use it at a time.
class Workbench {
public:
    /// Called on the training thread several times a second, and after each step that is taken by
    /// hand.
    using Observer = std::function<void(RunView)>;

    explicit Workbench(std::shared_ptr<const Collection> collection)
        : collection_(std::move(collection)) {}

    /// Trains, scores and stores a run. The collection's own model is not touched.
    RunView run(const Settings& settings, const Observer& observer, Job& job);

    /// Gives the collection's model a run if it has none, so that there is something to beat. That
    /// also readies its words, which most runs start from, and brings all runs to one yardstick.
    void recordCurrentModel(Job& job);

private:
    struct Words {
        Settings settings;
        TuningSample sample;
    };
    /// The finished layers of the latest run, however that ended.
    struct Layers {
        std::shared_ptr<const Vocabulary> vocabulary;
        Settings settings;
        std::vector<BoltzmannLayer> finished;
        std::vector<CurvePoint> curve;
    };

    TuningSample& sampleFor(const Settings& settings, Job& job);
    [[nodiscard]] FittedVocabulary vocabularyFor(const Settings& settings, Job& job);
    [[nodiscard]] std::shared_ptr<const TopicModel> train(const TuningSample& sample, Run& run,
                                                          const Observer& observer, Job& job);
    RunView finish(TuningSample& sample, StoredModel model, Run run, Job& job);
    /// With the best referee that the model in use, any stored run or this sample allows.
    const Judge& judgeFor(const TuningSample& sample, const Settings& settings, Job& job);
    /// Scores the stored runs again that were scored by another yardstick.
    void rescore(const Judge& judge, Job& job);

    std::shared_ptr<const Collection> collection_;
    std::shared_ptr<const Catalogue> catalogue_;
    std::vector<PhotoKey> keys_;
    std::optional<DescribedSample> described_;
    /// The last used first.
    std::list<Words> words_;
    Layers layers_;
    std::optional<Judge> judge_;
};

/// A stored run with the sample under its model, which takes long if its vocabulary is not the
/// collection's.
[[nodiscard]] RunView revisit(const Collection& collection, const Run& run, Job& job);

/// How many of the lower layers that `before` trained would come out the same under `after`.
[[nodiscard]] std::size_t unchangedLayers(const Settings& before, const Settings& after);

} // namespace semblance
