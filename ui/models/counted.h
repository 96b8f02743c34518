#pragma once

#include <QString>

namespace semblance::ui {

/// Such as "12 photos and 1 video". A kind of which there are none is left out.
[[nodiscard]] QString photosAndVideosText(std::int64_t photos, std::int64_t videos);

} // namespace semblance::ui
