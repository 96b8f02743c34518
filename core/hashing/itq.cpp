#include "core/base/products.h"
#include "core/hashing/baselines.h"

namespace semblance {
namespace {

/// The orthogonal matrix nearest to a square one, UVᵀ of its SVD, by Newton and Schulz's iteration.
Matrix nearestRotation(Matrix x) {
    constexpr int rounds = 30;
    x /= x.norm();
    for (int round = 0; round < rounds; ++round) {
        x = 1.5F * x - 0.5F * product(x, columnProducts(x, x));
    }
    return x;
}

/// Alternates between the codes and the rotation that brings the points nearest to them.
Matrix quantisingRotation(const Matrix& points, Random& random, const Job& job) {
    constexpr int rounds = 50;
    Matrix rotation = nearestRotation(normalMatrix(points.cols(), points.cols(), random));
    for (int round = 0; round < rounds; ++round) {
        job.checkpoint();
        rotation = nearestRotation(columnProducts(points, signsOf(product(points, rotation))));
    }
    return rotation;
}

} // namespace

Projection fitItq(const Matrix& data, Index bits, Random& random, Job& job) {
    const Projection principal = Projection::principal(data, bits, random, job);
    const Matrix points = principal(data);
    Projection hash{principal.mean, Matrix(bits, data.cols())};
    for (Index first = 0; first < bits; first += points.cols()) {
        const Index count = std::min(points.cols(), bits - first);
        hash.axes.middleRows(first, count) =
            columnProducts(quantisingRotation(points, random, job), principal.axes).topRows(count);
    }
    return hash;
}

} // namespace semblance
