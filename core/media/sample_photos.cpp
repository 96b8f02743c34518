#include "core/media/sample_photos.h"

#include "core/base/error.h"
#include "core/base/parallel.h"
#include "core/base/random.h"
#include "core/media/jpeg.h"
#include "core/media/opencv_view.h"
#include "core/media/scan.h"
#include "core/media/working_image.h"

#include <fmt/core.h>
#include <opencv2/imgproc.hpp>

#include <array>

namespace semblance {
namespace {

constexpr int viewsPerPhotograph = 20;

/// A tilted rectangle that lies wholly inside the photograph.
Image randomView(const Image& photograph, Random& random) {
    constexpr std::array<Size, 5> shapes{
        {{960, 640}, {960, 640}, {880, 660}, {640, 880}, {760, 760}}};
    const Size shape = shapes[random.below(shapes.size())];
    const cv::Point2f half(static_cast<float>(shape.width) / 2,
                           static_cast<float>(shape.height) / 2);
    const cv::Point2f room(static_cast<float>(photograph.size.width) / 2,
                           static_cast<float>(photograph.size.height) / 2);
    const float tilt = random.uniform(-0.22F, 0.22F);
    const float sine = std::abs(std::sin(tilt));
    const cv::Point2f reach(half.x * std::cos(tilt) + half.y * sine,
                            half.x * sine + half.y * std::cos(tilt));
    const float scale = std::min(room.x / reach.x, room.y / reach.y) * random.uniform(0.45F, 1);
    const float centreX = room.x + (room.x - scale * reach.x) * random.uniform(-1, 1);
    const float centreY = room.y + (room.y - scale * reach.y) * random.uniform(-1, 1);
    const float c = scale * std::cos(tilt);
    const float s = scale * std::sin(tilt);
    const cv::Matx23f toPhotograph(c, -s, centreX - c * half.x + s * half.y, //
                                   s, c, centreY - s * half.x - c * half.y);
    Image view(shape);
    cv::warpAffine(asMat(photograph), asMat(view), toPhotograph, {shape.width, shape.height},
                   cv::INTER_LINEAR | cv::WARP_INVERSE_MAP, cv::BORDER_REFLECT);
    return view;
}

} // namespace

void makeSamplePhotos(const std::filesystem::path& photographs, const std::filesystem::path& folder,
                      Job& job) {
    if (std::filesystem::exists(folder)) {
        return;
    }
    if (!std::filesystem::is_directory(photographs)) {
        throw Error(fmt::format("the sample photos are made from {}, which is missing; install the "
                                "mate-backgrounds package",
                                photographs.string()));
    }
    const std::vector<FileStamp> files = scanFolder(photographs, job).files;
    const std::filesystem::path partial = folder.string() + ".part";
    job.begin("Making the sample photos", std::ssize(files) * viewsPerPhotograph);
    parallelFor(std::ssize(files), [&](std::ptrdiff_t i) {
        const Image photograph = loadPhoto(photographs / files[i].path, {1920, 1440});
        const std::string name = std::filesystem::path(files[i].path).stem();
        std::filesystem::create_directories(partial / name);
        Random random(i);
        for (int view = 1; view <= viewsPerPhotograph; ++view) {
            writeFile(partial / name / fmt::format("{}-{:02}.jpg", name, view),
                      encodeJpeg(randomView(photograph, random), 88));
            job.advance();
        }
    });
    std::filesystem::rename(partial, folder);
}

} // namespace semblance
