#pragma once

#include <cstdint>

namespace semblance {

enum class DescriptorKind : std::uint8_t { Scattering, Dinov2 };

enum class EmbeddingKind : std::uint8_t { None, Siglip };

inline constexpr float mostSalience = 32;

/// How a network's patch finds its word.
enum class TokenMatch : std::uint8_t { Distance, Direction };

struct DescriptorOptions {
    DescriptorKind kind = DescriptorKind::Scattering;
    /// The side of a block in pixels of the working image: 4, 8 or 16, and at least 2^(scales - 1).
    int block = 8;
    int scales = 3;
    /// An even number.
    int angles = 6;
    /// A vector for the whole picture, in one space with text.
    EmbeddingKind embedding = EmbeddingKind::None;
    // The rest bear on a network's patches alone.
    int tokenAxes = 64;
    TokenMatch tokenMatch = TokenMatch::Distance;
    /// A patch counts e to the power of this times its cosine with the class token.
    float salience = 0;

    /// A network's patches have one size, and are costly enough to be stored.
    [[nodiscard]] bool usesNetwork() const { return kind == DescriptorKind::Dinov2; }

    [[nodiscard]] bool isSpherical() const {
        return usesNetwork() && tokenMatch == TokenMatch::Direction;
    }
    [[nodiscard]] bool weighsBlocks() const { return usesNetwork() && salience > 0; }
    [[nodiscard]] bool embeds() const { return embedding != EmbeddingKind::None; }

    friend bool operator==(const DescriptorOptions&, const DescriptorOptions&) = default;
};

struct VocabularyOptions {
    int textureWords = 768;
    /// Zero goes without colour, as a grey collection does.
    int colourWords = 256;
    /// Words of the whole picture. Nouns need an embedding, and scenes any network.
    int nouns = 0;
    int scenes = 0;

    [[nodiscard]] bool hasPictureWords() const { return nouns > 0 || scenes > 0; }
};

} // namespace semblance
