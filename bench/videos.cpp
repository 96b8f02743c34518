// bench_videos PHOTOS [FOLDER]: makes 1080p footage of the JPEGs in PHOTOS, and prints the
// processor time of finding its keyframes beside that of FFmpeg's full decode. It needs 3 GB in
// FOLDER, where it keeps the short videos for the next run.

#include "core/media/read_photo.h"

#include <QProcess>
#include <QRegularExpression>
#include <QTemporaryDir>
#include <fmt/format.h>

#include <ctime>

namespace {

using namespace semblance;
namespace fs = std::filesystem;

struct Footage {
    const char* name;
    /// As many are encoded, and then repeated.
    int frames;
    /// The strength of the sensor's noise.
    int noise;
    const char* coding;
};

/// Returns its log.
QString ffmpeg(const QStringList& arguments) {
    QProcess process;
    process.start("ffmpeg", QStringList{"-nostdin", "-nostats", "-y"} + arguments);
    const bool finished = process.waitForFinished(-1);
    QString log = process.readAllStandardError();
    if (!finished || process.exitCode() != 0) {
        throw std::runtime_error("ffmpeg failed: " + log.toStdString());
    }
    return log;
}

/// A camera that sways and pans over a wall of photos, and ends where it began.
void film(const fs::path& photos, const Footage& footage, const fs::path& file) {
    const std::string filters = fmt::format(
        "scale=640:480,setsar=1,format=yuv420p,tile=7x3,trim=end_frame=1,loop=-1:1,setpts=N/30/TB,"
        "crop=1920:1080:1280+{1}*sin(2*PI*n/{0})+9*sin(n/3):180+150*cos(2*PI*n/{0})+7*sin(n/4),"
        "noise=alls={2}:allf=t",
        footage.frames, 2 * footage.frames, footage.noise);
    ffmpeg(QStringList{"-reinit_filter", "0", "-pattern_type", "glob", "-i",
                       (photos / "*.jpg").c_str(), "-vf", filters.c_str(), "-r", "30", "-frames:v",
                       QString::number(footage.frames), "-c:v", "libx264", "-preset", "veryfast"} +
           QString(footage.coding).split(' ') + QStringList{file.c_str()});
}

void repeat(const fs::path& clip, int seconds, const fs::path& file) {
    ffmpeg({"-stream_loop", "-1", "-i", clip.c_str(), "-t", QString::number(seconds), "-c", "copy",
            file.c_str()});
}

double secondsOfFullDecode(const fs::path& file) {
    const auto times = QRegularExpression("utime=([0-9.]+)s stime=([0-9.]+)s")
                           .match(ffmpeg({"-benchmark", "-i", file.c_str(), "-f", "null", "-"}));
    return times.captured(1).toDouble() + times.captured(2).toDouble();
}

/// Also prints what it found.
double secondsOfReading(const fs::path& file, std::string_view label) {
    const std::clock_t start = std::clock();
    const ReadOutcome outcome = readPhoto(file, ReadMode::Alone);
    const double seconds = static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
    fmt::print("{:28} {:6.0f} MB {:4} keyframes {:6.2f} s", label,
               static_cast<double>(file_size(file)) / 1e6,
               std::get<ReadPhoto>(outcome).furtherJpegs.size() + 1, seconds);
    return seconds;
}

} // namespace

int main(int argc, char** argv) try {
    if (argc < 2) {
        throw std::runtime_error("usage: bench_videos PHOTOS [FOLDER]");
    }
    const QTemporaryDir temporary;
    const fs::path folder = argc > 2 ? argv[2] : temporary.path().toStdString();
    const fs::path file = folder / "repeated.mp4";
    for (const Footage& footage : {Footage{"phone", 180, 4, "-g 30 -bf 0 -b:v 16M"},
                                   Footage{"clean-short-gop", 180, 0, "-g 30"},
                                   Footage{"x264-default", 500, 4, "-crf 23"}}) {
        const fs::path clip = folder / (std::string(footage.name) + ".mp4");
        if (!exists(clip)) {
            film(argv[1], footage, clip);
        }
        repeat(clip, 60, file);
        const double own = secondsOfReading(file, fmt::format("{}, 1 min", footage.name));
        const double full = secondsOfFullDecode(file);
        fmt::print(", {:.2f} of FFmpeg's {:.2f} s\n", own / full, full);
    }
    repeat(folder / "x264-default.mp4", 360, file);
    const double sixMinutes = secondsOfReading(file, "x264-default, 6 min");
    fmt::print("\n");
    repeat(folder / "x264-default.mp4", 3600, file);
    const double hour = secondsOfReading(file, "x264-default, 60 min");
    fmt::print(", {:.1f} times six minutes\n", hour / sixMinutes);
    remove(file);
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}
