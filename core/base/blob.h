#pragma once

#include "core/base/bytes.h"
#include "core/base/error.h"
#include "core/base/matrix.h"
#include "core/base/translate.h"

#include <bit>
#include <cstring>
#include <type_traits>

// The binary form of what a library stores: little-endian numbers, and matrices as rows, columns
// and row-major elements. docs/reference/library.md lists each blob's fields.
namespace semblance {

static_assert(std::endian::native == std::endian::little);

class BlobWriter {
public:
    template <typename Number>
        requires std::is_arithmetic_v<Number>
    void number(Number value) {
        append(&value, sizeof value);
    }

    template <typename Dense>
    void matrix(const Dense& dense) {
        number(static_cast<std::int32_t>(dense.rows()));
        number(static_cast<std::int32_t>(dense.cols()));
        append(dense.data(), elements(dense).size_bytes());
    }

    void bytes(ByteView bytes) {
        number(static_cast<std::int32_t>(bytes.size()));
        append(bytes.data(), bytes.size());
    }

    [[nodiscard]] Bytes take() { return std::move(bytes_); }

private:
    void append(const void* data, std::size_t size) {
        const auto* first = static_cast<const std::uint8_t*>(data);
        bytes_.resize(bytes_.size() + size);
        std::copy_backward(first, first + size, bytes_.end());
    }

    Bytes bytes_;
};

/// Throws DamagedLibrary rather than read past the end or accept a value that cannot be right.
class BlobReader {
public:
    explicit BlobReader(ByteView bytes) : rest_(bytes) {}

    static void require(bool sound) {
        if (!sound) {
            throw DamagedLibrary(translate("it holds data that cannot be right"));
        }
    }

    template <typename Number>
        requires std::is_arithmetic_v<Number>
    Number number() {
        Number value{};
        std::memcpy(&value, consume(sizeof value).data(), sizeof value);
        return value;
    }

    std::int32_t integer(std::int32_t lowest, std::int32_t highest) {
        const auto value = number<std::int32_t>();
        require(lowest <= value && value <= highest);
        return value;
    }

    void requireVersion(std::int32_t version) { integer(version, version); }

    [[nodiscard]] bool atEnd() const { return rest_.empty(); }

    ByteView bytes() { return consume(integer(0, std::numeric_limits<std::int32_t>::max())); }

    template <typename Dense>
    Dense matrix() {
        using Scalar = typename Dense::Scalar;
        constexpr std::int32_t longestSide = 1 << 28;
        const Index rows = integer(0, longestSide);
        const Index cols = integer(0, longestSide);
        require(Dense::RowsAtCompileTime == Eigen::Dynamic || Dense::RowsAtCompileTime == rows);
        const ByteView data = consume(static_cast<std::size_t>(rows * cols) * sizeof(Scalar));
        Dense dense(rows, cols);
        std::ranges::copy(data, reinterpret_cast<std::uint8_t*>(dense.data()));
        if constexpr (std::is_floating_point_v<Scalar>) {
            require(data.empty() || dense.allFinite());
        }
        return dense;
    }

private:
    ByteView consume(std::size_t size) {
        require(size <= rest_.size());
        const ByteView taken = rest_.first(size);
        rest_ = rest_.subspan(size);
        return taken;
    }

    ByteView rest_;
};

} // namespace semblance
