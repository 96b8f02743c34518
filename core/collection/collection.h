#pragma once

#include "core/collection/collection_state.h"
#include "core/media/ignore_list.h"
#include "core/settings/recognition.h"

#include <atomic>
#include <mutex>

namespace semblance {

struct Analyser;
struct EmbeddingSpace;
class PhotoStore;
struct FaceIndex;

/// A library, with the latest Catalogue and Snapshot of it. core/indexing changes it; any thread
/// may read it meanwhile.
class Collection {
public:
    /// Called on the working thread after a new part of its state has been published.
    using Listener = std::function<void()>;

    /// Opens the library of `folder`, as openLibrary() does. It holds no photos until load().
    Collection(const std::filesystem::path& folder,
               const std::optional<std::filesystem::path>& libraryFolder, Job& job,
               Listener listener = {});
    /// The same, for a caller that neither shows nor stops a migration.
    explicit Collection(const std::filesystem::path& folder,
                        const std::optional<std::filesystem::path>& libraryFolder = std::nullopt,
                        Job&& job = Job())
        : Collection(folder, libraryFolder, job) {}

    /// The one that it was opened by.
    [[nodiscard]] std::filesystem::path folder() const { return catalogue()->folders.home(); }
    [[nodiscard]] const std::shared_ptr<Library>& library() const { return library_; }
    /// Those that the library has now, which the Catalogue may not show yet.
    [[nodiscard]] PhotoFolders storedFolders() const;
    /// The library's photos in the Catalogue's folders.
    [[nodiscard]] PhotoStore photoStore() const;

    /// The most photos whose vectors are held in memory and ranked exactly. A larger collection is
    /// searched through codes. Change it only before anything is loaded.
    [[nodiscard]] Index mostResident() const { return mostResident_; }
    void setMostResident(Index photos) { mostResident_ = photos; }

    [[nodiscard]] CollectionState state() const;
    [[nodiscard]] std::shared_ptr<const Catalogue> catalogue() const { return state().catalogue; }
    [[nodiscard]] std::shared_ptr<const Snapshot> snapshot() const { return state().snapshot; }
    void publish(Catalogue catalogue);
    void publish(Snapshot snapshot);
    /// Publishes that one more of those has happened.
    void count(std::int64_t CollectionState::* events);

    /// Publishes what the library holds, without looking at the photo folders.
    void load();
    /// The two halves of load(). Neither reads again what it has already.
    void loadCatalogue();
    void loadModel(std::optional<ModelId> current);
    /// Publishes the stored embeddings of the Catalogue's photos, reading only those that it lacks.
    /// It drops them all if neither the settings nor the goal call for any.
    void loadEmbeddings();

    /// Publishes the people in the stored faces, if those have changed.
    void loadFaces();
    /// The same, after grouping the faces that are new. The caller has to hold the UpdateLock.
    void groupFaces(const Job& job);
    /// Publishes whether writing is turned on, if that has changed.
    void loadWriting();
    /// Publishes the stored picks, if they have changed.
    void loadPicks();
    /// Stores and publishes an edit. Returns what would undo it.
    PicksChange editPicks(const std::function<void(Picks&)>& edit);
    /// Whether the library has other photos, folders, picks or another model than those published,
    /// or its cache has to be mended or has been.
    [[nodiscard]] bool isBehindLibrary() const;

    /// With its profile space, if the cache has that.
    [[nodiscard]] StoredModel storedModel(ModelId model) const;
    /// The stored vectors under `model`, which may not cover every photo.
    [[nodiscard]] Snapshot loadSnapshot(const StoredModel& model) const;
    /// The stored codes of the Catalogue's photos and of any that have left it; absent without a
    /// hash.
    [[nodiscard]] std::optional<CodeIndex> loadCodes(const StoredModel& model) const;

    /// What the collection's model should be trained with. They stay with the library.
    [[nodiscard]] Settings settings() const;
    void setSettings(const Settings& settings);
    /// Settings with networks that a person has asked for, and that indexing has yet to reach.
    [[nodiscard]] std::optional<Settings> goal() const;
    void setGoal(const std::optional<Settings>& goal);

    /// That of the model that Undo would bring back, if there is one.
    [[nodiscard]] std::optional<Recognition> previousRecognition() const;

    /// Settings as the library holds them. Throws DamagedLibrary.
    [[nodiscard]] Settings storedSettings(const std::string& preset) const;

    /// The analysers that a person has turned on for this library. No model is made of them, so no
    /// preset or change of model touches them.
    [[nodiscard]] std::vector<const Analyser*> switchedOn() const;

    /// What scans pass over. It stays with the library, and takes effect at the next scan.
    [[nodiscard]] IgnoreList ignored() const;
    void setIgnored(const IgnoreList& ignored);

private:
    template <typename Part>
    void replace(std::shared_ptr<Part>& slot, std::type_identity_t<std::shared_ptr<Part>> part);
    void loadKeyframeEmbeddings(const EmbeddingSpace& space);
    void publishCorrected(Catalogue catalogue);
    /// For a caller that holds facesMutex_. Null stands for faces that are off.
    [[nodiscard]] std::shared_ptr<const FaceIndex> facesFor(const Catalogue& catalogue) const;
    void publishFaces(std::shared_ptr<const FaceIndex> faces);
    void publishPicks(std::shared_ptr<const Picks> picks);

    std::shared_ptr<Library> library_;
    FolderId home_ = 0;
    Listener listener_;
    Index mostResident_ = 50'000;
    mutable std::mutex mutex_;
    CollectionState state_;
    /// Held from reading the picks to publishing them, so that older ones never follow newer.
    std::mutex picksMutex_;
    /// Held while either is published, so that the catalogue has the corrections of the picks.
    std::mutex correctionsMutex_;
    /// Held from reading the faces to publishing them. It takes both locks to change them.
    std::mutex facesMutex_;
    std::shared_ptr<const FaceIndex> faces_;
    std::atomic<std::int64_t> picksRevision_ = 0;
};

} // namespace semblance
