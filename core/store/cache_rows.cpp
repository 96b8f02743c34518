#include "core/store/cache_rows.h"

#include "core/base/checksum.h"
#include "core/base/translate.h"

#include <fmt/ranges.h>

namespace semblance {
namespace {

std::uint64_t keyAsNumber(const SqlValue& key) {
    if (const auto* text = std::get_if<std::string>(&key)) {
        return hashOf(asBytes(*text));
    }
    if (const auto* number = std::get_if<std::int64_t>(&key)) {
        return static_cast<std::uint64_t>(*number);
    }
    const auto* hash = std::get_if<std::uint64_t>(&key);
    return hash != nullptr ? *hash : std::numeric_limits<std::uint64_t>::max();
}

} // namespace

// Salts are stored, so this never changes.
std::uint64_t CacheTable::saltOf(std::span<const SqlValue> keys) const {
    std::uint64_t salt = hashOf(asBytes(name));
    for (const SqlValue& key : keys) {
        const std::array pair{salt, keyAsNumber(key)};
        salt = hashOf(std::bit_cast<std::array<std::uint8_t, sizeof pair>>(pair));
    }
    return salt;
}

ByteView CacheTable::verified(ByteView stored, Sql::Values keys) const {
    if (!hasSoundChecksum(stored, saltOf(keys))) {
        throw DamagedLibrary(translate("a row of its table '{}' is not as it was written", name));
    }
    return stored.first(stored.size() - checksumSize);
}

bool CacheTable::isSound(std::span<const SqlValue> row) const {
    const ByteView* stored =
        std::ssize(row) == keyCount + 1 ? std::get_if<ByteView>(&row.back()) : nullptr;
    return stored != nullptr && hasSoundChecksum(*stored, saltOf(row.first(keyCount)));
}

void CacheTable::put(Sql& sql, Sql::Values keys, ByteView blob) const {
    const Bytes stored = withChecksum(blob, saltOf(keys));
    std::vector<SqlValue> row(keys);
    row.emplace_back(ByteView(stored));
    putRow(sql, row);
}

void CacheTable::putRow(Sql& sql, std::span<const SqlValue> row) const {
    sql.runWith(fmt::format("INSERT OR REPLACE INTO {} VALUES ({})", name,
                            fmt::join(std::string(row.size(), '?'), ", ")),
                row);
}

} // namespace semblance
