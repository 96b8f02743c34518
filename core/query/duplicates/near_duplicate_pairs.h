#pragma once

#include "core/collection/collection_state.h"
#include "core/geometry/near_duplicate.h"
#include "core/store/result_store.h"
#include "core/store/verdict_store.h"

namespace semblance {

/// The pairs of a collection's pictures that are near-duplicates. What it finds is stored, so that
/// a later run looks only at new pictures.
class NearDuplicatePairs {
public:
    /// Both must outlive it. It has no pairs until update().
    NearDuplicatePairs(const CollectionState& collection, Job& job);

    /// Has the keypoints of new pictures found, and matches those against all.
    void update();

    /// By their pictures, the lower hash first. Some may have left the collection.
    [[nodiscard]] const std::map<HashPair, NearDuplicate>& pairs() const { return pairs_; }
    /// Of any two pictures that are in those pairs. Throws Error if either cannot be read.
    [[nodiscard]] std::optional<NearDuplicate> between(PictureHash first, PictureHash second) const;
    /// Why pictures could not be compared. They are tried again at the next run.
    [[nodiscard]] const std::set<std::string>& problems() const { return problems_; }

private:
    /// A picture as it is shown, or a transparent one on black.
    struct View {
        PictureHash picture = 0;
        bool onBlack = false;

        friend auto operator<=>(const View&, const View&) = default;
    };
    using ViewPair = std::pair<View, View>;

    [[nodiscard]] std::vector<PhotoKey> worthMatching() const;
    void findKeypoints(std::span<const PhotoKey> photos);
    [[nodiscard]] std::vector<PhotoKey> loadMatched(std::span<const PhotoKey> photos);
    void unmatchAllBut(std::span<const PhotoKey> photos);
    void forEachView(std::span<const PhotoKey> photos,
                     const std::function<void(View, ByteView)>& visit) const;
    [[nodiscard]] std::map<ViewPair, std::vector<PictureHash>>
    likelyPairs(std::span<const PhotoKey> fresh, std::span<const PhotoKey> all) const;
    void match(std::span<const PhotoKey> fresh, std::span<const PhotoKey> all);
    [[nodiscard]] LocalFeatures featuresOf(View view) const;
    void note(HashPair pictures, const NearDuplicate& found);

    const CollectionState* collection_;
    Job* job_;
    ResultStore store_;
    /// One for each picture.
    std::map<PictureHash, const Photo*> photos_;
    /// Those that have keypoints on black, in order of key.
    std::vector<PhotoKey> transparent_;
    std::map<HashPair, NearDuplicate> pairs_;
    std::set<std::string> problems_;
};

} // namespace semblance
