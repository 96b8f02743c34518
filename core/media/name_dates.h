#pragma once

#include "core/media/capture_time.h"

namespace semblance {

/// As in IMG-20240612-WA0002.jpg, Screenshot 2024-06-12 at 10.11.12.png or
/// mmexport1589712345678.jpg. The last is a true time, which is given by the clocks at `position`.
[[nodiscard]] std::optional<CaptureTime> dateInName(std::string_view name,
                                                    std::optional<Position> position = {});

} // namespace semblance
