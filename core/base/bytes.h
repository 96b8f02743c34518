#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

namespace semblance {

using Bytes = std::vector<std::uint8_t>;
using ByteView = std::span<const std::uint8_t>;

[[nodiscard]] inline ByteView asBytes(std::string_view text) {
    return {reinterpret_cast<const std::uint8_t*>(text.data()), text.size()};
}

[[nodiscard]] inline std::string_view asText(ByteView bytes) {
    return {reinterpret_cast<const char*>(bytes.data()), bytes.size()};
}

[[nodiscard]] std::uint64_t hashOf(ByteView bytes);
/// hashOf() its content, read a piece at a time. Absent if it cannot be read.
[[nodiscard]] std::optional<std::uint64_t> hashOfFile(const std::filesystem::path& file);

/// Throws Error with the cause alone, for the caller to put beside the file's name.
[[nodiscard]] Bytes readFile(const std::filesystem::path& file, std::uintmax_t maxBytes);

/// Replaces `file` whole or not at all. Throws Error.
void writeFile(const std::filesystem::path& file, ByteView bytes);

} // namespace semblance
