#pragma once

#include "core/base/bytes.h"
#include "core/explain/embedding.h"
#include "core/search/photo_vectors.h"

namespace semblance {

/// A collection laid out by the similarity of its top layer. Its members run in parallel.
struct PhotoMap {
    /// What a map that was laid out before pictures had hashes has for each.
    static constexpr PictureHash unknownPicture = 0;

    /// In order of key.
    std::vector<PhotoId> photos;
    Points points;
    /// What each photo showed when it was placed. A stored map may not say.
    std::vector<PictureHash> pictures;

    /// Keeps the places of `earlier`, a map under the same model, unless most photos are new.
    [[nodiscard]] static PhotoMap of(const PhotoVectors& vectors, const PhotoMap& earlier,
                                     Job& job);

    [[nodiscard]] Bytes toBlob() const;
    /// Throws Error if the blob is damaged.
    [[nodiscard]] static PhotoMap fromBlob(ByteView blob);
};

/// For each point, the side of the square around it that it may fill: when only the points with at
/// least some side are drawn at that size, no two overlap, and few gaps are left. That is what lets
/// more thumbnails appear as one zooms in.
[[nodiscard]] std::vector<float> roomOf(const Points& points, const Job& job);

/// The nearest of `others` to a point that joins them, and the most room that it can have beside
/// them all.
[[nodiscard]] std::pair<Index, float> roomAmong(const Points& others,
                                                const Eigen::RowVector2f& point);

} // namespace semblance
