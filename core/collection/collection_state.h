#pragma once

#include "core/collection/catalogue.h"
#include "core/collection/snapshot.h"
#include "core/store/picks.h"

// Nearly all of the program reads this, so it names the Collection and its Library and no more.
namespace semblance {

class Collection;
class Library;
class EmbeddingIndex;
class WritingIndex;

/// A collection at one moment.
struct CollectionState {
    /// Never null.
    std::shared_ptr<const Catalogue> catalogue = std::make_shared<Catalogue>();
    /// Null until there is a model.
    std::shared_ptr<const Snapshot> snapshot;
    /// Null unless they have been loaded. They may not cover every photo.
    std::shared_ptr<const EmbeddingIndex> embeddings;
    /// For what is too seldom needed to be kept in memory.
    std::shared_ptr<Library> library;
    /// Never null.
    std::shared_ptr<const Picks> picks = std::make_shared<Picks>();
    /// The embeddings of the videos' keyframes, each under its video's id. It may be null.
    std::shared_ptr<const EmbeddingIndex> keyframeEmbeddings;
    /// Null unless writing is turned on.
    std::shared_ptr<WritingIndex> writing;
    /// How often the cache has got results that queries read from it, and how often it has been
    /// filled again after a loss.
    std::int64_t analyses = 0;
    std::int64_t recoveries = 0;

    /// Zero until there is a model.
    [[nodiscard]] ModelId modelId() const { return snapshot ? snapshot->model.id : 0; }
};

} // namespace semblance
