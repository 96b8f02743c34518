#pragma once

#include "core/base/blob.h"
#include "core/base/job.h"
#include "core/base/random.h"

#include <array>

namespace semblance {

/// Three descriptions of whole pictures, each pictures × its length: the embedding, the class token
/// and the roots of the colour counts. One that is not there has no columns.
using SceneParts = std::array<Matrix, 3>;

/// Words for the kind of a whole picture. A picture is averaged with the collection's nearest ones,
/// which takes out much of what is particular to it, and then shared among the nearest clusters.
///
/// Those neighbours come from a sample that it keeps, the landmarks. So a picture has the same
/// words inside the collection and outside it, at a cost that does not grow with the collection.
class SceneWords {
public:
    /// Makes up to `count` words, and at most one for two photos.
    [[nodiscard]] static SceneWords fit(const SceneParts& photos, Index count, Random& random,
                                        Job& job);
    [[nodiscard]] static SceneWords read(BlobReader& in);
    void write(BlobWriter& out) const;

    [[nodiscard]] Index size() const { return centres_.rows(); }
    /// A distribution over the words, for parts of one row.
    [[nodiscard]] Vector sharesIn(const SceneParts& picture) const;

    /// How many of the pictures are clearly nearer to several of the others than to the landmarks.
    [[nodiscard]] Index countUnfamiliar(const SceneParts& pictures) const;

private:
    /// Pictures × all parts' columns, at unit length. A part that a picture lacks is zero.
    [[nodiscard]] Matrix joined(const SceneParts& pictures) const;
    /// `place` and the result are unit vectors along the axes.
    [[nodiscard]] Vector amongNeighbours(const Vector& place, const Vector& cosines) const;
    void setLandmarks(MatrixOf<std::int8_t> landmarks);

    std::array<Vector, 3> means_;
    /// Of each part in a cosine.
    Vector shares_;
    /// Axes × all parts' columns.
    Matrix axes_;
    MatrixOf<std::int8_t> storedLandmarks_;
    /// Both have unit rows, and a column for each axis.
    Matrix landmarks_;
    Matrix centres_;
};

} // namespace semblance
