#pragma once

#include "core/store/schema.h"
#include "core/store/sql.h"

// Which format one of a library's files has, and how it gets the present one.
namespace semblance {

/// Zero for an empty file. Throws DamagedLibrary if its header does not fit its tables,
/// NewerLibrary, or Error if it is another program's.
[[nodiscard]] int formatOf(Sql& sql, const Schema& schema, const std::filesystem::path& file);

/// The statements that made a file's tables, in order of name.
[[nodiscard]] std::string statementsIn(Sql& sql);
/// Those that a file of that schema has.
[[nodiscard]] std::string statementsOf(const Schema& schema);
/// Whether the file can be read, and has those of the format that it claims.
[[nodiscard]] bool hasItsStatements(const std::string& uri, const Schema& schema);

/// For an empty file.
void createTables(Sql& sql, const Schema& schema);
/// Takes the steps from `format` to the schema's own. The caller has begun a transaction.
void takeSteps(Sql& sql, const Schema& schema, int format, Job& job);

} // namespace semblance
