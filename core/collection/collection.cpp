#include "core/collection/collection.h"

#include "core/analysers/embedding_space.h"
#include "core/analysers/table.h"
#include "core/base/translate.h"
#include "core/collection/cache_stamps.h"
#include "core/collection/locations.h"
#include "core/collection/open_library.h"
#include "core/collection/people/people.h"
#include "core/collection/shape_verdicts.h"
#include "core/collection/stored_photos.h"
#include "core/collection/stored_signatures.h"
#include "core/search/embedding_index.h"
#include "core/settings/presets.h"

#include "core/collection/writing_index.h"

namespace semblance {
namespace {

/// `areMost` says that they are most of what the store has.
void appendStored(const ResultStore& store, std::vector<PhotoKey> photos, bool areMost,
                  EmbeddingIndex& index) {
    std::vector<PhotoKey> keys;
    std::vector<Embedding> embeddings;
    const auto take = [&](PhotoKey photo, ByteView blob) {
        keys.push_back(photo);
        embeddings.push_back(Embedding::fromBlob(blob, index.space().width));
        if (std::ssize(keys) == EmbeddingIndex::segmentRows) {
            index.append(std::exchange(keys, {}), std::exchange(embeddings, {}));
        }
    };
    std::ranges::sort(photos);
    const ResultKind kind = index.space().analyser->kind;
    areMost ? store.scan(kind, photos, take) : store.forEach(kind, photos, take);
    index.append(keys, embeddings);
}

bool isOn(const Analyser& analyser, const Collection& collection) {
    return std::ranges::count(collection.switchedOn(), &analyser) > 0;
}

bool hasOtherCorrections(const Picks& picks, const Picks& other) {
    return std::ranges::any_of(picks.marks, [&](const auto& entry) {
        return entry.second.corrections != other.marksOf(entry.first).corrections;
    });
}

void applyCorrections(const Picks& picks, Catalogue& catalogue) {
    for (Photo& photo : catalogue.photos) {
        const Corrections& own = picks.marksOf(photo.key.id).corrections;
        const bool hasOwnNames =
            catalogue.pairs.isShown(photo.key.id) &&
            catalogue.people->differFromFile(photo.key.id, photo.fileMetadata());
        photo.quarterTurns = own.quarterTurns;
        photo.corrected = nullptr;
        if (!own.empty() || hasOwnNames) {
            Metadata named = photo.fileMetadata();
            if (hasOwnNames) {
                catalogue.people->writeNames(photo.key.id, named);
            }
            photo.corrected = std::make_shared<Metadata>(own.appliedTo(std::move(named)));
        }
    }
}

} // namespace

Collection::Collection(const std::filesystem::path& folder,
                       const std::optional<std::filesystem::path>& libraryFolder, Job& job,
                       Listener listener)
    : listener_(std::move(listener)) {
    std::tie(library_, home_) = openLibrary(canonicalFolder(folder), libraryFolder, job);
    state_.library = library_;
    state_.catalogue = std::make_shared<Catalogue>(Catalogue{.folders = storedFolders()});
}

PhotoFolders Collection::storedFolders() const {
    std::vector<Folder> folders = library_->folders().all();
    const auto home = std::ranges::find(folders, home_, &Folder::id);
    if (home == folders.end()) {
        throw Error(translate("{} has been taken out of the library {}", folder().string(),
                              library_->folder().string()));
    }
    std::rotate(folders.begin(), home, home + 1);
    return PhotoFolders(std::move(folders));
}

PhotoStore Collection::photoStore() const {
    return library_->photos(catalogue()->folders);
}

CollectionState Collection::state() const {
    const std::scoped_lock lock(mutex_);
    return state_;
}

template <typename Part>
void Collection::replace(std::shared_ptr<Part>& slot,
                         std::type_identity_t<std::shared_ptr<Part>> part) {
    {
        const std::scoped_lock lock(mutex_);
        slot.swap(part);
    }
    if (listener_) {
        listener_();
    }
}

void Collection::publish(Catalogue catalogue) {
    catalogue.pairs = FilePairs(catalogue.photos, [this](const Photo& a, const Photo& b) {
        return storedShapeVerdict(*library_, {a.key.picture, b.key.picture});
    });
    const std::scoped_lock lock(correctionsMutex_);
    publishCorrected(std::move(catalogue));
}

void Collection::publishCorrected(Catalogue catalogue) {
    const auto picks = state().picks;
    catalogue.people = std::make_shared<People>(catalogue, *picks, faces_);
    applyCorrections(*picks, catalogue);
    catalogue.names = std::make_shared<NameIndex>();
    catalogue.termIndex = std::make_shared<TermIndex>();
    replace(state_.catalogue, std::make_shared<const Catalogue>(std::move(catalogue)));
}

void Collection::publishPicks(std::shared_ptr<const Picks> picks) {
    const std::scoped_lock lock(correctionsMutex_);
    const CollectionState before = state();
    const bool corrects =
        hasOtherCorrections(*picks, *before.picks) || hasOtherCorrections(*before.picks, *picks);
    replace(state_.picks, std::move(picks));
    if (corrects && !before.catalogue->photos.empty()) {
        publishCorrected(*before.catalogue);
    }
}

std::shared_ptr<const FaceIndex> Collection::facesFor(const Catalogue& catalogue) const {
    return isOn(faceAnalyser, *this) ? storedFaces(*library_, catalogue, faces_) : nullptr;
}

void Collection::publishFaces(std::shared_ptr<const FaceIndex> faces) {
    if (faces != faces_) {
        const std::scoped_lock lock(correctionsMutex_);
        faces_ = std::move(faces);
        publishCorrected(*catalogue());
    }
}

void Collection::loadFaces() {
    const std::scoped_lock lock(facesMutex_);
    publishFaces(facesFor(*catalogue()));
}

void Collection::groupFaces(const Job& job) {
    const std::scoped_lock lock(facesMutex_);
    auto faces = facesFor(*catalogue());
    publishFaces(faces ? withAllGrouped(*library_, std::move(faces), job) : nullptr);
}

void Collection::loadWriting() {
    if (const bool on = isOn(writingAnalyser, *this); on != (state().writing != nullptr)) {
        replace(state_.writing, on ? std::make_shared<WritingIndex>() : nullptr);
    }
}

void Collection::publish(Snapshot snapshot) {
    replace(state_.snapshot, std::make_shared<const Snapshot>(std::move(snapshot)));
}

void Collection::load() {
    // The model goes first, so that the catalogue is no older than it.
    const std::optional<ModelId> current = library_->models().holderOf(Role::Current);
    loadCatalogue();
    loadModel(current);
}

void Collection::loadPicks() {
    const std::scoped_lock lock(picksMutex_);
    if (const std::int64_t revision = library_->picks().revision(); revision != picksRevision_) {
        publishPicks(std::make_shared<const Picks>(library_->picks().load()));
        picksRevision_ = revision;
    }
}

PicksChange Collection::editPicks(const std::function<void(Picks&)>& edit) {
    const std::scoped_lock lock(picksMutex_);
    auto [undoing, after] = library_->picks().edit(
        {picksRevision_ != 0 ? state().picks : nullptr, picksRevision_}, edit);
    publishPicks(std::move(after.picks));
    picksRevision_ = after.revision;
    return std::move(undoing);
}

void Collection::loadCatalogue() {
    loadPicks();
    loadWriting();
    const auto before = catalogue();
    // The revision goes first, so that a change between the two reads is loaded again.
    Catalogue stored{
        .others = before->others, .folders = storedFolders(), .revision = photoStore().revision()};
    if (stored.revision == before->revision && stored.folders == before->folders) {
        loadFaces();
        return;
    }
    const PhotoStore store = library_->photos(stored.folders);
    stored.photos = store.all();
    for (auto& [file, reason, decoder] : store.rejected()) {
        stored.skipped.push_back({std::move(file.path), std::move(reason)});
    }
    std::ranges::sort(stored.skipped, {}, &SkippedFile::path);
    std::ranges::copy_if(before->offline, std::inserter(stored.offline, stored.offline.end()),
                         [&](FolderId folder) { return stored.folders.find(folder) != nullptr; });
    if (!picturesAreStamped(*library_, stored)) {
        stored.uncached = picturesLacking(*library_, stored);
    }
    {
        // The photos are never shown without their people.
        const std::scoped_lock lock(facesMutex_);
        auto faces = facesFor(stored);
        const std::scoped_lock changing(correctionsMutex_);
        faces_ = std::move(faces);
    }
    publish(std::move(stored));
}

void Collection::loadModel(std::optional<ModelId> current) {
    if (const auto held = snapshot(); current && (!held || held->model.id != *current)) {
        // Without its profile space it can rank nothing until the photos are encoded again.
        if (const StoredModel model = storedModel(*current); model.profiles) {
            publish(loadSnapshot(model));
        }
    }
}

void Collection::loadEmbeddings() {
    const CollectionState before = state();
    const EmbeddingSpace* space = embeddingSpaceOf(goal().value_or(settings()).descriptor);
    if (space == nullptr) {
        if (before.embeddings) {
            replace(state_.keyframeEmbeddings, {});
            replace(state_.embeddings, {});
        }
        return;
    }
    const bool keepsRows = before.embeddings && &before.embeddings->space() == space;
    EmbeddingIndex index = keepsRows ? *before.embeddings : EmbeddingIndex(*space);
    index.keepOnly(std::bind_front(&Catalogue::holds, before.catalogue));
    appendStored(library_->results(), before.catalogue->keysBeside(index.keys()), index.size() == 0,
                 index);
    if (!keepsRows || index.keys() != before.embeddings->keys()) {
        replace(state_.embeddings, std::make_shared<const EmbeddingIndex>(std::move(index)));
    }
    loadKeyframeEmbeddings(*space);
}

void Collection::loadKeyframeEmbeddings(const EmbeddingSpace& space) {
    const auto before = state().keyframeEmbeddings;
    const std::vector<PhotoKey> wanted = catalogue()->keyframeKeys();
    const bool keepsRows = before && &before->space() == &space;
    EmbeddingIndex index = keepsRows ? *before : EmbeddingIndex(space);
    index.keepOnly([&](PhotoKey key) { return std::ranges::binary_search(wanted, key); });
    appendStored(library_->results(), keysWithout(wanted, index.keys()), false, index);
    if (keepsRows ? index.keys() != before->keys() : before || index.size() > 0) {
        replace(state_.keyframeEmbeddings,
                std::make_shared<const EmbeddingIndex>(std::move(index)));
    }
}

void Collection::count(std::int64_t CollectionState::* events) {
    {
        const std::scoped_lock lock(mutex_);
        ++(state_.*events);
    }
    if (listener_) {
        listener_();
    }
}

bool Collection::isBehindLibrary() const {
    const CollectionState shown = state();
    const auto& [catalogue, snapshot] = std::tie(shown.catalogue, shown.snapshot);
    return library_->cache().hasMetDamage() || library_->wasMendedSinceNoted() ||
           picksRevision_ != library_->picks().revision() ||
           catalogue->revision != photoStore().revision() ||
           catalogue->folders != storedFolders() ||
           catalogue->people->areSought() != isOn(faceAnalyser, *this) ||
           (shown.writing != nullptr) != isOn(writingAnalyser, *this) ||
           catalogue->people->isBehind(*library_) ||
           (snapshot && snapshot->model.id != library_->models().holderOf(Role::Current));
}

StoredModel Collection::storedModel(ModelId model) const {
    StoredModel stored = library_->models().load(model);
    stored.profiles = library_->encodings().profileSpace(stored);
    return stored;
}

std::optional<CodeIndex> Collection::loadCodes(const StoredModel& model) const {
    std::optional<CodeIndex> codes = library_->codes().load(model);
    if (codes) {
        codes->stored = std::make_shared<StoredSignatures>(library_, model);
    }
    return codes;
}

Snapshot Collection::loadSnapshot(const StoredModel& model) const {
    const auto known = catalogue();
    const bool large = std::ssize(known->photos) > mostResident_;
    std::vector<PhotoKey> resident = known->keys(mostResident_);
    if (large) {
        std::ranges::sort(resident, {}, &PhotoKey::id); // Which is near to the order of the disk.
    }
    const EncodingStore encodings = library_->encodings();
    Snapshot snapshot{.model = model,
                      .settings = std::make_shared<Settings>(storedSettings(model.settings)),
                      .vectors = large ? encodings.vectorsOf(model, resident)
                                       : encodings.allVectors(model, resident),
                      .photos =
                          std::make_shared<StoredPhotos>(library_, model.vocabulary, model.hash)};
    if (std::optional<CodeIndex> codes = large ? loadCodes(model) : std::nullopt) {
        snapshot.codes = keepingOnly(std::make_shared<CodeIndex>(std::move(*codes)),
                                     std::bind_front(&Catalogue::holds, known));
    }
    if (PhotoVectors keyframes = encodings.vectorsOf(model, known->keyframeKeys());
        keyframes.size() > 0) {
        snapshot.keyframes = std::make_shared<const PhotoVectors>(std::move(keyframes));
    }
    return snapshot;
}

Settings Collection::settings() const {
    return storedSettings(library_->catalogue().meta("settings").value_or("{}"));
}

Settings Collection::storedSettings(const std::string& preset) const {
    try {
        return fromPreset(preset);
    } catch (const UsageError& error) {
        throw DamagedLibrary(translate("the library {} has settings that cannot be used: {}",
                                       library_->folder().string(), error.what()));
    }
}

std::optional<Recognition> Collection::previousRecognition() const {
    const std::optional<std::string> preset = library_->models().settingsOf(Role::Previous);
    return preset ? std::optional(recognitionOf(storedSettings(*preset))) : std::nullopt;
}

void Collection::setSettings(const Settings& settings) {
    checkCombination(settings);
    library_->catalogue().setMeta("settings", toStoredPreset(settings));
}

std::optional<Settings> Collection::goal() const {
    const std::optional<std::string> preset = library_->catalogue().meta("goal");
    return preset ? std::optional(storedSettings(*preset)) : std::nullopt;
}

void Collection::setGoal(const std::optional<Settings>& goal) {
    if (goal) {
        checkCombination(*goal);
        library_->catalogue().setMeta("goal", toStoredPreset(*goal));
    } else if (library_->catalogue().meta("goal")) {
        library_->catalogue().run("DELETE FROM meta WHERE key = 'goal'");
    }
}

std::vector<const Analyser*> Collection::switchedOn() const {
    Analysers analysers = allAnalysers();
    std::erase_if(analysers, [this](const Analyser* analyser) {
        return analyser->switchName.empty() ||
               library_->catalogue().meta(std::string(analyser->switchName)) != "on";
    });
    return analysers;
}

IgnoreList Collection::ignored() const {
    const std::optional<std::string> text = library_->catalogue().meta("ignored");
    return text ? IgnoreList::fromText(*text) : IgnoreList();
}

void Collection::setIgnored(const IgnoreList& ignored) {
    library_->catalogue().setMeta("ignored", ignored.text());
}

} // namespace semblance
