#include "core/indexing/observation.h"

#include "core/collection/cache_stamps.h"
#include "core/collection/collection.h"
#include "core/features/picture_words.h"
#include "core/networks/weights.h"

#include <charconv>

namespace semblance {
namespace {

bool hasOutgrown(const Catalogue& catalogue, const TrainingExtent& extent) {
    const auto newer = std::ranges::count_if(catalogue.photos, [&](const Photo& photo) {
        return photo.key.id > extent.lastPhoto && !catalogue.pairs.isLiveVideo(photo);
    });
    // Photos that come back have their old ids.
    return 3 * std::max<std::int64_t>(newer, catalogue.analysedCount() - extent.photos) >
           catalogue.analysedCount();
}

constexpr auto chosenAtKey = "model_chosen_at_photo";

/// Whether enough of the latest photos that it has taken in are of something new.
bool lacksSubject(const StoredModel& model, const Catalogue& catalogue, Library& library) {
    constexpr std::size_t mostLookedAt = 512;
    // In a large collection, a smaller group would hardly be in the samples that topics start from.
    const Index fewest = std::clamp<Index>(std::ssize(catalogue.photos) / 500, 5, mostLookedAt / 2);
    const PictureWords& words = model.vocabulary.words->pictureWords();
    PhotoId chosenAt = 0;
    const std::string stored = library.catalogue().meta(chosenAtKey).value_or("");
    std::from_chars(stored.data(), stored.data() + stored.size(), chosenAt);
    const PhotoId lastKnown = std::max(model.extent.lastPhoto, chosenAt);
    std::vector<WordMap> maps;
    for (auto photo = catalogue.photos.rbegin();
         words.sceneCount() > 0 && photo != catalogue.photos.rend() && photo->key.id > lastKnown &&
         maps.size() < mostLookedAt;
         ++photo) {
        if (auto map = library.encodings().wordMap(model.vocabulary, photo->key.picture)) {
            maps.push_back(std::move(*map));
        }
    }
    return std::ssize(maps) >= fewest && words.countUnfamiliar(maps) >= fewest;
}

std::optional<ModelState> stateOfModel(const Collection& collection, Role role) {
    Library& library = *collection.library();
    const std::optional<ModelId> id = library.models().holderOf(role);
    if (!id) {
        return std::nullopt;
    }
    const auto held = collection.snapshot();
    const auto catalogue = collection.catalogue();
    const StoredModel model =
        held && held->model.id == *id ? held->model : library.models().load(*id);
    const Vocabulary& words = *model.vocabulary.words;
    return ModelState{
        .settings = collection.storedSettings(model.settings),
        .isOutgrown =
            hasOutgrown(*catalogue, model.extent) || lacksSubject(model, *catalogue, library),
        .hasOutdatedInputs = words.inputs() != inputVersionsOf(words.descriptorOptions()),
        .isEncoded = encodingsAreStamped(library, *catalogue, model, collection.mostResident())};
}

std::vector<PhotoKey> photosSince(const Catalogue& before, const Catalogue& now) {
    std::vector<PhotoKey> photos;
    for (const Photo& photo : now.photos) {
        if (!before.holds(photo.key) && now.isAnalysed(photo)) {
            photos.push_back(photo.key);
        }
    }
    return photos;
}

std::vector<PhotoKey> photosLacking(ResultKind kind, Library& library, const Catalogue& before,
                                    const Catalogue& now) {
    if (resultsAreStamped(library, now, kind)) {
        return {};
    }
    std::vector<PhotoKey> lacking = library.results().lacking(
        kind, resultsAreStamped(library, before, kind) ? photosSince(before, now) : now.keys());
    if (lacking.empty()) {
        stampResults(library, now, kind);
    }
    return lacking;
}

} // namespace

bool currentModelLacksSubject(const Collection& collection) {
    const auto snapshot = collection.snapshot();
    return snapshot &&
           lacksSubject(snapshot->model, *collection.catalogue(), *collection.library());
}

void noteChoiceOfModel(const Collection& collection) {
    if (const auto catalogue = collection.catalogue(); !catalogue->photos.empty()) {
        collection.library()->catalogue().setMeta(chosenAtKey,
                                                  std::to_string(catalogue->photos.back().key.id));
    }
}

Observation observe(const Collection& collection, const Catalogue& before, const Goal& goal) {
    const auto catalogue = collection.catalogue();
    Observation seen{
        {.photos = std::ranges::count_if(catalogue->photos,
                                         std::bind_front(&Catalogue::isAnalysed, catalogue.get())),
         .hasVideos = std::ranges::any_of(catalogue->photos, &Photo::isVideo),
         .current = stateOfModel(collection, Role::Current),
         .next = stateOfModel(collection, Role::Next)}};
    for (const Analyser* analyser : analysersAtStake(seen.state, goal)) {
        if (auto photos = photosLacking(analyser->kind, *collection.library(), before, *catalogue);
            !photos.empty()) {
            seen.state.lacking[analyser] = std::ssize(photos);
            seen.unfinished[analyser] = std::move(photos);
        }
        if (analyser->network != nullptr && !analyser->network().seemsKept()) {
            seen.state.withoutWeights.insert(analyser);
        }
    }
    return seen;
}

} // namespace semblance
