#include "core/features/whitening.h"

#include "core/base/products.h"
#include "core/base/rows.h"

#include <Eigen/Eigenvalues>

namespace semblance {

Whitening Whitening::fit(const Matrix& sample, Index dimensions, float power) {
    // An axis along which nothing varies must not be blown up.
    constexpr double leastVariance = 1e-6;
    const Vector mean = meanRow(sample);
    const Matrix centred = centredOn(sample, mean);
    const Eigen::MatrixXd covariance =
        columnProducts(centred, centred).cast<double>() / static_cast<double>(sample.rows());
    const Eigen::SelfAdjointEigenSolver<Eigen::MatrixXd> solver(covariance);

    Matrix basis(sample.cols(), std::min(dimensions, sample.cols()));
    for (Index axis = 0; axis < basis.cols(); ++axis) {
        const Index rank = sample.cols() - 1 - axis; // Eigen lists the weakest first.
        const double variance = std::max(solver.eigenvalues()[rank], leastVariance);
        basis.col(axis) =
            (solver.eigenvectors().col(rank) / std::pow(variance, power)).cast<float>();
    }
    return {mean, basis};
}

Matrix Whitening::operator()(const Matrix& rows) const {
    return product(centredOn(rows, mean), basis);
}

} // namespace semblance
