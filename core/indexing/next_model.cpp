#include "core/indexing/next_model.h"

#include "core/analysers/table.h"
#include "core/base/causes.h"
#include "core/indexing/learning.h"
#include "core/settings/presets.h"
#include "core/topics/diagnostics.h"
#include "core/topics/trainers.h"

namespace semblance {
namespace {

StoredModel currentModel(Library& library) {
    return library.models().load(library.models().holderOf(Role::Current).value_or(0));
}

} // namespace

KnownWordMaps trainNextModel(Library& library, const Catalogue& catalogue, const Settings& settings,
                             Stage from, Job& job) {
    const std::vector<PhotoKey> photos = catalogue.keys();
    FittedVocabulary fitted =
        from <= Stage::Vocabulary
            ? fitVocabulary(describePhotos(library, photos, settings, job), settings, job)
            : FittedVocabulary{.vocabulary = currentModel(library).vocabulary};
    const CountStream stream = streamWords(photos, library, fitted, job);
    const auto trainer = makeTrainer(stream, wordLayout(*fitted.vocabulary.words, settings),
                                     settings.model, settings.topics, settings.seed);
    const Counts counts = stream.part(0);
    const std::vector<CurvePoint> curve = runAndMeasure(*trainer, counts, job);

    StoredModel model{.vocabulary = fitted.vocabulary,
                      .topics = trainer->model(),
                      .settings = toStoredPreset(settings),
                      .extent = extentOf(catalogue)};
    // Where a person has no setting to take back, a poor model is better than none.
    if (const auto fault = findFault(*model.topics, counts);
        fault && (!isUntuned(settings) || hasDiverged(*model.topics))) {
        throw TrainingFault(translatedCause(*fault) + ' ' +
                            translate("The library keeps its settings and any model that it had."));
    }
    library.models().add(model, Role::Next);
    library.encodings().setCurve(model, curve);
    return std::move(fitted.maps);
}

void changeEmbedding(Library& library, const Settings& settings) {
    const StoredModel before = currentModel(library);
    const auto words = std::make_shared<Vocabulary>(
        before.vocabulary.words->withEmbedding(settings.descriptor.embedding));
    words->setInputs(inputVersionsOf(words->descriptorOptions()));
    StoredVocabulary vocabulary;
    vocabulary.words = words;
    StoredModel model{.vocabulary = vocabulary,
                      .topics = before.topics,
                      .settings = toStoredPreset(settings),
                      .extent = before.extent};
    library.models().add(model, Role::Next);
}

} // namespace semblance
