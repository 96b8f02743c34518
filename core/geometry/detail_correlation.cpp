#include "core/geometry/detail_correlation.h"

#include "core/geometry/grey_levels.h"
#include "core/media/opencv_view.h"

#include <Eigen/LU>
#include <opencv2/imgproc.hpp>

namespace semblance {
namespace {

/// In pixels of the coarser picture. Anything finer than the first is lost to resampling.
constexpr double finestDetail = 1.2;
constexpr double coarsestDetail = 3.5;

/// Zero outside `common`, and not swayed by what lies there.
cv::Mat detailOf(const cv::Mat& levels, const cv::Mat& common) {
    const auto meanOver = [&](double sigma) -> cv::Mat {
        return blurred(levels.mul(common), sigma) / (blurred(common, sigma) + 1e-6);
    };
    return cv::Mat(meanOver(finestDetail) - meanOver(coarsestDetail)).mul(common);
}

/// `gain` is the second's contrast over the first's.
float changedShare(const cv::Mat& first, const cv::Mat& second, const cv::Mat& common,
                   double gain) {
    constexpr int tilesASide = 8;
    // In squared grey levels: about what strong compression adds.
    constexpr double noise = 2;
    const cv::Rect bounds = cv::boundingRect(common > 0);
    const auto byTile = [&](const cv::Mat& values) {
        cv::Mat means;
        cv::resize(values(bounds), means, {tilesASide, tilesASide}, 0, 0, cv::INTER_AREA);
        return means;
    };
    const cv::Mat a = first * std::sqrt(gain);
    const cv::Mat b = second / std::sqrt(gain);
    const cv::Mat energy = byTile(a.mul(a) + b.mul(b)) / 2;
    const cv::Mat detailed = energy > noise;
    const cv::Mat differing = byTile(a.mul(b)) < 0.6 * energy - noise / 2;
    return static_cast<float>(cv::countNonZero(differing & detailed)) /
           static_cast<float>(std::max(cv::countNonZero(detailed), 1));
}

/// `transform` must not enlarge.
DetailCorrelation correlateOnCoarser(const Image& fine, const Image& coarse,
                                     const Affine& transform) {
    // A smaller part keeps too little detail to tell a crop from a shot with a longer lens.
    constexpr float smallestArea = 0.2F;
    constexpr double faintestDetail = 0.25;
    const float areaScale = std::abs(transform.leftCols<2>().determinant());
    if (!(areaScale > smallestArea)) {
        return {};
    }
    const cv::Mat target = greyLevels(coarse);
    const cv::Matx23f motion(transform.data());
    const cv::Mat source = blurred(greyLevels(fine), 0.4 / std::sqrt(areaScale));
    cv::Mat laid;
    cv::Mat common;
    cv::warpAffine(source, laid, motion, target.size(), cv::INTER_LINEAR, cv::BORDER_REPLICATE);
    cv::warpAffine(cv::Mat::ones(source.size(), CV_32F), common, motion, target.size(),
                   cv::INTER_NEAREST);
    const double covered = cv::sum(common)[0];
    // Edges are where copies differ for no reason: by frames, fill and rounding.
    cv::erode(common, common, {}, {-1, -1}, 2, cv::BORDER_CONSTANT, 0);
    const double compared = cv::sum(common)[0];
    const cv::Mat a = detailOf(laid, common);
    const cv::Mat b = detailOf(target, common);
    if (std::min(cv::norm(a), cv::norm(b)) <= faintestDetail * std::sqrt(compared)) {
        return {};
    }
    const double smaller = std::min(static_cast<double>(source.total()) * areaScale,
                                    static_cast<double>(target.total()));
    return {.coverage = static_cast<float>(covered / smaller),
            .correlation = static_cast<float>(a.dot(b) / (cv::norm(a) * cv::norm(b))),
            .changed = changedShare(a, b, common, cv::norm(b) / cv::norm(a))};
}

} // namespace

DetailCorrelation correlateDetail(const Image& first, const Image& second,
                                  const Affine& transform) {
    const Eigen::Matrix2f linear = transform.leftCols<2>();
    if (std::abs(linear.determinant()) <= 1) {
        return correlateOnCoarser(first, second, transform);
    }
    Affine inverse;
    inverse << linear.inverse(), -linear.inverse() * transform.col(2);
    return correlateOnCoarser(second, first, inverse);
}

} // namespace semblance
