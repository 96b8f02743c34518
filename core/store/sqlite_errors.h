#pragma once

#include <filesystem>
#include <functional>

namespace semblance {

/// Runs `work` on a library's file, and turns SQLite's failures into Errors. A DamagedLibrary has
/// the cause alone; the others name the file. `hasItsStatements` is asked when SQLite refuses a
/// statement, which is damage only if the tables are not as they were made.
void withLibraryErrors(const std::filesystem::path& file,
                       const std::function<bool()>& hasItsStatements,
                       const std::function<void()>& work);

} // namespace semblance
