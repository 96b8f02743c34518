#pragma once

#include "core/store/database.h"

namespace semblance {

/// The format that this program writes, kept in SQLite's `user_version`.
inline constexpr int libraryFormat = 2;

/// The file's format, 0 for an empty one. Throws Error if it is newer, or no library at all.
int checkFormat(Sql& sql);

/// Takes the file from its format to libraryFormat.
void migrate(Sql& sql);

} // namespace semblance
