#pragma once

#include "core/base/bytes.h"
#include "core/base/error.h"
#include "core/base/translate.h"

namespace semblance {

/// Reads the fields of a file's format in turn. It throws Error rather than pass the end.
class ByteCursor {
public:
    explicit ByteCursor(std::string_view bytes) : rest_(bytes) {}

    [[nodiscard]] std::string_view rest() const { return rest_; }
    [[nodiscard]] bool atEnd() const { return rest_.empty(); }

    std::string_view take(std::uint64_t size) {
        if (size > rest_.size()) {
            throw Error(translate("a part of it reaches past its end"));
        }
        const std::string_view taken = rest_.substr(0, size);
        rest_.remove_prefix(size);
        return taken;
    }

    std::uint64_t bigEndian(std::size_t size) {
        std::uint64_t number = 0;
        for (const std::uint8_t byte : asBytes(take(size))) {
            number = number << 8U | byte;
        }
        return number;
    }

    std::uint64_t littleEndian(std::size_t size) {
        std::uint64_t number = 0;
        for (std::size_t i = 0; i < size; ++i) {
            number |= bigEndian(1) << (8 * i);
        }
        return number;
    }

private:
    std::string_view rest_;
};

} // namespace semblance
