#pragma once

#include "core/base/bytes.h"
#include "core/base/random.h"

#include <QtGlobal>

#include <array>
#include <cstring>

namespace semblance::test {

/// `usual` times $SEMBLANCE_FUZZ, for a longer search than the tests can afford.
[[nodiscard]] inline int fuzzRounds(int usual) {
    return usual * std::max(1, qEnvironmentVariableIntValue("SEMBLANCE_FUZZ"));
}

/// `bytes` with a few changes: flipped bits, extreme numbers, and pieces cut out or repeated.
[[nodiscard]] inline Bytes mutated(Bytes bytes, Random& random) {
    // Small counts, the ends of the integers, and the largest, infinite and undefined floats.
    constexpr std::array<std::uint32_t, 12> extremes{
        0, 1, 2, 3, 4, 16, 0x10000, 0x7fffffff, 0xffffffff, 0x7f7fffff, 0x7f800000, 0xff7fffff};
    for (int changes = 1 + random.below(3); changes > 0 && bytes.size() > 4; --changes) {
        // Headers are short, so the start gets more than its share.
        const std::ptrdiff_t room = std::ssize(bytes) - 4;
        const std::ptrdiff_t at =
            random.below(random.below(2) == 0 ? room : std::min<std::ptrdiff_t>(room, 80));
        const Bytes piece(bytes.begin() + at,
                          bytes.begin() + at + 1 + random.below(room - at) % 16);
        switch (random.below(6)) {
        case 0:
            bytes.resize(at);
            break;
        case 1:
            bytes.erase(bytes.begin() + at, bytes.begin() + at + std::ssize(piece));
            break;
        case 2:
            bytes.insert(bytes.begin() + random.below(room), piece.begin(), piece.end());
            break;
        case 3:
            bytes[at] ^= 1U << random.below(8U);
            break;
        default:
            std::memcpy(&bytes[at / 4 * 4], &extremes.at(random.below(extremes.size())), 4);
        }
    }
    return bytes;
}

} // namespace semblance::test
