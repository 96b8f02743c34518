#pragma once

#include "core/base/job.h"
#include "core/media/image.h"
#include "core/writing/writing.h"

#include <functional>

namespace semblance {

struct Network;

/// The weights that finding and reading text needs.
[[nodiscard]] const Network& writingNetwork();
/// Loads them ahead of the first photo. Throws Error if they are absent or damaged.
void loadWritingNetworks(const Job& job);

/// The size that readWriting() wants a photo shrunk to.
[[nodiscard]] Size writingSearchBounds();

/// Reads an upright photo, which may be larger than writingSearchBounds(). `larger` gives the same
/// photo within other bounds, and is called only for text that is too small to read in `image`.
/// It runs on the calling thread, and on several at once.
[[nodiscard]] Writing readWriting(const Image& image, const std::function<Image(Size)>& larger,
                                  const Job& job);

} // namespace semblance
