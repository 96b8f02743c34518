#pragma once

#include "core/base/job.h"
#include "core/geometry/keypoints.h"

namespace semblance {

/// 64-bit codes of a picture's keypoints and of its miniature. A copy has many that differ from
/// them in only a few bits, however it was cropped, mirrored or turned.
using Fingerprints = std::vector<std::uint64_t>;

[[nodiscard]] Fingerprints fingerprintsOf(const Keypoints& keypoints);

/// For each picture, the few in other `groups` that share most fingerprints with it, most first. It
/// sorts the codes several ways and compares only those that come to lie together.
[[nodiscard]] std::vector<std::vector<Index>> likelyCopies(std::span<const Fingerprints> pictures,
                                                           std::span<const Index> groups, Job& job);

} // namespace semblance
