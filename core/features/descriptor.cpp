#include "core/features/descriptor.h"

#include "core/base/blob.h"
#include "core/base/elementwise.h"
#include "core/features/scattering.h"
#include "core/media/lab.h"
#include "core/networks/dinov2.h"
#include "core/networks/packed_tokens.h"

namespace semblance {
namespace {

Description withMeanColours(Matrix texture, const LabImage& lab, int block) {
    Description description{
        .grid = {static_cast<int>(lab.a.cols()) / block, static_cast<int>(lab.a.rows()) / block}};
    const Index blocks = texture.rows();
    description.channels.push_back(std::move(texture));
    description.channels.emplace_back(blocks, 3) << meansByBlock(lab.lightness, block),
        meansByBlock(lab.a, block), meansByBlock(lab.b, block);
    return description;
}

/// Log scattering coefficients of the lightness, and the block's mean Lab colour.
class ScatteringDescriptor final : public Descriptor {
public:
    explicit ScatteringDescriptor(const DescriptorOptions& options)
        : block_(options.block), scattering_(options) {}

    [[nodiscard]] int blockSide() const override { return block_; }
    [[nodiscard]] Index textureLength() const override { return scattering_.coefficientCount(); }

    [[nodiscard]] Description describe(const Subject& subject) const override {
        // Keeps the logarithm from magnifying noise in flat blocks.
        constexpr float noiseFloor = 0.001F;
        const LabImage lab = toLab(subject.image);
        Matrix coefficients = scattering_(lab.lightness);
        applyLog(elements(coefficients), noiseFloor);
        return withMeanColours(coefficients.transpose(), lab, block_);
    }

private:
    int block_;
    Scattering scattering_;
};

/// DINOv2's patch tokens, the block's mean Lab colour, and the class token.
class Dinov2Descriptor final : public Descriptor {
public:
    [[nodiscard]] int blockSide() const override { return dinov2Block; }
    [[nodiscard]] Index textureLength() const override { return dinov2Width; }
    [[nodiscard]] Index wholeLength() const override { return dinov2Width; }

    [[nodiscard]] Description describe(const Subject& subject) const override {
        const Size size = subject.image.size;
        const Index patches = Index{size.width / dinov2Block} * (size.height / dinov2Block);
        const Matrix tokens = unpackTokens(subject.tokens);
        BlobReader::require(tokens.rows() == 1 + patches && tokens.cols() == dinov2Width);
        Description description =
            withMeanColours(tokens.bottomRows(patches), toLab(subject.image), dinov2Block);
        description.whole = tokens.row(0).normalized();
        return description;
    }
};

} // namespace

std::shared_ptr<const Descriptor> makeDescriptor(const DescriptorOptions& options) {
    if (options.kind == DescriptorKind::Dinov2) {
        return std::make_shared<Dinov2Descriptor>();
    }
    return std::make_shared<ScatteringDescriptor>(options);
}

} // namespace semblance
