#pragma once

#include "core/base/blob.h"

// SQLite notices damage to its own structure, but not to the bytes of a value.
namespace semblance {

/// `blob` followed by its hash.
[[nodiscard]] inline Bytes withChecksum(ByteView blob) {
    const std::uint64_t hash = hashOf(blob);
    Bytes stored(blob.size() + sizeof hash);
    std::ranges::copy(blob, stored.begin());
    std::memcpy(&stored[blob.size()], &hash, sizeof hash);
    return stored;
}

/// The hash that a stored blob ends with, whether or not it is right. Zero if it is too short.
[[nodiscard]] inline std::uint64_t checksumIn(ByteView stored) {
    constexpr std::size_t hashSize = sizeof(std::uint64_t);
    return stored.size() >= hashSize ? BlobReader(stored.last(hashSize)).number<std::uint64_t>()
                                     : 0;
}

[[nodiscard]] inline bool hasSoundChecksum(ByteView stored) {
    constexpr std::size_t hashSize = sizeof(std::uint64_t);
    return stored.size() >= hashSize &&
           checksumIn(stored) == hashOf(stored.first(stored.size() - hashSize));
}

/// The blob that withChecksum() was given. Throws DamagedLibrary.
[[nodiscard]] inline ByteView verified(ByteView stored) {
    BlobReader::require(hasSoundChecksum(stored));
    return stored.first(stored.size() - sizeof(std::uint64_t));
}

} // namespace semblance
