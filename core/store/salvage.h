#pragma once

#include "core/store/upkeep.h"

namespace semblance {

/// Makes the database `to` for rebuildDatabase(). It only reads `from`, which may be in any state.
RebuildReport salvage(const std::filesystem::path& from, const std::filesystem::path& to,
                      const std::function<bool(const std::string&)>& isPreset, Job& job);

} // namespace semblance
