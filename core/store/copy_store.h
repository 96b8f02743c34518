#pragma once

#include "core/base/photo_id.h"
#include "core/geometry/copy_verdict.h"
#include "core/geometry/fingerprints.h"
#include "core/geometry/near_duplicate.h"
#include "core/store/database.h"

#include <map>
#include <set>

namespace semblance {

/// A picture as it is shown, or a transparent one on black.
struct BackedPicture {
    PictureHash picture = 0;
    bool onBlack = false;

    friend auto operator<=>(const BackedPicture&, const BackedPicture&) = default;
};

/// Of two hashes, the lower first.
using HashPair = std::pair<std::uint64_t, std::uint64_t>;

/// What the search for duplicates keeps in the cache, so that only new pictures cost anything.
class CopyStore {
public:
    explicit CopyStore(Database& cache) : cache_(&cache) {}

    /// The pictures that have keypoints, each with whether its look-alikes have been looked for.
    [[nodiscard]] std::map<PictureHash, bool> described() const;
    void addKeypoints(std::span<const std::pair<BackedPicture, Keypoints>> found);
    /// Throws PhotoGone.
    [[nodiscard]] Keypoints keypoints(BackedPicture view) const;
    void forEachView(const std::function<void(BackedPicture, Fingerprints)>& visit) const;

    /// By their pictures.
    [[nodiscard]] std::map<HashPair, NearDuplicate> nearDuplicates() const;
    /// `matched` are the pictures that they were looked for.
    void addLookAlikes(const std::map<HashPair, NearDuplicate>& found,
                       std::span<const PictureHash> matched);

    struct Verdict {
        HashPair files;
        /// That of either file. The verdict leaves the cache with it.
        PictureHash picture = 0;
        CopyVerdict verdict;
    };

    /// By their files, without those that were judged by earlier rules.
    [[nodiscard]] std::map<HashPair, CopyVerdict> kinships() const;
    void addKinships(std::span<const Verdict> verdicts);

private:
    Database* cache_;
};

} // namespace semblance
