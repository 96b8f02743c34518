#pragma once

#include "core/base/job.h"

#include <filesystem>

namespace semblance {

/// Writes a catalogue and a cache of format 3 with all that `old`, the one file of format 1 or 2,
/// holds. That is only read. A photo whose image is damaged is left to be decoded again.
void convertSingleFile(const std::filesystem::path& old, const std::filesystem::path& catalogue,
                       const std::filesystem::path& cache, Job& job);

} // namespace semblance
