#pragma once

#include "core/media/image.h"

#include <opencv2/core/mat.hpp>

namespace semblance {

/// The image's own pixels as an OpenCV matrix, which has no read-only form.
[[nodiscard]] inline cv::Mat asMat(const Image& image) {
    return {image.size.height, image.size.width, CV_8UC3,
            const_cast<std::uint8_t*>(image.pixels.data())};
}

/// For writing into.
[[nodiscard]] inline cv::Mat asMat(Image& image) {
    return {image.size.height, image.size.width, CV_8UC3, image.pixels.data()};
}

} // namespace semblance
