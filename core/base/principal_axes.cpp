#include "core/base/principal_axes.h"

#include "core/base/products.h"

#include <Eigen/Eigenvalues>

namespace semblance {
namespace {

/// The right singular vectors of a matrix with few rows, with their squared singular values.
PrincipalAxes axesOfFew(const Matrix& rows) {
    // Anything weaker than this beside the strongest axis is rounding.
    constexpr double faintest = 1e-6;
    const Eigen::SelfAdjointEigenSolver<Eigen::MatrixXd> solver(
        rowProducts(rows, rows).cast<double>());
    const Eigen::VectorXd values = solver.eigenvalues().reverse();
    const Index kept = (values.array() > std::max(faintest * values[0], 1e-12)).count();
    const Matrix mixtures = (solver.eigenvectors().rowwise().reverse().leftCols(kept) *
                             values.head(kept).cwiseSqrt().cwiseInverse().asDiagonal())
                                .cast<float>();
    return {columnProducts(mixtures, rows), values.head(kept).cast<float>()};
}

} // namespace

PrincipalAxes principalAxes(const Matrix& rows, Index count, Random& random, Job& job) {
    constexpr Index spareAxes = 24;
    constexpr int rounds = 2;
    // Both hold a basis in their rows: `weights` over the rows, and `found` over the dimensions.
    Matrix weights(count + spareAxes, rows.rows());
    std::ranges::generate(elements(weights), [&random] { return random.normal(); });
    PrincipalAxes found = axesOfFew(product(weights, rows));
    for (int round = 0; round < rounds && found.axes.rows() > 0; ++round) {
        job.checkpoint();
        weights = axesOfFew(rowProducts(found.axes, rows)).axes;
        found = axesOfFew(product(weights, rows));
    }
    count = std::min(count, found.axes.rows());
    return {found.axes.topRows(count), found.variances.head(count) / rows.rows()};
}

} // namespace semblance
