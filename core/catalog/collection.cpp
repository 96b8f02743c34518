#include "core/catalog/collection.h"

#include "core/base/error.h"
#include "core/base/order.h"
#include "core/catalog/locations.h"
#include "core/catalog/stored_photos.h"
#include "core/catalog/stored_signatures.h"
#include "core/settings/presets.h"

#include <fmt/core.h>

namespace semblance {
namespace {

namespace fs = std::filesystem;

std::shared_ptr<Library> openLibrary(const fs::path& photoFolder,
                                     const std::optional<fs::path>& chosen) {
    const fs::path folder = libraryFolderOf(photoFolder, chosen);
    std::error_code error;
    if (!fs::is_directory(photoFolder, error) && !Library::existsIn(folder)) {
        throw Error(
            fmt::format("{}: {}", photoFolder.string(), error ? error.message() : "not a folder"));
    }
    return std::make_shared<Library>(folder);
}

/// In order of id, which is that of the disk.
std::vector<PhotoId> firstByKey(const std::vector<PhotoKey>& keys, Index count) {
    std::vector<PhotoId> photos;
    for (const Index i : firstInOrder(std::ssize(keys), count,
                                      [&](Index a, Index b) { return keys[a] < keys[b]; })) {
        photos.push_back(keys[i].id);
    }
    std::ranges::sort(photos);
    return photos;
}

} // namespace

Collection::Collection(const fs::path& folder, const std::optional<fs::path>& libraryFolder,
                       Listener listener)
    : folder_(canonicalFolder(folder)),
      library_(openLibrary(folder_, libraryFolder)),
      hasDefaultLibrary_(!libraryFolder),
      listener_(std::move(listener)) {}

std::shared_ptr<const Catalog> Collection::catalog() const {
    const std::scoped_lock lock(mutex_);
    return catalog_;
}

std::shared_ptr<const Snapshot> Collection::snapshot() const {
    const std::scoped_lock lock(mutex_);
    return snapshot_;
}

template <typename State>
void Collection::replace(std::shared_ptr<const State>& slot, State state) {
    auto swapped = std::make_shared<const State>(std::move(state));
    {
        const std::scoped_lock lock(mutex_);
        slot.swap(swapped);
    }
    if (listener_) {
        listener_();
    }
}

void Collection::publish(Catalog catalog) {
    replace(catalog_, std::move(catalog));
}

void Collection::publish(Snapshot snapshot) {
    replace(snapshot_, std::move(snapshot));
}

void Collection::load() {
    // The model goes first, so that the catalog is no older than it.
    const std::optional<ModelId> current = library_->models().holderOf(Role::Current);
    loadCatalog();
    loadModel(current);
}

void Collection::loadCatalog() {
    const auto before = catalog();
    Catalog stored{
        .photos = library_->photos().all(), .folders = before->folders, .offline = before->offline};
    for (auto& [file, reason] : library_->photos().rejected()) {
        stored.skipped.push_back({std::move(file.path), std::move(reason)});
    }
    publish(std::move(stored));
}

void Collection::loadModel(std::optional<ModelId> current) {
    if (const auto held = snapshot(); current && (!held || held->model.id != *current)) {
        Snapshot loaded = loadSnapshot(library_->models().load(*current));
        // Another process may have added photos since the catalog was read.
        const auto isKnown = [known = catalog()](PhotoId id) { return known->find(id) != nullptr; };
        loaded.vectors.keepOnly(isKnown);
        if (auto fewer = loaded.codes ? loaded.codes->keepingOnly(isKnown) : std::nullopt) {
            loaded.codes = std::make_shared<CodeIndex>(std::move(*fewer));
        }
        publish(std::move(loaded));
    }
}

Snapshot Collection::loadSnapshot(StoredModel model) const {
    std::optional<CodeIndex> codes =
        library_->photos().count() > mostResident_ ? library_->codes().load(model) : std::nullopt;
    Snapshot snapshot{.model = model,
                      .settings = storedSettings(model.settings),
                      .vectors = codes ? library_->models().vectorsOf(
                                             model, firstByKey(codes->keys, mostResident_))
                                       : library_->models().vectors(model, mostResident_),
                      .photos = std::make_shared<StoredPhotos>(library_, model.vocabulary)};
    if (codes) {
        codes->stored = std::make_shared<StoredSignatures>(library_, std::move(model));
        snapshot.codes = std::make_shared<CodeIndex>(std::move(*codes));
    }
    return snapshot;
}

Settings Collection::settings() const {
    return storedSettings(library_->meta("settings").value_or("{}"));
}

Settings Collection::storedSettings(const std::string& preset) const {
    try {
        return fromPreset(preset);
    } catch (const UsageError& error) {
        throw DamagedLibrary(fmt::format("the library {} has settings that cannot be used: {}",
                                         library_->folder().string(), error.what()));
    }
}

void Collection::setSettings(const Settings& settings) {
    checkCombination(settings);
    library_->setMeta("settings", toPreset(settings));
}

IgnoreList Collection::ignored() const {
    const std::optional<std::string> text = library_->meta("ignored");
    return text ? IgnoreList::fromText(*text) : IgnoreList();
}

void Collection::setIgnored(const IgnoreList& ignored) {
    library_->setMeta("ignored", ignored.text());
}

} // namespace semblance
