#include "core/indexing/learning.h"

#include "core/topics/diagnostics.h"

#include <fmt/core.h>

#include <utility>

namespace semblance {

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

} // namespace semblance
