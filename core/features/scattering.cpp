#include "core/features/scattering.h"

#include "core/features/wavelet_moduli.h"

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
void Scattering::forEachCoarser(const Plane& signal, int scale, bool last,
                                const Visit& visit) const {
    std::optional<Plane> smaller;
    for (int next = scale + 1; next < options_.scales; ++next) {
        const FixedPlane current(smaller ? *smaller : signal,
                                 std::max(coarser_.radius, halvingRadius), coarser_.step);
        for (const Plane& modulus :
             waveletModuli(current, coarser_, last ? options_.block >> next : 1)) {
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
    const auto average = [&](const Plane& modulus, int height, int scale) {
        blockMeans(modulus, height, block >> scale, coefficients.row(filled++).data());
    };
    const auto averageAndScatter = [&](const Plane& modulus, int scale) {
        average(modulus, block >> scale, scale);
        forEachCoarser(modulus, scale, true,
                       [&](const Plane& second, int coarser) { average(second, 1, coarser); });
    };
    const Plane signal = planeOf(image);
    for (const Plane& modulus : waveletModuli({signal, finest_.radius, finest_.step}, finest_, 1)) {
        averageAndScatter(modulus, 0);
    }
    forEachCoarser(signal, 0, false, averageAndScatter);
    return coefficients;
}

Column meansByBlock(const Matrix& image, int block) {
    Column means(image.size() / block / block);
    blockMeans(planeOf(image), block, block, means.data());
    return means;
}

} // namespace semblance
