#include "core/faces/face_finder.h"

#include "core/faces/face_alignment.h"
#include "core/faces/face_resnet.h"
#include "core/faces/face_search.h"
#include "core/media/opencv_view.h"
#include "core/networks/weights.h"

#include <opencv2/core.hpp>

namespace semblance {
namespace {

constexpr Size searchBounds{960, 960};
constexpr float leastToLookCloser = 0.7F;
constexpr float leastOfFace = 0.8F;
constexpr float fewestPixelsOfFace = 20;
constexpr float amplePixels = 110;
constexpr float longestLargerSide = 4096;

Bytes soundContentOf(const PublishedFile& file, const Job& job) {
    file.verify(job);
    return readFile(file.path(), file.size);
}

struct FaceNetworks {
    explicit FaceNetworks(const Job& job)
        : resnet(soundContentOf(facesNetwork().files[0], job)),
          landmarks(soundContentOf(facesNetwork().files[1], job)),
          detector(soundContentOf(facesNetwork().files[2], job)) {}

    FaceResnet resnet;
    LandmarkTrees landmarks;
    Bytes detector;
};

const FaceNetworks& loadedFaceNetworks(const Job& job) {
    static std::mutex mutex;
    // By file, since the user's data folder decides which weights there are.
    static std::map<std::filesystem::path, FaceNetworks> loaded;
    const std::scoped_lock lock(mutex);
    return loaded.try_emplace(facesNetwork().files.front().path(), job).first->second;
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
    const Vector vector = (networks.resnet(chip) + networks.resnet(mirrored)) / 2;

    Face face{.box = regionOf(seen.detection, picture.size),
              .quarterTurns = seen.quarterTurns,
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

} // namespace

void loadFaceNetworks(const Job& job) {
    std::ignore = loadedFaceNetworks(job);
}

Size faceSearchBounds() {
    return searchBounds;
}

std::vector<Face> findFaces(const Image& picture, const LargerPicture& larger, const Job& job) {
    const FaceNetworks& networks = loadedFaceNetworks(job);
    thread_local FaceSearch search(networks.detector);
    std::vector<Sighting> sightings;
    float narrowest = amplePixels;
    for (const Sighting& candidate : search.candidatesIn(picture, job)) {
        job.checkpoint();
        if (const auto seen = search.lookEveryWay(picture, candidate);
            seen && seen->detection.confidence >= leastToLookCloser) {
            sightings.push_back(*seen);
            narrowest = std::min(narrowest, seen->faceWidth());
        }
    }
    const int longer = std::max(picture.size.width, picture.size.height);
    std::optional<Image> closer;
    if (larger && narrowest < amplePixels && longer >= searchBounds.width) {
        const auto side = static_cast<int>(
            std::min(longestLargerSide, static_cast<float>(longer) * amplePixels / narrowest));
        closer = larger({side, side});
    }
    const Image& best = closer ? *closer : picture;
    const float scale = static_cast<float>(std::max(best.size.width, best.size.height)) /
                        static_cast<float>(longer);
    std::vector<Face> faces;
    for (Sighting sighting : sightings) {
        job.checkpoint();
        sighting.detection.middle *= scale;
        sighting.detection.width *= scale;
        sighting.detection.height *= scale;
        if (const auto seen = search.lookClosely(best, sighting);
            seen && seen->detection.confidence >= leastOfFace &&
            seen->faceWidth() >= fewestPixelsOfFace) {
            faces.push_back(describeFace(best, *seen, networks));
        }
    }
    std::ranges::stable_sort(faces, std::greater(), &Face::pixels);
    return faces;
}

double measureFaceSecondsPerPhoto() {
    return 0.1;
}

} // namespace semblance
