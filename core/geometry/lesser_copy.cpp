#include "core/geometry/lesser_copy.h"

#include "core/geometry/grey_levels.h"
#include "core/media/jpeg.h"

namespace semblance {
namespace {

/// How two pictures of one size differ, in levels of a channel. Each is a root mean square, or the
/// largest of any cell.
struct CopyErrors {
    double lightness = 0;
    double colour = 0;
    double worstLightness = 0;
    double worstColour = 0;
    /// Of the lightness, at nearly the size of a pixel.
    double detail = 0;

    CopyErrors(const cv::Mat& first, const cv::Mat& second) {
        // JPEG's blocks are as large, and keep their means best.
        constexpr int cellSide = 16;
        const auto rootMeanSquare = [](const cv::Mat& levels) {
            return cv::norm(levels) /
                   std::sqrt(static_cast<double>(levels.total()) * levels.channels());
        };
        cv::Mat difference;
        cv::subtract(first, second, difference, cv::noArray(), CV_32F);
        detail = rootMeanSquare(blurred(greyLevels(difference), 0.8));

        cv::Mat cells;
        cv::resize(
            difference, cells,
            {std::max(1, difference.cols / cellSide), std::max(1, difference.rows / cellSide)}, 0,
            0, cv::INTER_AREA);
        const cv::Mat luma = greyLevels(cells);
        cv::Mat chroma;
        cv::transform(cells, chroma, cv::Matx23f(-0.169F, -0.331F, 0.5F, 0.5F, -0.419F, -0.081F));
        lightness = rootMeanSquare(luma);
        colour = rootMeanSquare(chroma);
        worstLightness = cv::norm(luma, cv::NORM_INF);
        worstColour = cv::norm(chroma, cv::NORM_INF);
    }
};

} // namespace

bool isLesserCopyOf(const DownscaledImage& source, const DownscaledImage& copy, int quality) {
    Image laid(copy.image.size);
    cv::resize(asMat(source.image), asMat(laid), asMat(laid).size(), 0, 0, cv::INTER_AREA);
    const CopyErrors found(asMat(laid), asMat(copy.image));
    const CopyErrors expected(asMat(laid), asMat(decodeJpeg(encodeJpeg(laid, quality))));

    // The slack and the floors let through what Pillow, ImageMagick and libvips make of everyday
    // photos. Each shrinks in its own way, which shows in the detail.
    constexpr double slack = 1.5;
    const double detailFloor = source.size == copy.size ? 0.5 : 3;
    // A view that is smaller than its file averages the errors of compression away.
    const double viewScale = 1.0 * copy.image.size.width / copy.size.width;
    return found.lightness <= slack * expected.lightness + 0.7 &&
           found.colour <= slack * expected.colour + 0.5 &&
           found.worstLightness <= slack * expected.worstLightness + 4 &&
           found.worstColour <= slack * expected.worstColour + 2.5 &&
           found.detail <= slack * expected.detail * viewScale + detailFloor;
}

bool isReproducedFrom(const DownscaledImage& source, const DownscaledImage& copy, int quality) {
    constexpr int offGrid = 3;
    const auto [width, height] = copy.size;
    if (source.image.size != copy.size || copy.image.size != copy.size ||
        std::min(width, height) <= offGrid) {
        return false;
    }
    const auto gap = [](const Image& a, const Image& b) {
        return cv::norm(greyLevels(a), greyLevels(b)) / std::sqrt(a.pixels.size());
    };
    const auto resaved = [=](const Image& image) { return decodeJpeg(encodeJpeg(image, quality)); };
    // What was made from a JPEG also gives it again, but loses less in that than it does when it is
    // moved off the JPEG's grid of blocks.
    const Image moved =
        cropped(source.image, {offGrid, offGrid, width - offGrid, height - offGrid});
    const double loss = gap(source.image, copy.image);
    return gap(resaved(source.image), copy.image) < 0.15 * loss &&
           loss > 0.7 * gap(moved, resaved(moved));
}

} // namespace semblance
