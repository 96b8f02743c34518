#include "core/indexing/keyframes.h"

#include "core/analysers/table.h"
#include "core/base/translate.h"
#include "core/collection/cache_stamps.h"
#include "core/collection/collection.h"
#include "core/indexing/encoding.h"
#include "core/settings/settings.h"
#include "core/store/library.h"

namespace semblance {

bool takeInKeyframes(Collection& collection, AnalysisOptions options, Job& job) {
    Library& library = *collection.library();
    const auto catalogue = collection.catalogue();
    const std::optional<ModelId> current = library.models().holderOf(Role::Current);
    if (!current) {
        return true;
    }
    const auto held = collection.snapshot();
    const StoredModel model =
        held && held->model.id == *current ? held->model : library.models().load(*current);
    if (!keyframesAreStamped(library, *catalogue, model.hash)) {
        const Vocabulary& words = *model.vocabulary.words;
        if (words.inputs() != inputVersionsOf(words.descriptorOptions()) ||
            !hasWeights({.descriptor = words.descriptorOptions()})) {
            return true;
        }
        options.activity = translatable("Looking through videos");
        if (analyse(library, inputsOf(words.descriptorOptions()), catalogue->keyframeKeys(), job,
                    options)
                .gaveWay) {
            return false;
        }
        collection.loadModel(current);
    }
    if (collection.state().modelId() == *current) {
        encodeKeyframes(collection, job);
    }
    return true;
}

} // namespace semblance
