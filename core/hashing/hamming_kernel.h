#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

namespace semblance {

struct NearCode {
    std::int32_t distance = 0;
    std::int32_t column = 0;
};

/// A query against codes that are stored word by word, with `stride` of them in each row.
struct HammingScan {
    const std::uint64_t* codes;
    std::ptrdiff_t stride;
    std::span<const std::uint64_t> query;
};

/// Appends those of the `count` codes from `first` that differ in at most `bound` bits.
void collectCodesWithin(const HammingScan& scan, std::ptrdiff_t first, std::ptrdiff_t count,
                        int bound, std::vector<NearCode>& found);

} // namespace semblance
