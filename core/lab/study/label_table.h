#pragma once

#include "core/lab/evaluate/ground_truth.h"
#include "core/lab/study/photo_names.h"
#include "core/lab/study/truth_source.h"

namespace semblance {

[[nodiscard]] bool headsLabels(const std::string& heading);

/// Reads a spreadsheet of photos and their labels; docs/reference/study.md gives the forms that it
/// takes. Throws Error.
[[nodiscard]] LoadedTruth readLabelTable(std::string_view text, PhotoNames& names);

} // namespace semblance
