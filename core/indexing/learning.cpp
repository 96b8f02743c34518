#include "core/indexing/learning.h"

#include "core/base/parallel.h"
#include "core/catalog/stored_photos.h"
#include "core/indexing/encoding.h"
#include "core/settings/presets.h"
#include "core/topics/diagnostics.h"

#include <fmt/core.h>

#include <utility>

namespace semblance {
namespace {

/// Adds the word maps that it needed to `known`.
std::shared_ptr<const ProfileSpace> fitProfileSpace(const Collection& collection,
                                                    const StoredModel& model, KnownWordMaps& known,
                                                    Job& job) {
    std::vector<PhotoKey> sample = collection.catalog()->keys();
    sample.resize(std::min(std::ssize(sample), ProfileSpace::sampleSize));
    job.begin("Comparing photos", std::ssize(sample));
    std::vector<WordMap> maps =
        wordMapsOf(sample, StoredPhotos(collection.library(), model.vocabulary), known, job);
    for (std::size_t i = 0; i < sample.size(); ++i) {
        known.try_emplace(sample[i].id, maps[i]);
    }
    return std::make_shared<ProfileSpace>(
        ProfileSpace::fit(std::move(maps), model.topics, fromPreset(model.settings).seed, job));
}

} // namespace

DescribedSample describePhotos(Library& library, std::span<const PhotoKey> photos,
                               const Settings& settings, Job& job) {
    if (settings.descriptor.usesNetwork()) {
        library.tokens().complete(photos, job);
    }
    const auto subjectOf = [&](PhotoId photo) {
        return library.tokens().subjectOf(photo, settings.descriptor);
    };
    return describeSample(photos, subjectOf, settings.descriptor, job);
}

FittedVocabulary fitVocabulary(const DescribedSample& sample, const Settings& settings, Job& job) {
    const auto vocabulary = std::make_shared<Vocabulary>(
        Vocabulary::fit(sample, settings.vocabulary, settings.seed, job));
    std::vector<WordMap> maps(sample.photos.size());
    job.begin("Finding each photo's words", std::ssize(maps));
    parallelFor(std::ssize(maps), [&](Index i) {
        maps[i] = vocabulary->wordsOf(sample.descriptions[i]);
        job.advance();
    });
    FittedVocabulary fitted{.vocabulary = {.words = vocabulary}};
    for (std::size_t i = 0; i < maps.size(); ++i) {
        fitted.maps.emplace(sample.photos[i].id, std::move(maps[i]));
    }
    return fitted;
}

std::vector<WordMap> wordMapsOf(std::span<const PhotoKey> photos, const PhotoSource& source,
                                const KnownWordMaps& known, Job& job) {
    std::vector<WordMap> maps(photos.size());
    parallelEach(std::ssize(photos), [&](Index i) {
        const auto found = known.find(photos[i].id);
        maps[i] = found != known.end() ? found->second : source.wordMap(photos[i].id);
        job.advance();
    });
    return maps;
}

WordLayout wordLayout(const Vocabulary& vocabulary, const Settings& settings) {
    WordLayout layout;
    for (const Codebook& codebook : vocabulary.codebooks()) {
        const float weight = codebook.channel == Channel::Colour ? settings.colourWeight : 1;
        layout.groups.push_back({codebook.first, codebook.size(), weight});
    }
    return layout;
}

TrainingExtent extentOf(const Catalog& catalog) {
    return {std::ssize(catalog.photos), catalog.photos.back().key.id};
}

void runTrainer(TopicTrainer& trainer, Job& job, const std::function<void(bool)>& afterStep) {
    // Each layer has a pace of its own, and so an estimate of the time left.
    const int stepsPerLayer = trainer.stepCount() / trainer.layerCount();
    for (int announced = -1; !trainer.finished();) {
        if (const int layer =
                std::min(trainer.stepsDone() / stepsPerLayer, trainer.layerCount() - 1);
            std::exchange(announced, layer) != layer) {
            job.begin(
                fmt::format("Learning topics, layer {} of {}", layer + 1, trainer.layerCount()),
                stepsPerLayer);
        }
        const bool byHand = job.awaitTurn();
        trainer.step();
        job.advance();
        if (afterStep) {
            afterStep(byHand);
        }
    }
}

std::optional<std::string> findFault(const TopicModel& model, const Counts& counts) {
    if (hasDiverged(model)) {
        return "Training diverged: the weights grew without bound. Lower the learning rate.";
    }
    const Matrix top = model.encode(counts).back();
    // A few photos, or many of one motif, leave a sound model little to tell apart.
    constexpr Index enoughPhotos = 50;
    const bool variedInput = counts.rows() >= enoughPhotos &&
                             liveCount(model.words().weighted(counts)) > counts.cols() / 2;
    if (variedInput && liveCount(top) < std::max<Index>(2, top.cols() / 20)) {
        return fmt::format("Training collapsed: only {} of the top layer's {} topics tell photos "
                           "apart. Lower the sparsity or the learning rate.",
                           liveCount(top), top.cols());
    }
    return std::nullopt;
}

void makeCurrent(Collection& collection, StoredModel model, const KnownWordMaps& known, Job& job) {
    ModelStore models = collection.library()->models();
    KnownWordMaps maps = known;
    model.profiles = models.profileSpace(model);
    if (!model.profiles && !collection.catalog()->photos.empty()) {
        model.profiles = fitProfileSpace(collection, model, maps, job);
        models.addProfileSpace(model);
    }
    Snapshot snapshot = completed(collection.loadSnapshot(std::move(model)), collection, maps, job);
    models.promote(snapshot.model);
    collection.publish(std::move(snapshot));
}

} // namespace semblance
