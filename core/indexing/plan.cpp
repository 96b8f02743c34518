#include "core/indexing/plan.h"

#include "core/analysers/embedding_space.h"
#include "core/settings/presets.h"

namespace semblance {
namespace {

using Kind = Step::Kind;

/// The networks need about half an hour of two cores for this many photos, which is too long to go
/// without search by picture.
constexpr std::int64_t photosWorthInterimModel = 10'000;
/// So many can be searched by text before that model is trained.
constexpr std::int64_t photosBeforeInterimModel = 1000;

/// Finding the faces of so many takes about ten seconds.
constexpr std::int64_t mostPhotosAheadOfSearch = 200;

/// Absent if the model is what these settings and the photos call for.
std::optional<Stage> stageToRedo(const std::optional<ModelState>& model, const Settings& settings) {
    if (!model || model->isOutgrown || model->hasOutdatedInputs) {
        return Stage::Descriptors;
    }
    return firstOutdatedStage(model->settings, settings);
}

bool differsOnlyInEmbedding(const std::optional<ModelState>& model, Settings settings) {
    if (model && !settings.vocabulary.hasPictureWords()) {
        settings.descriptor.embedding = model->settings.descriptor.embedding;
    }
    return !stageToRedo(model, settings);
}

Analysers modelInputsAmong(Analysers analysers) {
    std::erase_if(analysers, std::not_fn(&Analyser::feedsModel));
    return analysers;
}

/// Those that the goal calls for. A search waits only for what its model is made of, and for the
/// faces and writing of a few new photos.
Analysers analysersFor(const LibraryState& library, const Goal& goal) {
    Analysers wanted = analysersWantedBy(goal.settings, goal.table);
    if (goal.need == Need::Switched || (goal.need == Need::Search && library.current)) {
        wanted.clear();
    } else if (goal.need == Need::Search) {
        wanted = modelInputsAmong(wanted);
    }
    wanted.insert(wanted.end(), goal.switchedOn.begin(), goal.switchedOn.end());
    return wanted;
}

Analysers inputsOfCurrent(const LibraryState& library, const Goal& goal) {
    return goal.need != Need::Switched && library.current && !library.current->hasOutdatedInputs
               ? modelInputsAmong(analysersWantedBy(library.current->settings, goal.table))
               : Analysers();
}

class Planner {
public:
    Planner(const LibraryState& library, const Goal& goal)
        : library_(&library), goal_(&goal), wanted_(analysersFor(library, goal)) {}

    std::vector<Step> steps() && {
        if (goal_->need != Need::Switched) {
            reachModel();
            if (library_->hasVideos) {
                steps_.push_back({Kind::TakeInKeyframes});
            }
        }
        for (const Analyser* analyser : wanted_) {
            download(analyser);
        }
        for (const Analyser* analyser : wanted_) {
            analyse(analyser);
        }
        return std::move(steps_);
    }

private:
    void reachModel() {
        // What needs neither weights nor a file takes well under a millisecond a photo.
        for (const Analyser* analyser : wanted_) {
            if (analyser->network == nullptr && !analyser->bounds) {
                analyse(analyser);
            }
        }
        keepCurrentModelWhole();
        if (isWorthInterimModel()) {
            trainInterimModel();
        }
        // A model is trained once, when all that it is made of is there.
        for (const Analyser* analyser : modelInputsAmong(wanted_)) {
            downloadAndAnalyse(analyser);
        }
        if (goal_->need != Need::Search || !library_->current) {
            reachSettings();
        }
    }

    [[nodiscard]] std::int64_t lacking(const Analyser* analyser) const {
        const auto found = library_->lacking.find(analyser);
        return found != library_->lacking.end() ? found->second : 0;
    }

    void download(const Analyser* analyser) {
        if (goal_->mayDownload && analyser->switchName.empty() &&
            library_->withoutWeights.contains(analyser) && downloaded_.insert(analyser).second) {
            steps_.push_back({Kind::Download, {analyser}});
        }
    }

    /// The stored model still answers where the weights are gone. `index` has to say what it lacks.
    [[nodiscard]] bool canDoWithout(const Analyser* analyser) const {
        if (!analyser->switchName.empty()) {
            return (library_->withoutWeights.contains(analyser) && goal_->need != Need::Library) ||
                   (goal_->need == Need::Search && lacking(analyser) > mostPhotosAheadOfSearch);
        }
        return library_->withoutWeights.contains(analyser) && !goal_->mayDownload &&
               goal_->need != Need::Library && !stageToRedo(library_->current, goal_->settings);
    }

    /// Analysers that decode the file share a pass, and so that decode.
    void analyse(const Analyser* analyser) {
        if (lacking(analyser) == 0 || canDoWithout(analyser) ||
            !analysed_.insert(analyser).second) {
            return;
        }
        if (analyser->bounds && !steps_.empty() && steps_.back().kind == Kind::Analyse &&
            steps_.back().analysers.back()->bounds) {
            steps_.back().analysers.push_back(analyser);
        } else {
            steps_.push_back({Kind::Analyse, {analyser}});
        }
    }

    void downloadAndAnalyse(const Analyser* analyser) {
        download(analyser);
        analyse(analyser);
    }

    /// New photos can be found with the model in hand, long before the next one is ready.
    void keepCurrentModelWhole() {
        const std::optional<ModelState>& current = library_->current;
        if (!current || current->hasOutdatedInputs) {
            return;
        }
        const bool isReplaced =
            goal_->need != Need::Search && stageToRedo(current, goal_->settings);
        bool canEncodeAll = true;
        for (const Analyser* input : inputsOfCurrent(*library_, *goal_)) {
            if (!library_->withoutWeights.contains(input)) {
                analyse(input);
            } else if (lacking(input) > 0 && goal_->mayDownload && !isReplaced) {
                downloadAndAnalyse(input);
            } else if (lacking(input) > 0) {
                canEncodeAll = false;
            }
        }
        // With no other model to come, it is tried, and a new photo ends it with what is missing.
        if ((canEncodeAll || !isReplaced) &&
            (goal_->need != Need::Library || !current->isEncoded)) {
            steps_.push_back({Kind::Encode});
        }
    }

    [[nodiscard]] bool isWorthInterimModel() const {
        return goal_->isWatched && !library_->current &&
               std::ranges::any_of(modelInputsAmong(wanted_), [this](const Analyser* input) {
                   return lacking(input) >= photosWorthInterimModel;
               });
    }

    void trainInterimModel() {
        if (const EmbeddingSpace* space = embeddingSpaceOf(goal_->settings.descriptor)) {
            download(space->analyser);
            if (const std::int64_t done = library_->photos - lacking(space->analyser);
                done < photosBeforeInterimModel) {
                steps_.push_back(
                    {Kind::Analyse, {space->analyser}, photosBeforeInterimModel - done});
            }
        }
        steps_.push_back(
            {.kind = Kind::Train, .settings = withRecognition(goal_->settings, Recognition::None)});
        steps_.push_back({Kind::Adopt});
        hasInterimModel_ = true;
    }

    void reachSettings() {
        const Settings& settings = goal_->settings;
        const std::optional<Stage> from = stageToRedo(library_->current, settings);
        if (!from || library_->photos == 0) {
            steps_.push_back({.kind = Kind::KeepSettings, .settings = settings});
            return;
        }
        if (hasInterimModel_ || stageToRedo(library_->next, settings)) {
            steps_.push_back({.kind = differsOnlyInEmbedding(library_->current, settings)
                                          ? Kind::ChangeEmbedding
                                          : Kind::Train,
                              .settings = settings,
                              .from = *from});
        }
        steps_.push_back({Kind::Adopt});
    }

    const LibraryState* library_;
    const Goal* goal_;
    Analysers wanted_;
    std::vector<Step> steps_;
    std::set<const Analyser*> downloaded_;
    std::set<const Analyser*> analysed_;
    bool hasInterimModel_ = false;
};

} // namespace

Analysers analysersAtStake(const LibraryState& library, const Goal& goal) {
    Analysers analysers = analysersFor(library, goal);
    for (const Analyser* input : inputsOfCurrent(library, goal)) {
        if (std::ranges::count(analysers, input) == 0) {
            analysers.push_back(input);
        }
    }
    return analysers;
}

std::vector<Step> plan(const LibraryState& library, const Goal& goal) {
    return goal.need == Need::Files ? std::vector<Step>() : Planner(library, goal).steps();
}

} // namespace semblance
