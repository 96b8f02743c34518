#include "core/faces/face_search.h"

#include <algorithm>
#include <numbers>

namespace semblance {
namespace {

// YuNet finds nine in ten upright faces of 15 pixels, and its time goes with the area.
/// That is a face of 75 pixels in a photo of 4,000.
constexpr float wholeArea = 800 * 600;
/// In the three other directions, it is one of 90 in 2,400.
constexpr float turnedArea = 416 * 312;
/// For a face that fills the frame.
constexpr float afarArea = 160 * 120;
constexpr float mostTimesUsualArea = 4;

/// The detector is surest of a face of about this length, and needs little around it.
constexpr Size closeSize{96, 96};
constexpr float closeFaceLength = 64;

// Each look asks for more confidence than the one before, since it sees the face better.
constexpr float leastOfCandidate = 0.5F;
constexpr float leastOfSighting = 0.78F;
/// Nearly all portraits get more than this when upright, and hardly any when upside down.
constexpr float beyondDoubt = 0.91F;
/// Most faces are upright, so another way up has to be this much more convincing.
constexpr float handicapOfTurning = 0.03F;
/// In radians. The detector copes with about half of this by itself.
constexpr float leanOfHead = 0.6F;
constexpr int mostCloseLooks = 120;

/// The `across` of a face that stands upright after so many turns.
constexpr std::array<FacePoint, 4> acrossByTurns{{{1, 0}, {0, -1}, {-1, 0}, {0, 1}}};

/// Where a detection in a cut-out is in the picture.
Sighting sightingOf(const Detection& found, const FaceFrame& frame) {
    const float scale = std::abs(frame.step);
    Sighting sighting{{frame(found.middle), scale * found.width, scale * found.height,
                       frame(found.points), found.confidence},
                      frame.step / scale};
    if (sighting.quarterTurns() % 2 == 1) {
        std::swap(sighting.detection.width, sighting.detection.height);
    }
    return sighting;
}

float meritOf(const std::optional<Sighting>& seen) {
    return seen ? seen->detection.confidence - (seen->quarterTurns() == 0 ? 0 : handicapOfTurning)
                : 0;
}

/// A picture that is shrunk to an area, unless it is smaller already.
class ShrunkView {
public:
    ShrunkView(const Image& picture, float area) : middle_(middleOf(picture.size)) {
        const auto width = static_cast<float>(picture.size.width);
        const auto height = static_cast<float>(picture.size.height);
        const auto [shorter, longer] = std::minmax(width, height);
        const float timesUsual =
            std::clamp(longer / shorter / longestUsualShape, 1.0F, mostTimesUsualArea);
        step_ = std::max(1.0F, std::sqrt(width * height / (timesUsual * area)));
        image_ = resized(picture, {std::max(1, static_cast<int>(std::lround(width / step_))),
                                   std::max(1, static_cast<int>(std::lround(height / step_)))});
    }

    /// Adds what may be a face once the view is turned.
    void search(const Yunet& detector, int quarterTurns, std::vector<Sighting>& candidates) const {
        const Image view = turnedClockwise(image_, quarterTurns);
        const FaceFrame frame =
            FaceFrame::around(middle_, step_ * acrossByTurns[quarterTurns], view.size);
        for (const Detection& found : detector.detect(view, leastOfCandidate)) {
            candidates.push_back(sightingOf(found, frame));
        }
    }

private:
    FacePoint middle_;
    float step_ = 1;
    Image image_;
};

} // namespace

int Sighting::quarterTurns() const {
    return static_cast<int>(4 - std::lround(std::arg(across) * 2 / std::numbers::pi)) % 4;
}

float Sighting::faceWidth() const {
    return quarterTurns() % 2 == 0 ? detection.width : detection.height;
}

Sighting Sighting::enlarged(float factor) const {
    const FaceFrame frame{factor, {}};
    return {{frame(detection.middle), factor * detection.width, factor * detection.height,
             frame(detection.points), detection.confidence},
            across};
}

std::vector<Sighting> FaceSearch::sightingsIn(const Image& picture, const Job& job) const {
    const ShrunkView whole(picture, wholeArea);
    const ShrunkView small(picture, turnedArea);
    std::vector<Sighting> candidates;
    whole.search(detector_, 0, candidates);
    job.checkpoint();
    for (int turns = 1; turns < 4; ++turns) {
        small.search(detector_, turns, candidates);
    }
    ShrunkView(picture, afarArea).search(detector_, 0, candidates);
    std::vector<Sighting> confirmed;
    confirm(picture, std::move(candidates), confirmed, job);

    // If the whole photo seems to be turned, its smaller faces are still to be found.
    if (const auto best = std::ranges::max_element(confirmed, {}, meritOf);
        best != confirmed.end() && best->quarterTurns() != 0 &&
        best->detection.confidence >= beyondDoubt - handicapOfTurning) {
        std::vector<Sighting> further;
        whole.search(detector_, best->quarterTurns(), further);
        confirm(picture, std::move(further), confirmed, job);
    }
    return confirmed;
}

void FaceSearch::confirm(const Image& picture, std::vector<Sighting> candidates,
                         std::vector<Sighting>& confirmed, const Job& job) const {
    const auto isNew = [&](const Sighting& next) {
        return std::ranges::none_of(confirmed, [&](const Sighting& known) {
            return known.detection.coincidesWith(next.detection);
        });
    };
    std::ranges::stable_sort(candidates, std::greater(), meritOf);
    int looks = 0;
    for (const Sighting& candidate : candidates) {
        if (isNew(candidate) && ++looks <= mostCloseLooks) {
            job.checkpoint();
            if (const std::optional<Sighting> seen = lookClosely(picture, candidate);
                seen && meritOf(seen) >= leastOfSighting && isNew(*seen)) {
                confirmed.push_back(*seen);
            }
        }
    }
}

std::optional<Sighting> FaceSearch::lookClosely(const Image& picture, const Sighting& guess) const {
    std::optional<Sighting> best = lookAlong(picture, guess.detection, guess.across);
    if (!best) {
        return std::nullopt;
    }
    const auto tryAlong = [&](FacePoint across) {
        if (best->detection.confidence < beyondDoubt) {
            const auto seen = lookAlong(picture, best->detection, across);
            best = meritOf(seen) > meritOf(best) ? seen : best;
        }
    };
    const auto tryLeaningFrom = [&](FacePoint across) {
        tryAlong(across * std::polar(1.0F, leanOfHead));
        tryAlong(across * std::polar(1.0F, -leanOfHead));
    };
    // The detector's points do not show the angle: it puts upright ones on any face.
    for (const FacePoint turn : std::span(acrossByTurns).subspan(1)) {
        tryAlong(guess.across * turn);
    }
    tryLeaningFrom(best->across);
    if (best->quarterTurns() != 0) {
        tryLeaningFrom(1);
    }
    return best;
}

std::optional<Sighting> FaceSearch::lookAlong(const Image& picture, const Detection& guess,
                                              FacePoint across) const {
    const float step = std::max(guess.width, guess.height) / closeFaceLength;
    const FaceFrame frame = FaceFrame::around(guess.middle, step * across, closeSize);
    const Image view = cutOut(picture, frame, closeSize);
    for (const Detection& found : detector_.detect(view, leastOfCandidate)) {
        if (const Sighting seen = sightingOf(found, frame); seen.detection.coincidesWith(guess)) {
            return seen;
        }
    }
    return std::nullopt;
}

} // namespace semblance
