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

/// The blob that withChecksum() was given. Throws DamagedLibrary.
[[nodiscard]] inline ByteView verified(ByteView stored) {
    constexpr std::size_t hashSize = sizeof(std::uint64_t);
    BlobReader::require(stored.size() >= hashSize);
    const ByteView blob = stored.first(stored.size() - hashSize);
    BlobReader::require(BlobReader(stored.last(hashSize)).number<std::uint64_t>() == hashOf(blob));
    return blob;
}

} // namespace semblance
