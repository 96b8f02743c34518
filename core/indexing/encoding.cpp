#include "core/indexing/encoding.h"

#include "core/catalog/stored_signatures.h"

#include <unordered_set>

namespace semblance {
namespace {

/// Gives photos their signatures under a snapshot's model.
class Encoder {
public:
    using Sink = std::function<void(std::span<const PhotoKey>, std::span<const PackedSignature>)>;

    Encoder(const Snapshot& snapshot, Library& library, const KnownWordMaps& known, Job& job)
        : snapshot_(&snapshot), library_(&library), known_(&known), job_(&job) {}

    /// Hands them to `sink` batch by batch, once they are stored.
    void encode(std::span<const PhotoKey> photos, const Sink& sink) const {
        constexpr Index photosPerCommit = 256;
        if (!photos.empty()) {
            job_->begin("Finding each photo's topics", std::ssize(photos));
        }
        while (!photos.empty()) {
            const auto batch = photos.first(std::min(std::ssize(photos), photosPerCommit));
            photos = photos.subspan(batch.size());
            encodeLacking(handOverStored(batch, sink), sink);
        }
    }

private:
    /// Returns the others.
    [[nodiscard]] std::vector<PhotoKey> handOverStored(std::span<const PhotoKey> photos,
                                                       const Sink& sink) const {
        std::vector<PhotoId> ids(photos.size());
        std::ranges::transform(photos, ids.begin(), &PhotoKey::id);
        const PhotoVectors stored = library_->models().vectorsOf(snapshot_->model, ids);
        std::vector<PackedSignature> packed;
        std::vector<PhotoKey> lacking;
        for (const PhotoKey& photo : photos) {
            if (const Index row = std::ssize(packed);
                row < stored.size() && stored.keys()[row].id == photo.id) {
                packed.push_back(stored.packed(row));
            } else {
                lacking.push_back(photo);
            }
        }
        if (!packed.empty()) {
            sink(stored.keys(), packed);
            job_->advance(stored.size());
        }
        return lacking;
    }

    void encodeLacking(std::span<const PhotoKey> photos, const Sink& sink) const {
        if (!photos.empty()) {
            const std::vector<WordMap> maps =
                wordMapsOf(photos, *snapshot_->photos, *known_, *job_);
            std::vector<PackedSignature> packed(maps.size());
            std::ranges::transform(snapshot_->signaturesOf(maps), packed.begin(), packSignature);
            library_->models().addEncoded(snapshot_->model, photos, maps, packed);
            sink(photos, packed);
        }
    }

    const Snapshot* snapshot_;
    Library* library_;
    const KnownWordMaps* known_;
    Job* job_;
};

/// The stored codes, or none yet under a new hash.
std::shared_ptr<const CodeIndex> startingCodes(const Snapshot& snapshot,
                                               const Collection& collection, Job& job) {
    CodeStore store = collection.library()->codes();
    std::optional<CodeIndex> index = store.load(snapshot.model);
    if (!index) {
        index = {.hash = CodeIndex::learnHash(snapshot.vectors, snapshot.settings.seed, job)};
        store.setHash(snapshot.model.id, index->hash);
    }
    index->stored = std::make_shared<StoredSignatures>(collection.library(), snapshot.model);
    return std::make_shared<CodeIndex>(std::move(*index));
}

std::vector<PhotoKey> photosWithoutCode(const Catalog& catalog, const CodeIndex& index) {
    std::vector<bool> coded(catalog.photos.size());
    for (const PhotoKey& key : index.keys) {
        coded[catalog.find(key.id) - catalog.photos.data()] = true;
    }
    std::vector<PhotoKey> lacking;
    for (std::size_t i = 0; i < coded.size(); ++i) {
        if (!coded[i]) {
            lacking.push_back(catalog.photos[i].key);
        }
    }
    return lacking;
}

std::shared_ptr<const CodeIndex> completedCodes(const Snapshot& snapshot,
                                                const Collection& collection,
                                                const Encoder& encoder, Job& job) {
    const auto catalog = collection.catalog();
    auto index = snapshot.codes ? snapshot.codes : startingCodes(snapshot, collection, job);
    if (auto fewer = index->keepingOnly([&](PhotoId id) { return catalog->find(id) != nullptr; })) {
        index = std::make_shared<CodeIndex>(std::move(*fewer));
    }
    const std::vector<PhotoKey> lacking = photosWithoutCode(*catalog, *index);
    if (lacking.empty()) {
        return index;
    }
    const auto more = std::make_shared<CodeIndex>(*index);
    more->codes.conservativeResize(Eigen::NoChange, std::ssize(catalog->photos));
    encoder.encode(lacking, [&](auto photos, auto signatures) {
        more->codes.middleCols(std::ssize(more->keys), std::ssize(photos)) =
            collection.library()->codes().add(snapshot.model.id, more->hash, photos, signatures);
        more->keys.insert(more->keys.end(), photos.begin(), photos.end());
    });
    return more;
}

} // namespace

Snapshot completed(Snapshot snapshot, const Collection& collection, const KnownWordMaps& known,
                   Job& job) {
    std::vector<PhotoKey> resident = collection.catalog()->keys();
    const bool large = std::ssize(resident) > collection.mostResident();
    resident.resize(std::min(std::ssize(resident), collection.mostResident()));
    std::unordered_set<PhotoId> lacking;
    std::ranges::transform(resident, std::inserter(lacking, lacking.end()), &PhotoKey::id);
    snapshot.vectors.keepOnly([&](PhotoId photo) { return lacking.erase(photo) > 0; });
    std::erase_if(resident, [&](PhotoKey key) { return !lacking.contains(key.id); });

    const Encoder encoder(snapshot, *collection.library(), known, job);
    encoder.encode(resident, std::bind_front(&PhotoVectors::append, &snapshot.vectors));
    snapshot.codes = large && snapshot.vectors.profileLength() > 0
                         ? completedCodes(snapshot, collection, encoder, job)
                         : nullptr;
    return snapshot;
}

} // namespace semblance
