#include "core/faces/face_finder.h"

#include "core/base/parallel.h"
#include "core/faces/face_alignment.h"
#include "core/faces/face_resnet.h"
#include "core/faces/face_search.h"
#include "core/media/opencv_view.h"
#include "core/networks/weights.h"
#include "core/platform/priority.h"

#include <opencv2/core.hpp>

namespace semblance {
namespace {

/// All that the search looks at. More would only make the decode slower.
constexpr Size searchBounds{800, 800};
/// The smallest face that the search finds has about 75 pixels in a picture of this length.
constexpr float longestLargerSide = 4096;
/// The network's square has a face at about this width, so more pixels would add nothing.
constexpr float amplePixels = 110;
/// Above this, a vector is too nearly the same to be worth another decode.
constexpr float enoughPixels = 70;
/// At 20 pixels, two people are taken for one five times as often as at 90.
constexpr float fewestPixelsOfFace = 25;

// In 1,390 photos of objects, all that was neither a person nor the likeness of one fell short of
// these. A turned face has had more chances to convince.
constexpr float leastOfUprightFace = 0.86F;
constexpr float leastOfTurnedFace = 0.9F;

struct FaceNetworks {
    explicit FaceNetworks(const Job& job)
        : resnet(facesNetwork().files[0].soundContent(job)),
          landmarks(facesNetwork().files[1].soundContent(job)),
          search(facesNetwork().files[2].soundContent(job)) {}

    FaceResnet resnet;
    LandmarkTrees landmarks;
    FaceSearch search;
};

const FaceNetworks& loadedFaceNetworks(const Job& job) {
    return loadedOnce<FaceNetworks>(facesNetwork().files.front().path(), job);
}

Region regionOf(const Detection& found, Size picture) {
    const auto span = [](float middle, float length, int side) {
        const auto edge = [&](float at) {
            return std::clamp(at / static_cast<float>(side), 0.0F, 1.0F);
        };
        const float first = edge(middle - length / 2);
        return std::pair(first, edge(middle + length / 2) - first);
    };
    const auto [x, width] = span(found.middle.real(), found.width, picture.width);
    const auto [y, height] = span(found.middle.imag(), found.height, picture.height);
    return {x, y, width, height};
}

Face describeFace(const Image& picture, const Sighting& seen, const FaceNetworks& networks) {
    const FivePoints& points = seen.detection.points;
    const Image chip =
        cutOut(picture, exactFrameOf(picture, roughFrameOf(points), networks.landmarks),
               {FaceResnet::side, FaceResnet::side});
    Image mirrored(chip.size);
    cv::flip(asMat(chip), asMat(mirrored), 1);
    // With the mirrored face, and at one length, more pairs of one person are told from the rest.
    // The length is the usual one, so that the network's own scale of distances holds.
    constexpr float usualLength = 1.425F;
    const Vector vector =
        usualLength * (networks.resnet(chip) + networks.resnet(mirrored)).normalized();

    Face face{.box = regionOf(seen.detection, picture.size),
              .quarterTurns = seen.quarterTurns(),
              .confidence = seen.detection.confidence,
              .pixels = seen.faceWidth(),
              .sharpness = sharpnessOfChip(chip),
              .sideways = sidewaysOf(points)};
    std::ranges::transform(vector, face.vector.begin(), [](float value) {
        return static_cast<std::int8_t>(
            std::clamp(std::lround(value / faceVectorStep), -127L, 127L));
    });
    return face;
}

/// Without those that are too small or too doubtful. One sure face vouches for its way up.
std::vector<Sighting> convincingOf(std::vector<Sighting> sightings) {
    std::array<float, 4> least{leastOfUprightFace, leastOfTurnedFace, leastOfTurnedFace,
                               leastOfTurnedFace};
    for (const Sighting& seen : sightings) {
        if (seen.detection.confidence >= leastOfTurnedFace) {
            least[seen.quarterTurns()] = leastOfUprightFace;
        }
    }
    std::erase_if(sightings, [&](const Sighting& seen) {
        return seen.detection.confidence < least[seen.quarterTurns()] ||
               seen.faceWidth() < fewestPixelsOfFace;
    });
    return sightings;
}

float longerSideOf(const Image& picture) {
    return static_cast<float>(picture.size.longestSide());
}

/// Absent if there is no more of it to be had.
std::optional<Image> enlargedBy(float factor, const Image& picture, const LargerPicture& larger) {
    const float side = std::min(longestLargerSide, factor * longerSideOf(picture));
    if (!larger || side <= longerSideOf(picture) || longerSideOf(picture) < searchBounds.width) {
        return std::nullopt;
    }
    Image result = larger({static_cast<int>(side), static_cast<int>(side)});
    return longerSideOf(result) > longerSideOf(picture) ? std::optional(std::move(result))
                                                        : std::nullopt;
}

std::vector<Face> facesOfPicture(const Image& picture, const LargerPicture& larger,
                                 const Job& job) {
    const FaceNetworks& networks = loadedFaceNetworks(job);
    const FaceSearch& search = networks.search;
    std::vector<Sighting> sightings = search.sightingsIn(picture, job);
    float narrowest = enoughPixels;
    for (const Sighting& seen : sightings) {
        narrowest = std::min(narrowest, seen.faceWidth());
    }
    const std::optional<Image> closer = narrowest < enoughPixels
                                            ? enlargedBy(amplePixels / narrowest, picture, larger)
                                            : std::nullopt;
    if (closer) {
        const float factor = longerSideOf(*closer) / longerSideOf(picture);
        for (const Sighting& guess : std::exchange(sightings, {})) {
            job.checkpoint();
            if (const auto seen = search.lookClosely(*closer, guess.enlarged(factor))) {
                sightings.push_back(*seen);
            }
        }
    }
    std::vector<Face> faces;
    for (const Sighting& seen : convincingOf(std::move(sightings))) {
        job.checkpoint();
        faces.push_back(describeFace(closer ? *closer : picture, seen, networks));
    }
    std::ranges::stable_sort(faces, std::greater(), &Face::pixels);
    return faces;
}

} // namespace

void loadFaceNetworks(const Job& job) {
    std::ignore = loadedFaceNetworks(job);
}

Size faceSearchBounds() {
    return searchBounds;
}

std::vector<Face> findFaces(const Image& picture, const LargerPicture& larger, const Job& job) {
    const auto shorter = static_cast<float>(std::min(picture.size.width, picture.size.height));
    const float shortOfUsual = searchBounds.width / longestUsualShape / shorter;
    const std::optional<Image> panorama = enlargedBy(shortOfUsual, picture, larger);
    return facesOfPicture(panorama ? *panorama : picture, larger, job);
}

double measureFaceSecondsPerPhoto() {
    // With its decodes, a camera's photo took as long as 100 of this layer, or 200 if it had faces.
    constexpr double layersPerPhoto = 150;
    constexpr Index side = 70;
    constexpr Index channels = 32;
    constexpr int rounds = 15;
    const ByteConvolution layer({.size = 3, .stride = 1, .padding = 1},
                                Matrix::Ones(channels, 9 * channels), Vector::Ones(channels));
    FeatureMaps maps(side, side, channels);
    maps.cells.setOnes();
    // All cores work at once, and each counts only its own time, since other work may be under way.
    std::vector<double> seconds(rounds * coreCount());
    parallelEach(std::ssize(seconds), [&](Index round) {
        const double start = secondsOfThisThread();
        std::ignore = layer(maps);
        seconds[round] = secondsOfThisThread() - start;
    });
    std::ranges::sort(seconds);
    return layersPerPhoto * seconds[seconds.size() / 2] / static_cast<double>(coreCount());
}

} // namespace semblance
