#include "core/geometry/pixel_comparison.h"

#include "core/geometry/grey_levels.h"
#include "core/geometry/local_differences.h"
#include "core/geometry/registration.h"

#include <Eigen/LU>

namespace semblance {

namespace {

/// Each size corrects the framing for one of twice as many pixels a side.
Registration registeredInSteps(const cv::Mat& a, const cv::Mat& b, const Framing& framing) {
    constexpr double firstArea = 200'000;
    Registration found{framing};
    for (int halvings =
             std::max(0, cvCeil(std::log2(static_cast<double>(b.total()) / firstArea) / 2));
         halvings >= 0; --halvings) {
        found = registered(a, scaled(b, std::exp2(-halvings)), found.framing);
    }
    return found;
}

cv::Mat asFloats(const cv::Mat& pixels) {
    cv::Mat floats;
    pixels.convertTo(floats, CV_32F);
    return floats;
}

cv::Mat coloursLaidOn(const Image& first, const Framing& framing, Size second) {
    return asFloats(
        laidOn(scaled(asMat(first), std::min(1.0F, scaleOf(framing, first.size, second))), framing,
               second, cv::INTER_CUBIC));
}

enum class Margin : std::uint8_t { None, Plain, Picture };

/// What a picture has outside another, which lies on it by `framing`.
Margin marginOf(const Image& image, const Framing& framing) {
    constexpr double leastShare = 0.012;
    // In grey levels, for what compression does to a border.
    constexpr double ripple = 8;
    cv::Mat outside = ~coveredBy(framing, image.size);
    if (cv::mean(outside)[0] < 255 * leastShare) {
        return Margin::None;
    }
    cv::erode(outside, outside, {}, {-1, -1}, 1);
    const cv::Mat grey = greyLevels(image);
    const cv::Mat uneven = (cv::abs(grey - quantileOf(grey, outside, 0.5)) > ripple) & outside;
    return cv::countNonZero(uneven) < 0.06 * cv::countNonZero(outside) ? Margin::Plain
                                                                       : Margin::Picture;
}

void noteFraming(CopyVerdict& verdict, const DownscaledImage& first, const DownscaledImage& second,
                 const Framing& framing) {
    const std::array margins{marginOf(first.image, framing.inverse()),
                             marginOf(second.image, framing)};
    const Eigen::Matrix2f linear = inPixels(framing, first.size, second.size).leftCols<2>() /
                                   scaleOf(framing, first.size, second.size);
    const bool mirrored = linear.determinant() < 0;
    for (std::size_t side = 0; side < 2; ++side) {
        Changes& changes = verdict.changes.at(side);
        changes.set(Change::Cropped, margins.at(1 - side) == Margin::Picture);
        changes.set(Change::Bordered, margins.at(side) == Margin::Plain);
        changes.set(Change::Mirrored, mirrored);
        changes.set(Change::Turned,
                    std::abs(linear(0, 1)) > 0.01F || (linear(1, 1) < 0 && !mirrored));
    }
}

/// The colours of cells that are too large for compression to change.
cv::Mat broadColoursOf(const cv::Mat& colours, const cv::Mat& common) {
    constexpr double cellSide = 12;
    cv::Mat inside = cv::Mat::zeros(colours.size(), colours.type());
    colours.copyTo(inside, common);
    return scaled(inside, 1 / cellSide);
}

bool hasColour(const cv::Mat& colours) {
    cv::Mat chroma;
    cv::transform(colours, chroma, cv::Matx23f(1, -1, 0, 0, 1, -1));
    return cv::norm(chroma, cv::NORM_INF) > 3;
}

/// A mask of the pixels that are set in any channel, with a rim.
cv::Mat aroundAny(const cv::Mat& channels) {
    cv::Mat mask;
    cv::transform(channels, mask, cv::Matx13f(1, 1, 1));
    cv::dilate(mask, mask, {}, {-1, -1}, 3);
    return mask;
}

/// A change of tone clips lights and shadows, and small lights even where shrinking hides that.
LocalDifferences differencesAfterToning(const std::array<cv::Mat, 2>& colours,
                                        const cv::Mat& common) {
    const auto clipped = [](const cv::Mat& levels) -> cv::Mat {
        return cv::abs(levels - cv::Scalar::all(128)) > 120;
    };
    return localDifferences(colours[0], colours[1],
                            common & ~aroundAny(clipped(colours[0]) ^ clipped(colours[1])),
                            aroundAny((colours[0] > 230) | (colours[1] > 230)));
}

/// `fine` must have no fewer pixels than `coarse` in their common part.
CopyVerdict lookFromFine(const DownscaledImage& fine, const DownscaledImage& coarse,
                         const Framing& rough) {
    // Most separate shots of Holidays have a parallax of 0.25 or more, and copies far less.
    constexpr float leastCorrelation = 0.85F;
    constexpr float mostParallax = 0.2F;
    constexpr float mostNoise = 0.45F;
    Registration exact = registeredInSteps(greyLevels(fine.image), greyLevels(coarse.image), rough);
    if (exact.correlation < 0.98F && hasColour(asFloats(scaled(asMat(fine.image), 0.1))) !=
                                         hasColour(asFloats(scaled(asMat(coarse.image), 0.1)))) {
        exact =
            std::ranges::max(exact,
                             registeredInSteps(luminanceOf(asFloats(asMat(fine.image))),
                                               luminanceOf(asFloats(asMat(coarse.image))), rough),
                             {}, &Registration::correlation);
    }
    const auto [framing, parallax, correlation] = exact;

    if (correlation < leastCorrelation || parallax > mostParallax) {
        return {};
    }
    CopyVerdict verdict{CopyVerdict::Kind::Copies};
    noteFraming(verdict, fine, coarse, framing);
    // If each has a part that the other lacks, the camera has turned.
    if (verdict.changes[0].has(Change::Cropped) && verdict.changes[1].has(Change::Cropped)) {
        return {};
    }

    const cv::Mat common = coveredBy(framing, coarse.image.size, 4);
    const std::array colours{coloursLaidOn(fine.image, framing, coarse.image.size),
                             asFloats(asMat(coarse.image))};
    const std::array broad{broadColoursOf(colours[0], common), broadColoursOf(colours[1], common)};
    const std::array coloured{hasColour(broad[0]), hasColour(broad[1])};
    const std::size_t source = coloured[1] && !coloured[0] ? 1 : 0;
    // In levels of a channel: the mean of all cells, and any one cell.
    const bool retoned =
        coloured[0] == coloured[1] &&
        cv::norm(broad[0], broad[1], cv::NORM_L1) > 4 * 3 * static_cast<double>(broad[0].total());
    const bool tinted =
        coloured[0] == coloured[1] && cv::norm(broad[0], broad[1], cv::NORM_INF) > 30;
    const LocalDifferences differences =
        retoned ? differencesAfterToning(colours, common)
                : localDifferences(colours.at(source), colours.at(1 - source), common);
    if (differences.kind == LocalDifferences::Kind::Content ||
        differences.relativeNoise > mostNoise) {
        return {};
    }
    verdict.noise = differences.noise;
    if (differences.kind != LocalDifferences::Kind::None) {
        verdict.changes
            .at(differences.kind == LocalDifferences::Kind::MarkOnFirst ? source : 1 - source)
            .set(Change::Marked);
    }
    if (retoned || (tinted && differences.kind == LocalDifferences::Kind::None)) {
        verdict.changes[0].set(Change::Recoloured);
        verdict.changes[1].set(Change::Recoloured);
    }
    verdict.changes.at(1 - source).set(Change::Grey, coloured[0] != coloured[1]);
    const float scale = scaleOf(framing, fine.size, coarse.size);
    verdict.changes[0].set(Change::Smaller, scale > 1.01F);
    verdict.changes[1].set(Change::Smaller, scale < 0.99F);
    return verdict;
}

} // namespace

CopyVerdict comparePixels(const DownscaledImage& first, const DownscaledImage& second,
                          const Framing& framing) {
    return scaleOf(framing, first.image.size, second.image.size) <= 1
               ? lookFromFine(first, second, framing)
               : lookFromFine(second, first, framing.inverse()).reversed();
}

Image drawDifferences(const Image& first, const Image& second, const Framing& framing) {
    const Framing exact =
        registeredInSteps(greyLevels(second), greyLevels(first), framing.inverse()).framing;
    const cv::Mat own = asFloats(asMat(first));
    const cv::Mat common = coveredBy(exact, first.size, 1);
    const cv::Mat other = coloursLaidOn(second, exact, first.size);
    Image drawing(first.size);
    cv::Mat grey;
    greyLevels(first).convertTo(grey, CV_8U, 0.6, 30);
    cv::cvtColor(grey, asMat(drawing), cv::COLOR_GRAY2RGB);
    cv::add(asMat(drawing), cv::Scalar(0, 30, 100), asMat(drawing), ~coveredBy(exact, first.size));
    asMat(drawing).setTo(cv::Scalar(255, 40, 160), localDifferences(own, other, common).places);
    return drawing;
}

float detailBeyond(const Image& image, float factor) {
    constexpr int widest = 1024;
    const cv::Size size(std::min(image.size.width, widest) / 8 * 8,
                        std::min(image.size.height, widest) / 8 * 8);
    if (size.empty()) {
        return 1;
    }
    cv::Mat levels = greyLevels(
        cropped(image, {(image.size.width - size.width) / 2, (image.size.height - size.height) / 2,
                        size.width, size.height}));
    cv::Mat window;
    cv::createHanningWindow(window, size, CV_32F);
    levels = (levels - cv::mean(levels)).mul(window);
    cv::Mat_<cv::Vec2f> spectrum;
    cv::dft(levels, spectrum, cv::DFT_COMPLEX_OUTPUT);
    // From one frequency to another, each as a share of the smaller picture's highest.
    const auto meanPower = [&](double from, double to) {
        cv::Vec2d sum(1e-6, 1e-6);
        for (int y = 0; y < size.height; ++y) {
            for (int x = 0; x < size.width / 2; ++x) {
                if (const double frequency =
                        2 *
                        std::max(1.0 * x / size.width,
                                 1.0 * std::min(y, size.height - y) / size.height) /
                        factor;
                    frequency > from && frequency < to) {
                    sum += cv::Vec2d(spectrum(y, x).dot(spectrum(y, x)), 1);
                }
            }
        }
        return sum[0] / sum[1];
    };
    return static_cast<float>(meanPower(1.05, 1.25) / meanPower(0.55, 0.75));
}

double sharpnessOf(const Image& image) {
    const cv::Mat grey = greyLevels(image);
    // The first blur keeps the sensor's noise from counting as detail.
    const cv::Mat fine = blurred(grey, 0.7);
    const cv::Mat middle = blurred(grey, 1.4);
    return cv::norm(fine, middle) / (cv::norm(middle, blurred(grey, 6)) + 1);
}

} // namespace semblance
