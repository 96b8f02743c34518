#pragma once

#include "core/store/sql.h"

#include <array>

// A row of the cache is some keys and then a blob. The blob ends with a checksum that covers the
// table's name and the keys too, so a row proves itself sound wherever it is found, and a damaged
// index cannot pass it off as another.
namespace semblance {

struct CacheTable {
    std::string_view name;
    int keyCount = 1;
    /// Whether it has a column `picture`, with which its rows leave the cache.
    bool belongsToPictures = false;

    /// For withChecksum() and verified(). The keys are in the order of the columns.
    [[nodiscard]] std::uint64_t saltOf(std::span<const SqlValue> keys) const;
    /// The blob of the row with these keys. Throws DamagedLibrary.
    [[nodiscard]] ByteView verified(ByteView stored, Sql::Values keys) const;
    /// `row` has a value for each column.
    [[nodiscard]] bool isSound(std::span<const SqlValue> row) const;

    /// Stores a blob in place of any that its keys have.
    void put(Sql& sql, Sql::Values keys, ByteView blob) const;
    /// The same for a row that has its checksum.
    void putRow(Sql& sql, std::span<const SqlValue> row) const;
};

inline constexpr CacheTable imageTable{"images", 1, true};
inline constexpr CacheTable resultTable{"results", 3, true};
inline constexpr CacheTable verdictTable{"verdicts", 5, true};
inline constexpr CacheTable wordMapTable{"word_maps", 2, true};
inline constexpr CacheTable vectorTable{"vectors", 2, true};
inline constexpr CacheTable profileSpaceTable{"profile_spaces"};
inline constexpr CacheTable layoutTable{"layouts"};
inline constexpr CacheTable curveTable{"curves"};
inline constexpr CacheTable hashTable{"hashes", 2};
inline constexpr CacheTable codeTable{"codes", 2};

/// All but `meta`.
inline constexpr std::array cacheTables{imageTable,  resultTable,       verdictTable, wordMapTable,
                                        vectorTable, profileSpaceTable, layoutTable,  curveTable,
                                        hashTable,   codeTable};

} // namespace semblance
