#pragma once

#include "core/search/landmarks.h"
#include "core/search/match.h"

#include <functional>
#include <memory>

namespace semblance {

/// A picture as geometry sees it. Most comparisons end before they need its pixels.
struct Exhibit {
    std::shared_ptr<const Landmarks> landmarks;
    std::function<Image()> image;
};

struct Verdict {
    Mark mark = Mark::None;
    /// From 0 to 1, to order the pictures with one mark.
    float strength = 0;
};

/// Whether the two are copies of one photograph or show one scene. A flat picture is neither.
[[nodiscard]] Verdict compareByGeometry(const Exhibit& first, const Exhibit& second);

} // namespace semblance
