#pragma once

#include "core/collection/collection_state.h"
#include "core/platform/trash.h"

// The one way in which Semblance ever changes a photo folder.

namespace semblance {

/// A photo whose file is to go, since another has its photograph.
struct Removal {
    PhotoId photo = 0;
    PhotoId kept = 0;
};

/// The files that belong to a photo's own.
struct Companions {
    bool sidecars = false;
    bool raws = false;
};

/// What would go, for each removal: its own file, and then its companions. A sidecar that a file
/// which stays also uses is not among those, nor is a RAW that the one to keep has no copy of.
[[nodiscard]] std::vector<std::vector<std::filesystem::path>>
filesToTrash(std::span<const Removal> removals, Companions companions, const Catalogue& catalogue);

struct CleanUp {
    std::vector<TrashedFile> trashed;
    /// Each with why it stays.
    std::vector<SkippedFile> refused;
    /// What takes back the stars and albums that were passed on.
    PicksChange undoing;
};

/// Moves the files to the trash, each only if it and the one to keep are still as `catalogue` has
/// them. `done` is kept up to date, so it holds after a stop or a failure too.
void trashCopies(std::span<const Removal> removals, Companions companions,
                 const Catalogue& catalogue, Collection& collection, CleanUp& done, Job& job);

/// Returns the files that could not be put back.
std::vector<SkippedFile> undoCleanUp(const CleanUp& done, Collection& collection);

} // namespace semblance
