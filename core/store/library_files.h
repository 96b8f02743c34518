#pragma once

#include <array>

// The files in a library's folder.
namespace semblance {

inline constexpr const char* databaseName = "library.sqlite";
/// What SQLite appends to a database's name for the files that make it up.
inline constexpr std::array databaseSuffixes{"-shm", "-wal", "-journal", ""};
/// A rebuild in the making.
inline constexpr const char* rebuiltName = "rebuilt.sqlite";
/// Starts the name of a database that a rebuild took the place of.
inline constexpr const char* replacedPrefix = "replaced-";

/// Shared by all who have the library open, so that none rebuilds or forgets it under them.
inline constexpr const char* openLockName = "open.lock";
inline constexpr const char* writerLockName = "writer.lock";

} // namespace semblance
