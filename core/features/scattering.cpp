#include "core/features/scattering.h"

#include <optional>

namespace semblance {
namespace {

Plane planeOf(const Matrix& image) {
    Plane plane(image.rows(), image.cols());
    for (Index y = 0; y < image.rows(); ++y) {
        std::ranges::copy(rowElements(image, y), plane.row(y));
    }
    return plane;
}

} // namespace

Scattering::Scattering(const DescriptorOptions& options)
    : options_(options), finest_(0, options.angles), coarser_(1, options.angles) {}

Index Scattering::coefficientCount() const {
    const Index scales = options_.scales;
    const Index angles = options_.angles;
    return scales * angles + scales * (scales - 1) / 2 * angles * angles;
}

// A signal of scale j is kept at every 2^j-th pixel, so the next scale is always one octave up.
template <typename Visit>
void Scattering::forEachCoarser(const Plane& signal, int scale, const Visit& visit) const {
    std::optional<Plane> smaller;
    for (int next = scale + 1; next < options_.scales; ++next) {
        const Plane& current = smaller ? *smaller : signal;
        for (const Plane& modulus : waveletModuli(current, coarser_)) {
            visit(modulus, next);
        }
        if (next + 1 < options_.scales) {
            smaller = halved(current);
        }
    }
}

Matrix Scattering::operator()(const Matrix& image) const {
    const int block = options_.block;
    Matrix coefficients(coefficientCount(), image.size() / block / block);
    Index filled = 0;
    const auto average = [&](const Plane& modulus, int scale) {
        blockMeans(modulus, block >> scale, coefficients.row(filled++).data());
    };
    const auto averageAndScatter = [&](const Plane& modulus, int scale) {
        average(modulus, scale);
        forEachCoarser(modulus, scale, average);
    };
    const Plane signal = planeOf(image);
    for (const Plane& modulus : waveletModuli(signal, finest_)) {
        averageAndScatter(modulus, 0);
    }
    forEachCoarser(signal, 0, averageAndScatter);
    return coefficients;
}

Column meansByBlock(const Matrix& image, int block) {
    Column means(image.size() / block / block);
    blockMeans(planeOf(image), block, means.data());
    return means;
}

} // namespace semblance
