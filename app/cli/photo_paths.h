#pragma once

#include "core/collection/catalogue.h"
#include "core/query/result_export.h"
#include "core/store/photo_trace.h"

namespace semblance::cli {

/// The photos at paths that are relative to the library's home, or absolute, or else relative to
/// the working directory. A RAW stands for its pair. Throws UsageError for a path that has none.
/// The `missing` go by their last paths, where no other photo has come, or by their missingName().
[[nodiscard]] std::vector<PhotoId> photosAt(const std::vector<std::string>& paths,
                                            const Catalogue& catalogue,
                                            std::span<const MissingPhoto> missing = {});

/// Such as "missing:12".
[[nodiscard]] std::string missingName(const MissingPhoto& photo);

/// Throws UsageError if `out` is `picture`, by any name.
void checkOutSpares(const std::string& picture, const std::string& out);

/// Tells of each file that was not copied, and then throws Error if there were any.
void reportFailures(const CopyReport& report);

} // namespace semblance::cli
