#pragma once

#include "core/base/matrix.h"
#include "core/media/byte_cursor.h"

#include <cmath>

namespace semblance {

/// Reads the values of a file that dlib has serialised. It throws Error rather than pass the end,
/// but trusts their counts, so it is only for a file whose checksum is known to be right.
class DlibReader {
public:
    explicit DlibReader(ByteView file) : cursor_(asText(file)) {}

    /// A byte gives its sign and its length, and its magnitude follows.
    Index integer() {
        const std::uint64_t head = cursor_.littleEndian(1);
        const auto magnitude = static_cast<Index>(cursor_.littleEndian(head & 0x0FU));
        return (head & 0x80U) != 0 ? -magnitude : magnitude;
    }

    float real() {
        const auto mantissa = static_cast<float>(integer());
        return std::ldexp(mantissa, static_cast<int>(integer()));
    }

    /// Its values in storage order, without its shape.
    Vector tensor() {
        [[maybe_unused]] const Index version = integer();
        Index size = 1;
        for (int axis = 0; axis < 4; ++axis) {
            size *= integer();
        }
        const ByteView data = asBytes(cursor_.take(size * sizeof(float)));
        Vector values(size);
        std::ranges::copy(data, reinterpret_cast<std::uint8_t*>(values.data()));
        return values;
    }

    /// Goes on behind the next layer's name, over any settings that only training needs.
    void skipPast(std::string_view name) {
        cursor_.take(cursor_.rest().find(name));
        cursor_.take(name.size());
    }

private:
    ByteCursor cursor_;
};

} // namespace semblance
