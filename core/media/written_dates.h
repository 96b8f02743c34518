#pragma once

#include "core/media/capture_time.h"

#include <string_view>
#include <vector>

// Dates as tags and file names spell them.
namespace semblance {

/// Takes leading numbers off `text` that have one character between each two, such as 2019:07:14
/// or 45,30.5.
[[nodiscard]] std::vector<double> takeNumbers(std::string_view& text, std::size_t most);

/// EXIF's form or XMP's, of which the end may be missing, blank or zero.
[[nodiscard]] std::optional<CaptureTime> dateInTag(std::string_view text);

} // namespace semblance
