#pragma once

#include <cstdint>

namespace semblance {

enum class DescriptorKind : std::uint8_t { Scattering, Dinov2 };

struct DescriptorOptions {
    DescriptorKind kind = DescriptorKind::Scattering;
    /// The side of a block in pixels of the working image: 4, 8 or 16, and at least 2^(scales - 1).
    int block = 8;
    int scales = 3;
    /// An even number.
    int angles = 6;

    /// A network's patches have one size, and are costly enough to be stored.
    [[nodiscard]] bool usesNetwork() const { return kind == DescriptorKind::Dinov2; }

    friend bool operator==(const DescriptorOptions&, const DescriptorOptions&) = default;
};

struct VocabularyOptions {
    int textureWords = 768;
    /// Zero goes without colour, as a grey collection does.
    int colourWords = 256;
};

} // namespace semblance
