// bench_many_photos SOURCE FOLDER COUNT SIDE: fills FOLDER with different square crops of the
// photos in SOURCE, 500 to a sub-folder, for the benchmarks that need a large collection.
#include "core/base/parallel.h"
#include "core/base/random.h"
#include "core/media/decoder_requests.h"
#include "core/media/jpeg.h"
#include "core/media/scan.h"
#include "core/media/working_image.h"

#include <fmt/format.h>

int main(int argc, char** argv) try {
    using namespace semblance;
    const std::vector<std::string> arguments(argv, argv + argc);
    const std::filesystem::path source = arguments.at(1);
    const std::filesystem::path folder = arguments.at(2);
    const int count = std::stoi(arguments.at(3));
    const int side = std::stoi(arguments.at(4));
    Job job;
    const std::vector<FileStamp> files = scanFolder(source, job).files;
    parallelFor(std::ssize(files), [&](std::ptrdiff_t first) {
        const Image photo = resized(
            loadPhotoApart(source / files[first].path, {4 * side, 4 * side}), {4 * side, 3 * side});
        for (std::ptrdiff_t i = first; i < count; i += std::ssize(files)) {
            Random random(i);
            const Rect view{random.below(3 * side), random.below(2 * side), side, side};
            const std::filesystem::path file = folder / fmt::format("{:03}/{:06}.jpg", i / 500, i);
            std::filesystem::create_directories(file.parent_path());
            writeFile(file, encodeJpeg(cropped(photo, view), 70 + random.below(25)));
        }
    });
} catch (const std::exception& error) {
    std::fputs(error.what(), stderr);
    return 1;
}
