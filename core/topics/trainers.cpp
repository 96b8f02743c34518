#include "core/topics/trainers.h"

#include "core/topics/baselines/allocation_trainer.h"
#include "core/topics/baselines/orsm.h"
#include "core/topics/baselines/rap.h"
#include "core/topics/hdla_trainer.h"
#include "core/topics/repeats.h"

namespace semblance {

std::unique_ptr<TopicTrainer> makeTrainer(const CountStream& photos, WordLayout words,
                                          const ModelOptions& model, const HdlaOptions& options,
                                          std::uint64_t seed, std::vector<BoltzmannLayer> trained) {
    if (model.kind == ModelKind::Hdla) {
        return std::make_unique<HdlaTrainer>(photos, std::move(words), options, seed,
                                             std::move(trained));
    }
    // A rival has as many topics as the layer that HDLA ranks by.
    const std::vector<int> layers = fittedLayers(photos.photos, options);
    const int topics =
        options.ranking.layers == ComparedLayers::Top ? layers.back() : layers.front();
    if (model.kind == ModelKind::Rsm) {
        // Section 3.2 is HDLA's first layer, alone and without its constraints.
        const HdlaOptions alone{.layers = {topics},
                                .first = {},
                                .input = options.input,
                                .length = options.length,
                                .repeats = options.repeats,
                                .learning = options.learning};
        return std::make_unique<HdlaTrainer>(photos, std::move(words), alone, seed);
    }
    Counts counts = photos.part(0);
    if (options.repeats == Repeats::Once) {
        counts = counts(distinctRows(counts.leftCols(words.patchWordCount())), Eigen::indexing::all)
                     .eval();
    }
    DocumentForm form = DocumentForm::fit(counts, std::move(words), options.input, options.length);
    Matrix documents = form.documents(counts);
    RivalTask task{std::move(form), std::move(documents), topics, options.learning, seed};
    task.learning.topicsPerPhoto = 0;
    if (model.kind == ModelKind::Orsm) {
        return std::make_unique<OrsmTrainer>(std::move(task), model.hiddenWords);
    }
    if (model.kind == ModelKind::Rap) {
        return std::make_unique<RapTrainer>(std::move(task), model.trials);
    }
    AllocationOptions allocation = model.allocation;
    if (model.kind == ModelKind::Lda) {
        allocation.superTopics = 1;
    }
    return std::make_unique<AllocationTrainer>(std::move(task), allocation);
}

} // namespace semblance
