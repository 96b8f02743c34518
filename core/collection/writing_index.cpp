#include "core/collection/writing_index.h"

#include "core/analysers/table.h"
#include "core/collection/collection.h"
#include "core/store/library.h"

namespace semblance {

void WritingIndex::takeInNewResults(const CollectionState& collection) {
    const std::pair now(collection.catalogue->revision, collection.analyses);
    if (seen_ == now) {
        return;
    }
    std::vector<PhotoKey> unknown = collection.catalogue->keys();
    std::erase_if(unknown, [this](PhotoKey photo) { return known_.contains(photo.picture); });
    const auto take = [this](PhotoKey photo, ByteView blob) {
        if (!known_.contains(photo.picture)) {
            words_.add(photo.picture, Writing::fromBlob(blob));
            known_.insert(photo.picture);
        }
    };
    const ResultStore store = collection.library->results();
    known_.empty() ? store.scan(writingAnalyser.kind, unknown, take)
                   : store.forEach(writingAnalyser.kind, unknown, take);
    seen_ = now;
}

std::vector<PhotoId> WritingIndex::photosSaying(std::string_view text,
                                                const CollectionState& collection) {
    std::unique_lock lock(mutex_);
    takeInNewResults(collection);
    const std::vector<PictureHash> pictures = words_.find(text);
    lock.unlock();

    std::vector<PhotoId> photos;
    for (const Photo& photo : collection.catalogue->photos) {
        if (std::ranges::binary_search(pictures, photo.key.picture)) {
            photos.push_back(photo.key.id);
        }
    }
    return photos;
}

std::ptrdiff_t WritingIndex::photosToGo(const CollectionState& collection) {
    const std::scoped_lock lock(mutex_);
    takeInNewResults(collection);
    const Catalogue& catalogue = *collection.catalogue;
    return std::ranges::count_if(catalogue.photos, [&](const Photo& photo) {
        return catalogue.isAnalysed(photo) && !known_.contains(photo.key.picture);
    });
}

std::optional<Writing> writingIn(const Photo& photo, const CollectionState& collection) {
    const std::optional<Bytes> blob =
        collection.writing
            ? collection.library->results().find(writingAnalyser.kind, photo.key.picture)
            : std::nullopt;
    return blob ? std::optional(Writing::fromBlob(*blob)) : std::nullopt;
}

void turnWriting(Collection& collection, bool on) {
    collection.library()->catalogue().setMeta(std::string(writingAnalyser.switchName),
                                              on ? "on" : "off");
    collection.loadWriting();
}

} // namespace semblance
