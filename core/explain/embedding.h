#pragma once

#include "core/base/job.h"
#include "core/base/matrix.h"

// Points in a plane such that neighbours stay neighbours.
namespace semblance {

/// Rows × 2, within the unit square.
using Points = Eigen::Matrix<float, Eigen::Dynamic, 2, Eigen::RowMajor>;

/// Lays out rows of unit length, after McInnes, Healy and Melville's UMAP. It compares all pairs,
/// so it is for a few thousand.
[[nodiscard]] Points embed(const Matrix& rows, Job& job);

/// Puts each of `rows` among its nearest `landmarks`, which lie at `landmarkPoints`.
[[nodiscard]] Points placeAmong(const Matrix& rows, const Matrix& landmarks,
                                const Points& landmarkPoints);

} // namespace semblance
