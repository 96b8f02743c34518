#pragma once

#include "core/collection/collection_state.h"
#include "core/collection/topic_names.h"
#include "core/query/moments.h"
#include "core/query/query.h"
#include "core/search/match.h"
#include "core/search/phrase.h"

namespace semblance {

struct EmbeddingSpace;

/// What a text says of each photo of a collection.
class TextSearch {
public:
    /// The collection's catalogue must outlive it. `topics` may be null.
    TextSearch(const Query& query, const Phrase& phrase, const CollectionState& collection,
               const TopicNames* topics, Job& job);

    /// Whether there were embeddings to compare it with. Without, it finds only names.
    [[nodiscard]] bool isUnderstood() const { return space_ != nullptr; }

    [[nodiscard]] bool isNamed(const Photo& photo) const {
        return groups_[positionOf(photo)] != Group::None;
    }

    /// For a query with pictures: what a photo's similarity to them is multiplied by.
    [[nodiscard]] float steeringOf(const Photo& photo) const;

    /// For a query without: the `top` best of the photos that pass. Each Group is in one piece, the
    /// smaller ones first and the unlikely last. `sizes` gets how many each has in all.
    [[nodiscard]] std::vector<Match> matches(const PhotoTest* test, Index top,
                                             GroupSizes& sizes) const;

    /// Says of each video among the results where the text fits it.
    void markMomentsIn(Results& results) const;

private:
    [[nodiscard]] Index positionOf(const Photo& photo) const {
        return &photo - catalogue_->photos.data();
    }
    [[nodiscard]] float scoreOf(float logit) const;
    /// A video gets the highest of its values.
    [[nodiscard]] Column byPosition(const Column& values, std::span<const PhotoKey> keys,
                                    float otherwise) const;
    void findNames(const std::string& words, const CollectionState& collection,
                   const TopicNames* topics, const Job& job);
    void findMeaning(const Query& query, const Phrase& phrase, const CollectionState& collection,
                     Job& job);

    const Catalogue* catalogue_;
    const EmbeddingSpace* space_ = nullptr;
    // Each has a value for each of the catalogue's photos.
    std::vector<Group> groups_;
    Column logits_;
    Column steering_;
    KeyframeScores keyframeLogits_;
};

} // namespace semblance
