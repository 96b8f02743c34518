#include "tests/support/photos.h"

#include "core/base/random.h"
#include "core/collection/locations.h"
#include "core/media/decode.h"
#include "core/media/jpeg.h"
#include "core/media/opencv_view.h"

#include <fmt/format.h>
#include <opencv2/imgproc.hpp>

namespace semblance::test {
namespace {

cv::Scalar randomColour(Random& random, float darkest, float brightest) {
    return {random.uniform(darkest, brightest), random.uniform(darkest, brightest),
            random.uniform(darkest, brightest)};
}

void drawStripes(Image& image, int kind, Random& ofKind, Random& ofPhoto) {
    const cv::Scalar dark = randomColour(ofKind, 10, 110);
    const cv::Scalar light = randomColour(ofKind, 130, 245);
    const double angle = 0.9 * kind + ofPhoto.uniform(-0.06F, 0.06F);
    const double frequency = (0.35 + 0.3 * (kind % 3)) * ofPhoto.uniform(0.95F, 1.05F);
    const double phase = ofPhoto.uniform(0, 6);
    const double acrossX = frequency * std::cos(angle);
    const double acrossY = frequency * std::sin(angle);
    for (int y = 0; y < image.size.height; ++y) {
        for (int x = 0; x < image.size.width; ++x) {
            const double mix = 0.5 + 0.4 * std::sin(acrossX * x + acrossY * y + phase) +
                               ofPhoto.uniform(-0.1F, 0.1F);
            for (int channel = 0; channel < Image::channels; ++channel) {
                image.at(x, y)[channel] =
                    cv::saturate_cast<std::uint8_t>(std::lerp(dark[channel], light[channel], mix));
            }
        }
    }
}

/// Gives each photo corners and colours of its own.
void drawPatches(Image& image, Random& ofPhoto) {
    const auto [width, height] = image.size;
    for (int i = 0; i < 24; ++i) {
        const cv::Rect patch{ofPhoto.below(width), ofPhoto.below(height),
                             (4 + ofPhoto.below(20)) * width / 256,
                             (4 + ofPhoto.below(20)) * height / 192};
        cv::rectangle(asMat(image), patch, randomColour(ofPhoto, 0, 255), cv::FILLED);
    }
}

} // namespace

Image texturedImage(int kind, int variant, Size size) {
    Random ofKind(kind);
    Random ofPhoto(kind, variant + 1);
    Image image(size);
    drawStripes(image, kind, ofKind, ofPhoto);
    drawPatches(image, ofPhoto);
    return image;
}

void writeBytes(const std::filesystem::path& file, ByteView bytes) {
    std::filesystem::create_directories(file.parent_path());
    writeFile(file, bytes);
}

void writeJpeg(const std::filesystem::path& file, const Image& image) {
    writeBytes(file, encodeJpeg(image, 92));
}

void tagJpeg(const std::filesystem::path& file, std::string_view keyword) {
    Bytes jpeg = readFile(file, maxPhotoBytes);
    // A comment segment, straight after the start of the image.
    const std::string segment =
        fmt::format("\xFF\xFE{}{}{}", '\0', static_cast<char>(2 + keyword.size()), keyword);
    jpeg.insert(jpeg.begin() + 2, segment.begin(), segment.end());
    writeFile(file, jpeg);
}

std::string photoName(int kind, int variant) {
    return fmt::format("kind{}/{}.jpg", kind, variant);
}

PhotoFolder::PhotoFolder(int kinds, int variants) {
    for (int kind = 0; kind < kinds; ++kind) {
        for (int variant = 0; variant < variants; ++variant) {
            add(kind, variant);
        }
    }
}

PhotoFolder::~PhotoFolder() {
    std::error_code none;
    remove_all(defaultLibraryFolder(path()), none);
}

std::filesystem::path PhotoFolder::add(int kind, int variant) {
    std::filesystem::path file = *this / photoName(kind, variant);
    writeJpeg(file, texturedImage(kind, variant));
    return file;
}

int testSeed() {
    return qEnvironmentVariableIntValue("SEMBLANCE_SEED");
}

const std::vector<std::string>& smallAssignments() {
    static const std::vector<std::string> assignments{"words=64", "colour_words=32", "layers=32,24",
                                                      "steps=200",
                                                      fmt::format("seed={}", testSeed())};
    return assignments;
}

Settings smallSettings(std::initializer_list<const char*> further) {
    Settings settings;
    for (const std::string& assignment : smallAssignments()) {
        applyAssignment(settings, assignment);
    }
    for (const char* assignment : further) {
        applyAssignment(settings, assignment);
    }
    return settings;
}

Settings endlessSettings() {
    Settings settings = smallSettings();
    settings.topics.learning.epochs = 2000;
    settings.topics.learning.batchSize = 1;
    settings.topics.learning.gibbsSteps = 25;
    return settings;
}

} // namespace semblance::test
