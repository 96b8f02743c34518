#pragma once

#include "core/store/upkeep.h"

#include <optional>

// A person's libraries, by their photo folders.
namespace semblance {

/// Those under the user's data folder, in order of their first folders.
[[nodiscard]] std::vector<LibrarySummary> listLibraries();

/// forgetLibrary(). Refuses a default library that `photoFolder` was only added to.
std::uintmax_t forgetLibraryOf(const std::filesystem::path& photoFolder,
                               const std::optional<std::filesystem::path>& chosenLibrary);

/// rebuildFiles(), after which indexCollection() reads the photos again. No Collection or Snapshot
/// of the library may be alive. Refuses while `photoFolder` is not there to be read.
RebuildReport rebuildLibrary(const std::filesystem::path& photoFolder,
                             const std::optional<std::filesystem::path>& chosenLibrary, Job& job);

} // namespace semblance
