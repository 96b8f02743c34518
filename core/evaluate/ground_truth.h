#pragma once

#include "core/base/photo_id.h"

#include <string>
#include <unordered_map>

namespace semblance {

/// Which photos are relevant to each other: those of one category.
class GroundTruth {
public:
    /// Puts a photo in the category of the sub-folder that holds it. One that lies directly in the
    /// photo folder gets none: it is ranked, but is no query and relevant to none.
    void addBySubFolder(PhotoId photo, const std::string& path);

    [[nodiscard]] bool relevant(PhotoId query, PhotoId other) const;

private:
    std::unordered_map<std::string, int> categories_;
    std::unordered_map<PhotoId, int> categoryOf_;
};

} // namespace semblance
