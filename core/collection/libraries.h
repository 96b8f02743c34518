#pragma once

#include "core/collection/forgotten_libraries.h"

#include <optional>

// A person's libraries, by their photo folders.
namespace semblance {

/// Those under the user's data folder, in order of their first folders.
[[nodiscard]] std::vector<LibrarySummary> listLibraries();

/// The library that forgetLibraryOf() would forget. Throws Error if there is none, and refuses a
/// default library that `photoFolder` was only added to.
[[nodiscard]] std::filesystem::path
libraryToForget(const std::filesystem::path& photoFolder,
                const std::optional<std::filesystem::path>& chosenLibrary);

/// forgetLibrary(). For good, it also deletes the folder's libraries that were forgotten earlier.
std::uintmax_t forgetLibraryOf(const std::filesystem::path& photoFolder,
                               const std::optional<std::filesystem::path>& chosenLibrary,
                               Forgetting how = Forgetting::Recoverably);

/// Brings back the library that is `keptIn` among the forgotten ones, as that of `photoFolder`. If
/// that has a library again, the next update adds the picks to it. Throws Error.
void bringBackLibrary(const std::filesystem::path& keptIn, const std::filesystem::path& photoFolder,
                      const std::optional<std::filesystem::path>& chosenLibrary, Job& job);

/// rebuildFiles(), after which indexCollection() makes again what the cache has lost. No Collection
/// or Snapshot of the library may be alive. Refuses while `photoFolder` is not there to be read.
RebuildReport rebuildLibrary(const std::filesystem::path& photoFolder,
                             const std::optional<std::filesystem::path>& chosenLibrary, Job& job);

} // namespace semblance
