#pragma once

#include "core/collection/collection_state.h"

// Which folders a library has. Each edit is stored at once, and the next update reads or drops the
// photos. Each throws UsageError for one that makes no sense.
namespace semblance {

/// Lets `other` join. If the library in `source`, or else a default one, has read it, its work is
/// reused and its picks and topic names are copied. A folder of this library that has been renamed
/// to `other` is followed there.
void addFolder(Collection& collection, const std::filesystem::path& other,
               const std::optional<std::filesystem::path>& source, Job& job);

/// Says that the photos of the library's folder `old` are in `other` now, which may lie in another
/// of its folders.
void moveFolder(Collection& collection, const std::filesystem::path& old,
                const std::filesystem::path& other, Job& job);

/// Its files are not touched, and its photos get their ids again if it comes back.
void removeFolder(Collection& collection, const std::filesystem::path& other);

} // namespace semblance
