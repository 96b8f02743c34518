#pragma once

#include "core/base/matrix.h"

#include <Eigen/SparseCore>

namespace semblance {

/// Links each of some profiles to those most like it. It compares all pairs, so its callers bound
/// how many they give it.
class NeighbourGraph {
public:
    using Links = Eigen::SparseMatrix<float, Eigen::RowMajor>;

    static constexpr Index neighbours = 14;
    /// The chance that a walk goes on at each step.
    static constexpr float reach = 0.97F;

    /// A node for each row, and at least two.
    explicit NeighbourGraph(const Matrix& profiles);

    /// Each node's mean cosine with its nearest few. One that is near to many says little by being
    /// near to one more.
    [[nodiscard]] const Column& crowding() const { return crowding_; }
    /// Symmetric weights.
    [[nodiscard]] const Links& links() const { return links_; }

    /// The links that a picture with these cosines to the nodes would have, summing to 1.
    [[nodiscard]] Column linksOfNewcomer(const Column& cosines) const;

    /// How often walks that start by `starts` visit each node, over the weight of its links:
    /// (D − reach·W)⁻¹ · starts, for the weights W and their row sums D.
    [[nodiscard]] Column spread(const Column& starts) const;

private:
    Index linkCount_;
    Column crowding_;
    /// Each node's cosine with the last neighbour that it chose.
    Column horizon_;
    Links links_;
    /// D − reach·W
    Links system_;
};

} // namespace semblance
