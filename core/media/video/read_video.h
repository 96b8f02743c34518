#pragma once

#include "core/media/read_photo.h"

namespace semblance {

/// Hashing and indexing a file this large take about half of a decoder's time.
inline constexpr std::uintmax_t maxVideoBytes = 50'000'000'000;

/// readPhoto() for a video. The file is never in memory as a whole.
[[nodiscard]] ReadOutcome readVideo(const std::filesystem::path& file, ReadMode mode);

/// The whole frame that is on the screen at `second`, or else the cover's, shrunk to fit `bounds`.
/// Throws Error with the cause alone.
[[nodiscard]] Image decodeVideoFrame(const std::filesystem::path& file, std::optional<float> second,
                                     Size bounds);

} // namespace semblance
