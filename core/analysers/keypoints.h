#pragma once

#include "core/base/bytes.h"
#include "core/base/job.h"
#include "core/geometry/fingerprints.h"

// The result of either analyser of keypoints. It is empty on black if nothing is transparent. Both
// functions throw DamagedLibrary.
namespace semblance {

[[nodiscard]] Keypoints keypointsIn(ByteView result);
[[nodiscard]] Fingerprints fingerprintsIn(ByteView result);

/// A transparent file's picture on black, at the size of its working image. Throws Error.
[[nodiscard]] Image imageOnBlack(const std::filesystem::path& file, Size size, const Job& job);

} // namespace semblance
