#pragma once

#include "core/collection/collection.h"
#include "core/store/copy_store.h"

namespace semblance {

/// Finds the pictures of a collection that resemble each other. What it finds is stored, so that a
/// later run looks only at new pictures.
class NearDuplicatePairs {
public:
    /// Both must outlive it.
    NearDuplicatePairs(const CollectionState& collection, Job& job);

    /// The pairs, by their pictures. Some may have left the collection.
    [[nodiscard]] const std::map<HashPair, NearDuplicate>& pairs() const { return pairs_; }
    /// Of any two pictures that are in those pairs.
    [[nodiscard]] std::optional<NearDuplicate> between(PictureHash first, PictureHash second) const;

private:
    [[nodiscard]] std::vector<PictureHash> worthDescribing() const;
    void describe(std::span<const PictureHash> pictures);
    void match(std::span<const PictureHash> fresh);
    [[nodiscard]] Image imageOf(BackedPicture view) const;
    [[nodiscard]] std::optional<NearDuplicate> compare(BackedPicture first,
                                                       BackedPicture second) const;

    const CollectionState* collection_;
    Job* job_;
    CopyStore store_;
    /// One for each picture.
    std::map<PictureHash, const Photo*> photos_;
    std::map<HashPair, NearDuplicate> pairs_;
};

} // namespace semblance
