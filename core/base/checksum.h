#pragma once

#include "core/base/blob.h"

// SQLite notices damage to its own structure, but not to the bytes of a value. A `salt` ties a blob
// to the place where it is stored, so that it is not sound in any other.
namespace semblance {

inline constexpr std::size_t checksumSize = sizeof(std::uint64_t);

/// `blob` followed by its hash.
[[nodiscard]] inline Bytes withChecksum(ByteView blob, std::uint64_t salt = 0) {
    const std::uint64_t hash = hashOf(blob) ^ salt;
    Bytes stored(blob.size() + checksumSize);
    std::ranges::copy(blob, stored.begin());
    std::memcpy(&stored[blob.size()], &hash, checksumSize);
    return stored;
}

/// The hash that a stored blob ends with, whether or not it is right. Zero if it is too short.
[[nodiscard]] inline std::uint64_t checksumIn(ByteView stored) {
    return stored.size() >= checksumSize
               ? BlobReader(stored.last(checksumSize)).number<std::uint64_t>()
               : 0;
}

[[nodiscard]] inline bool hasSoundChecksum(ByteView stored, std::uint64_t salt = 0) {
    return stored.size() >= checksumSize &&
           checksumIn(stored) == (hashOf(stored.first(stored.size() - checksumSize)) ^ salt);
}

/// The blob that withChecksum() was given. Throws DamagedLibrary.
[[nodiscard]] inline ByteView verified(ByteView stored, std::uint64_t salt = 0) {
    BlobReader::require(hasSoundChecksum(stored, salt));
    return stored.first(stored.size() - checksumSize);
}

} // namespace semblance
