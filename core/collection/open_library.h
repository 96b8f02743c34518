#pragma once

#include "core/store/library.h"

namespace semblance {

/// Opens the library in `chosen`, or else the default one that has the canonical `folder`, or had
/// it before it moved, or else makes one. The job is told of any other library that is taken
/// over, or that has the same photos. Returns it with that folder's id in it. Throws Error if
/// there is neither a folder nor a library, and rather than let `chosen` lose the photos of other
/// folders.
[[nodiscard]] std::pair<std::shared_ptr<Library>, FolderId>
openLibrary(const std::filesystem::path& folder, const std::optional<std::filesystem::path>& chosen,
            Job& job);

} // namespace semblance
