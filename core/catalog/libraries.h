#pragma once

#include "core/store/upkeep.h"

#include <vector>

// A person's libraries. To forget one, see forgetLibrary().
namespace semblance {

/// Those under the user's data folder, in order of photo folder.
[[nodiscard]] std::vector<LibrarySummary> listLibraries();

/// rebuildDatabase(), after which indexCollection() reads the photos again. No Collection or
/// Snapshot of the library may be alive. Refuses while `photoFolder` is not there to be read.
RebuildReport rebuildLibrary(const std::filesystem::path& photoFolder,
                             const std::optional<std::filesystem::path>& chosenLibrary, Job& job);

} // namespace semblance
