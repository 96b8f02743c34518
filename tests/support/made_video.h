#pragma once

#include "core/media/image.h"

#include <string>

// Videos that the ffmpeg program makes of still pictures.
namespace semblance::test {

struct Scene {
    Image image;
    double seconds = 1;
};

/// A video of ten frames a second, in the container that the extension names. It has the size of
/// the first picture, and others get black bars to fit that. The options go before the output, and
/// may begin with a further input, such as "-f", "lavfi", "-i", "sine=d=3". It makes the folders
/// that lead to `file`.
void writeVideo(const std::filesystem::path& file, std::span<const Scene> scenes,
                const std::vector<std::string>& ffmpegOptions = {});

/// Runs ffmpeg or ffprobe, and gives what it prints. Throws if it fails.
std::string runFfmpeg(const std::vector<std::string>& arguments, const char* program = "ffmpeg");

} // namespace semblance::test
