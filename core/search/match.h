#pragma once

#include "core/base/photo_id.h"
#include "core/geometry/mark.h"

namespace semblance {

struct Match {
    PhotoId photo = 0;
    /// From 0 to 1; higher is better.
    float score = 0;
    Mark mark = Mark::None;

    friend bool operator==(const Match&, const Match&) = default;
};

} // namespace semblance
