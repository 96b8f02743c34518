#pragma once

#include "core/media/decoder_requests.h"
#include "core/media/jpeg.h"
#include "tests/support/made_video.h"

#include <QStringList>

#include <numeric>
#include <random>

// What the tests of videos share.
namespace semblance::test {

/// Blocks of random colours, none dark, so that no two seeds give similar pictures.
inline Image patchwork(unsigned seed, Size size = {160, 96}, int block = 16) {
    std::mt19937 random(seed);
    const int across = size.width / block + 1;
    Bytes colours(Image::channels * across * (size.height / block + 1));
    std::ranges::generate(colours, [&] { return 50 + random() % 180; });
    Image image(size);
    for (int y = 0; y < size.height; ++y) {
        for (int x = 0; x < size.width; ++x) {
            std::copy_n(&colours[Image::channels * (y / block * across + x / block)],
                        Image::channels, image.at(x, y));
        }
    }
    return image;
}

/// In levels of 255, after `a` has been given the size of `b`.
inline double levelsBetween(const Image& a, const Image& b) {
    const Image fitted = resized(a, b.size);
    return std::transform_reduce(fitted.pixels.begin(), fitted.pixels.end(), b.pixels.begin(), 0.0,
                                 std::plus(), [](int x, int y) { return std::abs(x - y); }) /
           static_cast<double>(b.pixels.size());
}

inline Image frameAt(const std::filesystem::path& file, std::optional<float> second) {
    return loadPhotoApart({file, second}, {4000, 4000});
}

/// The working image of one keyframe.
inline const Bytes& jpegOfKeyframe(const ReadPhoto& video, std::size_t keyframe) {
    const std::size_t cover = video.working.facts.video->cover;
    return keyframe == cover ? video.working.jpeg
                             : video.furtherJpegs.at(keyframe - (keyframe > cover ? 1 : 0));
}

inline std::vector<std::string> optionsIn(const QString& words) {
    std::vector<std::string> options;
    for (const QString& word : words.split(' ', Qt::SkipEmptyParts)) {
        options.push_back(word.toStdString());
    }
    return options;
}

} // namespace semblance::test
