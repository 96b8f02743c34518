#pragma once

#include "core/lab/evaluate/ground_truth.h"
#include "core/lab/study/photo_names.h"

namespace semblance {

/// Reads a spreadsheet of photos and their labels; docs/study.md gives the forms that it takes.
/// Throws Error.
[[nodiscard]] GroundTruth readLabelTable(std::string_view text, PhotoNames& names);

} // namespace semblance
