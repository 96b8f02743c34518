#pragma once

#include "core/base/job.h"

#include <filesystem>
#include <string>
#include <vector>

namespace semblance {

struct SalvageReport {
    std::int64_t albums = 0;
    /// Those with stars or a heart.
    std::int64_t markedPhotos = 0;
    std::int64_t topicNames = 0;
    std::int64_t runs = 0;
    /// For the person: each thing that could not be kept as it was.
    std::vector<std::string> losses;
};

/// Makes the catalogue `to` from all that can be read of the one in the folder `library`, which may
/// be in any state and of any format, and fills its gaps from the backups.
[[nodiscard]] SalvageReport salvage(const std::filesystem::path& library,
                                    const std::filesystem::path& to, Job& job);

} // namespace semblance
