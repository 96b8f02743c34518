#include "tests/support/made_video.h"

#include "core/base/error.h"
#include "tests/support/temporary_folder.h"

#include <QProcess>
#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <fstream>

namespace semblance::test {
namespace {

constexpr int madeFrameRate = 10;

Image letterboxed(const Image& image, Size size) {
    if (image.size == size) {
        return image;
    }
    constexpr int enlarged = 100;
    const Image fitted = resized(
        image, shrunkToFit({image.size.width * enlarged, image.size.height * enlarged}, size));
    Image frame(size);
    for (int y = 0; y < fitted.size.height; ++y) {
        std::copy_n(fitted.at(0, y), fitted.stride(),
                    frame.at((size.width - fitted.size.width) / 2,
                             (size.height - fitted.size.height) / 2 + y));
    }
    return frame;
}

/// Quick encoders, where the container's own are slow or coarse.
std::vector<std::string> codingFor(const std::filesystem::path& file) {
    const std::string extension = QString(file.extension().c_str()).toLower().toStdString();
    if (extension == ".webm") {
        return {"-c:v", "libvpx-vp9", "-deadline", "realtime", "-cpu-used", "8", "-b:v", "2M"};
    }
    if (extension == ".avi" || extension == ".wmv") {
        return {"-q:v", "3"};
    }
    if (extension == ".mpg" || extension == ".mpeg" || extension == ".mod") {
        return {"-c:v", "mpeg2video", "-q:v", "3", "-r", "25", "-f", "vob"};
    }
    return {"-c:v", "libx264", "-preset", "veryfast", "-c:a", "aac"};
}

} // namespace

std::string runFfmpeg(const std::vector<std::string>& arguments, const char* program) {
    QStringList all{"-v", "error"};
    for (const std::string& argument : arguments) {
        all.push_back(QString::fromStdString(argument));
    }
    QProcess process;
    process.start(program, all);
    process.closeWriteChannel();
    if (!process.waitForFinished(120'000) || process.exitCode() != 0) {
        throw Error(fmt::format("{}: {}: {}", program, process.errorString().toStdString(),
                                process.readAllStandardError().toStdString()));
    }
    return process.readAllStandardOutput().toStdString();
}

void writeVideo(const std::filesystem::path& file, std::span<const Scene> scenes,
                const std::vector<std::string>& ffmpegOptions) {
    const TemporaryFolder folder;
    const Size size = scenes.front().image.size;
    std::ofstream frames(folder / "frames", std::ios::binary);
    for (const auto& [image, seconds] : scenes) {
        const Image frame = letterboxed(image, size);
        for (long left = std::lround(seconds * madeFrameRate); left > 0; --left) {
            frames << asText(frame.pixels);
        }
    }
    frames.close();

    std::vector<std::string> arguments{"-y",
                                       "-f",
                                       "rawvideo",
                                       "-pix_fmt",
                                       "rgb24",
                                       "-s",
                                       fmt::format("{}x{}", size.width, size.height),
                                       "-r",
                                       std::to_string(madeFrameRate),
                                       "-i",
                                       folder / "frames"};
    // The caller's inputs come before these options, and its other options after them, to win.
    const auto lastInput = std::ranges::find(ffmpegOptions.crbegin(), ffmpegOptions.crend(), "-i");
    const auto outputOptions =
        lastInput == ffmpegOptions.rend() ? ffmpegOptions.begin() : lastInput.base() + 1;
    arguments.insert(arguments.end(), ffmpegOptions.begin(), outputOptions);
    arguments.insert(arguments.end(),
                     {"-pix_fmt", "yuv420p", "-colorspace", "smpte170m", "-threads", "1"});
    std::ranges::copy(codingFor(file), std::back_inserter(arguments));
    arguments.insert(arguments.end(), outputOptions, ffmpegOptions.end());
    arguments.push_back(file);
    create_directories(file.parent_path());
    runFfmpeg(arguments);
}

} // namespace semblance::test
