#include "core/faces/face_search.h"

#include <algorithm>
#include <numbers>

namespace semblance {
namespace {

constexpr float wholeArea = 800 * 600;
constexpr int glanceSide = 256;
constexpr Size closeSize{128, 128};
constexpr float closeFaceLength = 72;
constexpr float leastOfCandidate = 0.5F;
constexpr float beyondDoubt = 0.9F;
constexpr std::size_t mostCandidates = 150;

/// The step of a frame whose cut-out shows the picture turned clockwise.
FacePoint stepForTurns(int quarterTurns) {
    constexpr std::array<FacePoint, 4> steps{{{1, 0}, {0, -1}, {-1, 0}, {0, 1}}};
    return steps[quarterTurns];
}

int turnsNearestTo(FacePoint step) {
    return static_cast<int>(4 - std::lround(std::arg(step) * 2 / std::numbers::pi)) % 4;
}

/// Where a detection in a cut-out is in the picture.
Sighting sightingOf(const Detection& found, const FaceFrame& frame) {
    const float scale = std::abs(frame.step);
    Sighting sighting{{frame(found.middle), scale * found.width, scale * found.height,
                       frame(found.points), found.confidence},
                      turnsNearestTo(frame.step)};
    if (sighting.quarterTurns % 2 == 1) {
        std::swap(sighting.detection.width, sighting.detection.height);
    }
    return sighting;
}

float confidenceOf(const std::optional<Sighting>& sighting) {
    return sighting ? sighting->detection.confidence : 0;
}

} // namespace

std::vector<Sighting> FaceSearch::candidatesIn(const Image& picture, const Job& job) {
    const auto width = static_cast<float>(picture.size.width);
    const auto height = static_cast<float>(picture.size.height);
    const auto shrunkBy = [&](float step) {
        return resized(picture, {std::max(1, static_cast<int>(std::lround(width / step))),
                                 std::max(1, static_cast<int>(std::lround(height / step)))});
    };
    std::vector<Sighting> all;
    const auto add = [&](Yunet& detector, const Image& view, FacePoint step) {
        job.checkpoint();
        const FaceFrame frame = FaceFrame::around(middleOf(picture.size), step, view.size);
        for (const Detection& found : detector.detect(view, leastOfCandidate)) {
            all.push_back(sightingOf(found, frame));
        }
    };
    const float wholeStep = std::max(1.0F, std::sqrt(width * height / wholeArea));
    add(whole_, shrunkBy(wholeStep), wholeStep);

    const float glanceStep = std::max(width, height) / glanceSide;
    const Image small = shrunkBy(glanceStep);
    const Size square{glanceSide, glanceSide};
    for (int turns = 0; turns < 4; ++turns) {
        const FacePoint turn = stepForTurns(turns);
        add(glance_, cutOut(small, FaceFrame::around(middleOf(small.size), turn, square), square),
            glanceStep * turn);
    }

    std::ranges::stable_sort(all, std::greater(),
                             [](const Sighting& s) { return s.detection.confidence; });
    std::vector<Sighting> kept;
    for (const Sighting& next : all) {
        if (kept.size() < mostCandidates && std::ranges::none_of(kept, [&](const Sighting& s) {
                return s.detection.coincidesWith(next.detection);
            })) {
            kept.push_back(next);
        }
    }
    return kept;
}

std::optional<Sighting> FaceSearch::lookClosely(const Image& picture, const Sighting& candidate) {
    const Detection& guess = candidate.detection;
    const FaceFrame frame =
        FaceFrame::around(guess.middle,
                          stepForTurns(candidate.quarterTurns) *
                              std::max(guess.width, guess.height) / closeFaceLength,
                          closeSize);
    for (const Detection& found :
         close_.detect(cutOut(picture, frame, closeSize), leastOfCandidate)) {
        if (const Sighting seen = sightingOf(found, frame); seen.detection.coincidesWith(guess)) {
            return seen;
        }
    }
    return std::nullopt;
}

std::optional<Sighting> FaceSearch::lookEveryWay(const Image& picture, Sighting candidate) {
    std::optional<Sighting> best;
    for (int tries = 0; tries < 4 && confidenceOf(best) < beyondDoubt; ++tries) {
        if (const auto seen = lookClosely(picture, candidate);
            confidenceOf(seen) > confidenceOf(best)) {
            best = seen;
        }
        candidate.quarterTurns = (candidate.quarterTurns + 1) % 4;
    }
    return best;
}

} // namespace semblance
