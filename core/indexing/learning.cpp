#include "core/indexing/learning.h"

#include "core/base/causes.h"
#include "core/features/picture_words.h"
#include "core/topics/diagnostics.h"

#include <fmt/format.h>

#include <utility>

namespace semblance {

WordLayout wordLayout(const Vocabulary& vocabulary, const Settings& settings) {
    WordLayout layout;
    for (const Codebook& codebook : vocabulary.codebooks()) {
        const float weight = codebook.channel == Channel::Colour ? settings.colourWeight : 1;
        layout.groups.push_back({codebook.first, codebook.size(), weight});
    }
    const PictureWords& own = vocabulary.pictureWords();
    for (const auto& [size, share] : {std::pair(own.nounCount(), settings.nounShare),
                                      {own.sceneCount(), settings.sceneShare}}) {
        if (size > 0) {
            layout.pictureGroups.push_back({layout.wordCount(), size, share});
        }
    }
    return layout;
}

TrainingExtent extentOf(const Catalogue& catalogue) {
    return {catalogue.analysedCount(), catalogue.photos.back().key.id};
}

void runTrainer(TopicTrainer& trainer, Job& job, const std::function<void(bool)>& afterStep) {
    // Each layer has a pace of its own, and so an estimate of the time left.
    const int stepsPerLayer = trainer.stepCount() / trainer.layerCount();
    for (int announced = -1; !trainer.finished();) {
        if (const int layer =
                std::min(trainer.stepsDone() / stepsPerLayer, trainer.layerCount() - 1);
            std::exchange(announced, layer) != layer) {
            job.begin(translate("Learning topics, layer {} of {}", layer + 1, trainer.layerCount()),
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

std::vector<CurvePoint> runAndMeasure(TopicTrainer& trainer, const Counts& counts, Job& job) {
    constexpr int looksPerLayer = 10;
    const Counts tested = counts.bottomRows(std::min<Index>(counts.rows(), 64));
    const int stepsPerLayer = trainer.stepCount() / trainer.layerCount();
    std::vector<CurvePoint> curve;
    runTrainer(trainer, job, [&](bool) {
        const int step = (trainer.stepsDone() - 1) % stepsPerLayer + 1;
        if (step > 1 && Index{step} * looksPerLayer % stepsPerLayer >= looksPerLayer) {
            return;
        }
        if (const auto model = trainer.model(); !hasDiverged(*model)) {
            curve.push_back({trainer.stepsDone(), trainer.layer(),
                             measureVitals(*model, trainer.layer(), counts, tested)});
        }
    });
    return curve;
}

std::optional<std::string> findFault(const TopicModel& model, const Counts& counts) {
    if (hasDiverged(model)) {
        return translatable(
            "Training diverged: the weights grew without bound. Lower the learning rate.");
    }
    const Matrix top = model.encode(counts).back();
    // A few photos, or many of one motif, leave a sound model little to tell apart.
    constexpr Index enoughPhotos = 50;
    constexpr Index fewestPhotos = 8;
    const Index liveWords = liveCount(counts);
    const bool variedInput = counts.rows() >= enoughPhotos && liveWords > counts.cols() / 2;
    const Index least = variedInput ? std::max<Index>(2, top.cols() / 20) : 1;
    if (liveWords > 0 && counts.rows() >= fewestPhotos && liveCount(top) < least) {
        return fmt::format(causes::collapsedTraining, liveCount(top), top.cols());
    }
    return std::nullopt;
}

} // namespace semblance
