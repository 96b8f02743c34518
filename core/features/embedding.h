#pragma once

#include "core/base/bytes.h"
#include "core/base/matrix.h"

namespace semblance {

/// A picture's unit vector in 8 bits, in which form it is stored and searched.
struct Embedding {
    Eigen::RowVectorX<std::int8_t> values;
    float step = 0;

    [[nodiscard]] static Embedding of(const Vector& unit);
    [[nodiscard]] Vector vector() const { return step * values.cast<float>(); }

    [[nodiscard]] Bytes toBlob() const;
    /// Throws DamagedLibrary unless it has `width` values.
    [[nodiscard]] static Embedding fromBlob(ByteView blob, Index width);
};

} // namespace semblance
