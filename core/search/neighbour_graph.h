#pragma once

#include "core/base/matrix.h"

#include <Eigen/SparseCore>

namespace semblance {

/// Links each of a few profiles to those most like it. It compares all pairs, so it is made for a
/// shortlist and never for a collection.
class NeighbourGraph {
public:
    static constexpr Index neighbours = 20;
    /// The share of what reaches a node that travels on.
    static constexpr float reach = 0.96F;

    /// A node for each row, and at least two.
    explicit NeighbourGraph(const Matrix& profiles);

    /// Each node's mean cosine with its nearest few. One that is near to many says little by being
    /// near to one more.
    [[nodiscard]] const Column& crowding() const { return crowding_; }

    /// S: symmetric, each weight divided by the roots of its two nodes' degrees.
    [[nodiscard]] const Eigen::SparseMatrix<float, Eigen::RowMajor>& links() const {
        return links_;
    }

    /// (I − reach·S)⁻¹ · sources: how much of them reaches each node along all paths.
    [[nodiscard]] Column spread(const Column& sources) const;

private:
    Column crowding_;
    Eigen::SparseMatrix<float, Eigen::RowMajor> links_;
};

} // namespace semblance
