#pragma once

#include "core/lab/study/photo_names.h"
#include "core/lab/study/truth_source.h"

namespace semblance {

/// Reads rows of a query photo, a photo and its grade, in any of the forms that
/// docs/reference/study.md gives. Absent if the text is not such a table, unless it is `known` to
/// be one. Throws Error.
[[nodiscard]] std::optional<LoadedTruth> readQrels(std::string_view text, PhotoNames& names,
                                                   bool known);

} // namespace semblance
