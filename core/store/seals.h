#pragma once

#include "core/store/sql.h"

// SQLite notices damage to its own structure, but not to the bytes of a value. So each table of a
// catalogue has a seal: the exclusive or of its rows' hashes. Triggers keep it in step with every
// write. A write over a damaged row takes out the wrong hash, so no write can hide damage.
// Columns that are called `data` end with a checksum of their own, and are left out.
namespace semblance {

[[nodiscard]] bool hasSeals(Sql& sql);

/// Seals every table as it is now, and the statements that made them.
void sealTables(Sql& sql, int format);
/// Has this connection keep the seals in step, for as long as it is open.
void keepSealsInStep(Sql& sql);

/// A row of the table `seals`, or 0 if there is none. Beside the tables' seals it has `format`
/// and `changed`.
[[nodiscard]] std::int64_t sealCalled(Sql& sql, std::string_view name);
void setSeal(Sql& sql, std::string_view name, std::int64_t value);

/// When the file was last written, in milliseconds since 1970. It rises even if the clock falls.
[[nodiscard]] inline std::int64_t lastChange(Sql& sql) {
    return sealCalled(sql, "changed");
}
void noteChange(Sql& sql);

/// An SQL expression for the hash of a row of the table.
[[nodiscard]] std::string rowHashIn(Sql& sql, std::string_view table);
/// The exclusive or of the hashes of the rows that meet `condition`.
[[nodiscard]] std::uint64_t hashOfRows(Sql& sql, std::string_view table,
                                       std::string_view condition = "1");

/// Each throws DamagedLibrary unless the table is as it was written. `rows` is the hashOfRows()
/// of a caller that has read them all anyway.
void checkSeal(Sql& sql, std::string_view table);
void checkSeal(Sql& sql, std::string_view table, std::uint64_t rows);
/// The same for SQLite's own trees and indexes.
void checkStructure(Sql& sql);
/// The same for one table and its indexes, which is all that a file without seals can go by.
void checkStructureOf(Sql& sql, std::string_view table);
/// The same for all that is quick to check. That leaves out the photos, which are checked as they
/// are loaded, and the structure of a large file.
void checkOnOpening(Sql& sql);

} // namespace semblance
