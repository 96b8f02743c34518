#pragma once

#include "core/catalog/catalog.h"
#include "core/catalog/snapshot.h"
#include "core/store/library.h"

namespace semblance {

/// A photo folder with its library, and the latest Catalog and Snapshot of it. The workflows in
/// this folder change it; any thread may read it meanwhile.
class Collection {
public:
    /// Called on the working thread after a new Catalog or Snapshot has been published.
    using Listener = std::function<void()>;

    /// Opens the library, by default the folder's own under the user's data folder. It holds no
    /// photos until load() or update(). Throws Error if neither folder nor library exists.
    explicit Collection(const std::filesystem::path& folder,
                        const std::optional<std::filesystem::path>& libraryFolder = std::nullopt,
                        Listener listener = {});

    [[nodiscard]] const std::filesystem::path& folder() const { return folder_; }
    [[nodiscard]] const std::shared_ptr<Library>& library() const { return library_; }
    [[nodiscard]] bool hasDefaultLibrary() const { return hasDefaultLibrary_; }

    /// The most photos whose vectors are held in memory and ranked exactly. A larger collection is
    /// searched through codes. Change it only before anything is loaded.
    [[nodiscard]] Index mostResident() const { return mostResident_; }
    void setMostResident(Index photos) { mostResident_ = photos; }

    /// Never null.
    [[nodiscard]] std::shared_ptr<const Catalog> catalog() const;
    /// Null until there is a model.
    [[nodiscard]] std::shared_ptr<const Snapshot> snapshot() const;
    void publish(Catalog catalog);
    void publish(Snapshot snapshot);

    /// Publishes what the library holds, without looking at the photo folder.
    void load();
    /// The two halves of load().
    void loadCatalog();
    void loadModel(std::optional<ModelId> current);
    /// The stored vectors under `model`, which may not cover every photo.
    [[nodiscard]] Snapshot loadSnapshot(StoredModel model) const;

    /// What the collection's model should be trained with. They stay with the library.
    [[nodiscard]] Settings settings() const;
    void setSettings(const Settings& settings);
    /// Settings as the library holds them. Throws DamagedLibrary.
    [[nodiscard]] Settings storedSettings(const std::string& preset) const;

    /// What scans pass over. It stays with the library, and takes effect at the next scan.
    [[nodiscard]] IgnoreList ignored() const;
    void setIgnored(const IgnoreList& ignored);

private:
    template <typename State>
    void replace(std::shared_ptr<const State>& slot, State state);

    std::filesystem::path folder_;
    std::shared_ptr<Library> library_;
    bool hasDefaultLibrary_;
    Listener listener_;
    Index mostResident_ = 50'000;
    mutable std::mutex mutex_;
    std::shared_ptr<const Catalog> catalog_ = std::make_shared<Catalog>();
    std::shared_ptr<const Snapshot> snapshot_;
};

} // namespace semblance
