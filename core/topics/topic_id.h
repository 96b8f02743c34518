#pragma once

#include <compare>

namespace semblance {

/// One topic of one model.
struct TopicId {
    int layer = 0;
    int index = 0;

    friend std::strong_ordering operator<=>(const TopicId&, const TopicId&) = default;
};

} // namespace semblance
