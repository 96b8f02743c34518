#pragma once

#include "core/base/job.h"

#include <filesystem>

namespace semblance {

/// Reads all of a library's cache, and leaves it with every row that is sound and no other. It
/// drops the stamps too, so the next update makes again what was lost. Other programs may have the
/// cache open meanwhile. Throws UnwritableLibrary.
void mendCache(const std::filesystem::path& library, Job& job);

} // namespace semblance
