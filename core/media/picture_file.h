#pragma once

#include <filesystem>
#include <optional>

namespace semblance {

/// Where a picture can be decoded from: a photo, or one frame of a video.
struct PictureFile {
    std::filesystem::path path;
    /// A photo has none. A video without one gives its cover, which takes a while to choose.
    std::optional<float> second;

    PictureFile(std::filesystem::path path = {}, std::optional<float> second = {})
        : path(std::move(path)), second(second) {}

    friend bool operator==(const PictureFile&, const PictureFile&) = default;
};

} // namespace semblance
