#include "core/topics/trainers.h"

#include "core/topics/baselines/allocation_trainer.h"
#include "core/topics/baselines/orsm.h"
#include "core/topics/baselines/rap.h"
#include "core/topics/hdla_trainer.h"

namespace semblance {

std::unique_ptr<TopicTrainer> makeTrainer(const Counts& counts, WordLayout words,
                                          const ModelOptions& model, const HdlaOptions& options,
                                          std::uint64_t seed, std::vector<BoltzmannLayer> trained) {
    if (model.kind == ModelKind::Hdla) {
        return std::make_unique<HdlaTrainer>(counts, std::move(words), options, seed,
                                             std::move(trained));
    }
    const int topics = fittedLayers(counts.rows(), options.layers).back();
    if (model.kind == ModelKind::Rsm) {
        // Section 3.2 is HDLA's first layer, alone and without its constraints.
        const HdlaOptions alone{
            .layers = {topics}, .first = {}, .input = options.input, .learning = options.learning};
        return std::make_unique<HdlaTrainer>(counts, std::move(words), alone, seed);
    }
    DocumentForm form = DocumentForm::fit(counts, std::move(words), options.input);
    Matrix documents = form.documents(counts);
    RivalTask task{std::move(form), std::move(documents), topics, options.learning, seed};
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
