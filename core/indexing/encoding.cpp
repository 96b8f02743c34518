#include "core/indexing/encoding.h"

#include "core/base/batches.h"
#include "core/base/order.h"
#include "core/base/translate.h"
#include "core/collection/cache_stamps.h"
#include "core/collection/collection.h"
#include "core/collection/stored_signatures.h"
#include "core/collection/topic_photos.h"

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
            job_->begin(translate("Finding each photo's topics"), std::ssize(photos));
        }
        inBatches(photos, photosPerCommit, [&](std::span<const PhotoKey> batch) {
            encodeLacking(handOverStored(batch, sink), sink);
        });
    }

private:
    /// Hands `sink` the photos that have a stored signature, and returns those that have none.
    [[nodiscard]] std::vector<PhotoKey> handOverStored(std::span<const PhotoKey> photos,
                                                       const Sink& sink) const {
        const PhotoVectors stored = library_->encodings().vectorsOf(snapshot_->model, photos);
        std::vector<PackedSignature> packed;
        std::vector<PhotoKey> lacking;
        for (const PhotoKey& photo : photos) {
            if (const Index row = std::ssize(packed);
                row < stored.size() && stored.keys()[row] == photo) {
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
                wordMapsOf(photos, *library_, snapshot_->model.vocabulary, *known_, *job_);
            std::vector<PackedSignature> packed(maps.size());
            std::ranges::transform(snapshot_->signaturesOf(maps), packed.begin(), packSignature);
            library_->encodings().add(snapshot_->model, photos, maps, packed);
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
    if (std::optional<CodeIndex> stored = collection.loadCodes(snapshot.model)) {
        return std::make_shared<CodeIndex>(std::move(*stored));
    }
    const auto index = std::make_shared<CodeIndex>(CodeIndex{
        .hash = CodeIndex::learnHash(snapshot.vectors, snapshot.settings->seed, job),
        .stored = std::make_shared<StoredSignatures>(collection.library(), snapshot.model)});
    collection.library()->codes().setHash(snapshot.model, index->hash);
    return index;
}

/// A photo that is edited, or is back, has a lower id than others that have their codes.
void sortById(CodeIndex& index) {
    if (!std::ranges::is_sorted(index.keys, {}, &PhotoKey::id)) {
        const std::vector<Index> order =
            firstInOrder(index.codes.cols(), index.codes.cols(),
                         [&](Index a, Index b) { return index.keys[a].id < index.keys[b].id; });
        index.codes = index.codes(Eigen::indexing::all, order).eval();
        std::ranges::sort(index.keys, {}, &PhotoKey::id);
    }
}

std::shared_ptr<const CodeIndex> completedCodes(const Snapshot& snapshot,
                                                const Collection& collection,
                                                const Encoder& encoder, Job& job) {
    const auto catalogue = collection.catalogue();
    CodeStore store = collection.library()->codes();
    auto index =
        keepingOnly(snapshot.codes ? snapshot.codes : startingCodes(snapshot, collection, job),
                    std::bind_front(&Catalogue::holds, catalogue));
    if (const std::vector<PhotoKey> lacking = catalogue->keysBeside(index->keys);
        !lacking.empty()) {
        const auto more = std::make_shared<CodeIndex>(*index);
        more->codes.conservativeResize(Eigen::NoChange,
                                       std::ssize(more->keys) + std::ssize(lacking));
        encoder.encode(lacking, [&](auto photos, auto signatures) {
            more->codes.middleCols(std::ssize(more->keys), std::ssize(photos)) =
                store.add(snapshot.model, more->hash, photos, signatures);
            more->keys.insert(more->keys.end(), photos.begin(), photos.end());
        });
        sortById(*more);
        index = more;
    }
    return index;
}

/// Adds the word maps that it needed to `known`.
std::shared_ptr<const ProfileSpace> fitProfileSpace(const Collection& collection,
                                                    std::span<const PhotoKey> sample,
                                                    const StoredModel& model, KnownWordMaps& known,
                                                    Job& job) {
    job.begin(translate("Comparing photos"), std::ssize(sample));
    std::vector<WordMap> maps =
        wordMapsOf(sample, *collection.library(), model.vocabulary, known, job);
    for (std::size_t i = 0; i < sample.size(); ++i) {
        known.try_emplace(sample[i].id, maps[i]);
    }
    return std::make_shared<ProfileSpace>(ProfileSpace::fit(
        std::move(maps), model.topics, collection.storedSettings(model.settings).seed, job));
}

} // namespace

Snapshot completed(Snapshot snapshot, const Collection& collection, const KnownWordMaps& known,
                   Job& job) {
    const auto catalogue = collection.catalogue();
    const bool large = std::ssize(catalogue->photos) > collection.mostResident();
    const std::vector<PhotoKey> sample =
        large ? catalogue->keys(collection.mostResident()) : std::vector<PhotoKey>();
    const auto isResident = [&](PhotoKey key) {
        return !large || (!sample.empty() && key <= sample.back());
    };
    snapshot.vectors.keepOnly(
        [&](PhotoKey key) { return isResident(key) && catalogue->holds(key); });
    std::vector<PhotoKey> lacking = catalogue->keysBeside(snapshot.vectors.keys());
    std::erase_if(lacking, std::not_fn(isResident));
    if (!large) {
        // A product's rounding depends on a row's place in it, and ids follow the files' names.
        std::ranges::sort(lacking);
    }

    const Encoder encoder(snapshot, *collection.library(), known, job);
    encoder.encode(lacking, std::bind_front(&PhotoVectors::append, &snapshot.vectors));
    snapshot.codes = large && snapshot.vectors.size() > 0 && snapshot.model.profiles
                         ? completedCodes(snapshot, collection, encoder, job)
                         : nullptr;
    stampEncodings(*collection.library(), *catalogue, snapshot.model, collection.mostResident());
    return snapshot;
}

Snapshot encodeCollection(const Collection& collection, StoredModel model, KnownWordMaps known,
                          Job& job) {
    EncodingStore encodings = collection.library()->encodings();
    encodings.dropIncomplete(model);
    model.profiles = encodings.profileSpace(model);
    if (const auto sample = collection.catalogue()->keys(ProfileSpace::sampleSize);
        !model.profiles && !sample.empty()) {
        model.profiles = fitProfileSpace(collection, sample, model, known, job);
        encodings.addProfileSpace(model);
    }
    return completed(collection.loadSnapshot(model), collection, known, job);
}

void encodeWithCurrentModel(Collection& collection, Job& job) {
    Library& library = *collection.library();
    const std::optional<ModelId> current = library.models().holderOf(Role::Current);
    const bool mayHaveLost = mayHaveLostEncodings(library);
    if (!mayHaveLost) {
        collection.loadModel(current);
    }
    if (const auto held = collection.snapshot();
        held && held->model.id == current && !mayHaveLost) {
        if (Snapshot updated = completed(*held, collection, {}, job);
            updated.keys() != held->keys()) {
            collection.publish(std::move(updated));
        }
    } else if (current && (held || !collection.catalogue()->keys(1).empty())) {
        collection.publish(encodeCollection(collection, library.models().load(*current), {}, job));
    }
}

void encodeKeyframes(Collection& collection, Job& job) {
    const auto catalogue = collection.catalogue();
    Snapshot snapshot = *collection.snapshot();
    const std::vector<PhotoKey> wanted = catalogue->keyframeKeys();
    PhotoVectors vectors = snapshot.keyframes
                               ? *snapshot.keyframes
                               : PhotoVectors(snapshot.topics(), snapshot.vectors.profileLength());
    const std::vector<PhotoKey> before = vectors.keys();
    vectors.keepOnly([&](PhotoKey key) { return std::ranges::binary_search(wanted, key); });
    const KnownWordMaps none;
    Encoder(snapshot, *collection.library(), none, job)
        .encode(keysWithout(wanted, vectors.keys()),
                std::bind_front(&PhotoVectors::append, &vectors));
    stampKeyframes(*collection.library(), *catalogue, snapshot.model.hash);
    if (vectors.keys() != before) {
        snapshot.keyframes =
            vectors.size() > 0 ? std::make_shared<const PhotoVectors>(std::move(vectors)) : nullptr;
        collection.publish(std::move(snapshot));
    }
}

void makeCurrent(Collection& collection, StoredModel model, KnownWordMaps known, Job& job) {
    Library& library = *collection.library();
    if (!library.names().all().empty()) {
        collection.loadModel(library.models().holderOf(Role::Current));
        if (const auto outgoing = collection.snapshot(); outgoing && outgoing->vectors.size() > 0) {
            settleNames(library, *outgoing, job);
        }
    }
    Snapshot snapshot = encodeCollection(collection, std::move(model), std::move(known), job);
    library.models().promote(snapshot.model);
    collection.publish(std::move(snapshot));
    library.encodings().keepOnly(library.models().hashesInUse());
}

} // namespace semblance
