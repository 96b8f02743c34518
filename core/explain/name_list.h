#pragma once

#include "core/analysers/embedding_space.h"

#include <string_view>
#include <vector>

namespace semblance {

/// The nouns from which topics take their names: resources/names, built into the program.
struct NameList {
    std::vector<std::string_view> names;
    /// From 0 for the names that are preferred most, to 9.
    Vector rarity;
    /// Names × the space's width: their vectors, each at a scale of its own.
    MatrixOf<std::int8_t> vectors;

    [[nodiscard]] static NameList in(const EmbeddingSpace& space);
    /// Rows × names.
    [[nodiscard]] Matrix productsWith(const Matrix& embeddings) const;
};

} // namespace semblance
