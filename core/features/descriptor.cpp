#include "core/features/descriptor.h"

#include "core/base/elementwise.h"
#include "core/features/scattering.h"
#include "core/image/lab.h"

namespace semblance {
namespace {

/// Log scattering coefficients of the lightness, and the block's mean Lab colour.
class ScatteringDescriptor final : public Descriptor {
public:
    explicit ScatteringDescriptor(const DescriptorOptions& options)
        : block_(options.block), scattering_(options) {}

    [[nodiscard]] Description describe(const Image& image) const override {
        // Keeps the logarithm from magnifying noise in flat blocks.
        constexpr float noiseFloor = 0.001F;
        const LabImage lab = toLab(image);
        Matrix coefficients = scattering_(lab.lightness);
        applyLog(elements(coefficients), noiseFloor);

        Description description{.grid = {image.size.width / block_, image.size.height / block_}};
        description.channels.emplace_back(coefficients.transpose());
        description.channels.emplace_back(coefficients.cols(), 3)
            << meansByBlock(lab.lightness, block_),
            meansByBlock(lab.a, block_), meansByBlock(lab.b, block_);
        return description;
    }

private:
    int block_;
    Scattering scattering_;
};

} // namespace

std::shared_ptr<const Descriptor> makeDescriptor(const DescriptorOptions& options) {
    return std::make_shared<ScatteringDescriptor>(options);
}

} // namespace semblance
