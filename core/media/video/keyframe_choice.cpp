#include "core/media/video/keyframe_choice.h"

#include "core/media/video/video_facts.h"

#include <algorithm>
#include <cmath>

namespace semblance {
namespace {

// These are values of differenceOf().
/// Coding noise stays below this.
constexpr float stillDifference = 0.004F;
/// Two photos of one subject before one wall have more.
constexpr float sameDifference = 0.04F;
/// A person who has moved before a fixed camera makes less.
constexpr float newStillDifference = 0.15F;
/// A pan by a third of the picture makes about this much, after the best shift.
constexpr float driftDifference = 0.35F;

/// Looks that are no further apart than this show how quickly the picture changes.
constexpr double nearSeconds = 0.45;

/// A look that is not blank, among its neighbours.
struct Moment {
    const FrameLook* look = nullptr;
    /// From the look before, and the seconds for which neither was on the screen.
    float change = 0;
    double gap = INFINITY;
    /// To the look after.
    float nextChange = 0;
    double nextGap = INFINITY;

    /// It is held like a slide.
    [[nodiscard]] bool isHeld() const { return look->until - look->from > nearSeconds; }
    [[nodiscard]] bool isStill() const {
        return isHeld() || (gap < nearSeconds && change < stillDifference) ||
               (nextGap < nearSeconds && nextChange < stillDifference);
    }
};

struct VideoScene {
    const FrameLook* best = nullptr;
    double seconds = 0;
    float quality = 0;
    /// Nothing in it stays for long enough to be seen.
    bool isFleeting = false;
};

std::vector<Moment> momentsOf(std::span<const FrameLook> looks) {
    std::vector<Moment> moments;
    for (const FrameLook& look : looks) {
        if (look.isBlank()) {
            continue;
        }
        Moment moment{&look};
        if (!moments.empty()) {
            Moment& before = moments.back();
            moment.change = before.nextChange = differenceOf(*before.look, look);
            moment.gap = before.nextGap = look.from - before.look->until;
        }
        moments.push_back(moment);
    }
    return moments;
}

/// Whether the picture changes far more between two looks than its motion around them explains.
bool isCutBetween(const Moment& before, const Moment& after) {
    constexpr float suddenness = 3;
    constexpr float unrelated = 0.5F;
    if (after.change < sameDifference) {
        return false;
    }
    if (after.change > unrelated && colourDifferenceOf(*before.look, *after.look) > unrelated &&
        shiftedDifferenceOf(*before.look, *after.look) > unrelated) {
        return true;
    }
    if (before.isHeld() || after.isHeld()) {
        return true;
    }
    const bool knowsBefore = before.gap < nearSeconds;
    const bool knowsAfter = after.nextGap < nearSeconds;
    if (!knowsBefore && !knowsAfter) {
        return false;
    }
    const float motion =
        std::max(knowsBefore ? before.change : 0, knowsAfter ? after.nextChange : 0);
    if (after.gap < nearSeconds) {
        return after.change > sameDifference + suddenness * motion;
    }
    // Motion has had long to add up, so it takes a still picture or a sign in the packets.
    return motion < stillDifference ||
           (after.look->followsSignOfCut &&
            shiftedDifferenceOf(*before.look, *after.look) > driftDifference + motion);
}

/// The first moment of each scene.
std::vector<std::size_t> sceneStartsOf(const std::vector<Moment>& moments, double duration) {
    // Without cuts, a Live Photo has one keyframe, a minute of walking 8 and an hour 60.
    const double shortestDrift = std::max(3.5, std::sqrt(duration));
    std::vector<std::size_t> starts{0};
    const FrameLook* lastStill = nullptr;
    for (std::size_t i = 0; i < moments.size(); ++i) {
        const FrameLook& look = *moments[i].look;
        const FrameLook& opening = *moments[starts.back()].look;
        // That is how a slide show with dissolves goes from photo to photo.
        const bool restsAnew = moments[i].isStill() && lastStill != nullptr &&
                               differenceOf(*lastStill, look) > newStillDifference &&
                               shiftedDifferenceOf(*lastStill, look) > newStillDifference;
        const bool hasDrifted = look.from - opening.from >= shortestDrift &&
                                duration - look.from >= shortestDrift / 3 &&
                                differenceOf(opening, look) > driftDifference &&
                                shiftedDifferenceOf(opening, look) > driftDifference;
        if (i > 0 && (restsAnew || hasDrifted || isCutBetween(moments[i - 1], moments[i]))) {
            starts.push_back(i);
            lastStill = nullptr;
        }
        lastStill = moments[i].isStill() ? &look : lastStill;
    }
    return starts;
}

/// The best moment is sharp, steady and away from both ends.
VideoScene sceneOf(std::span<const Moment> moments, double end) {
    // A dissolve or a jerk of the camera makes a change of a tenth, and halves a moment's worth.
    constexpr float unsteadiness = 10;
    const double start = moments.front().look->from;
    const double ampleMargin = std::clamp((end - start) / 3, 0.01, 1.0);
    VideoScene scene{.seconds = end - start,
                     .isFleeting = end - start < nearSeconds &&
                                   std::ranges::none_of(moments, &Moment::isStill)};
    double most = -1;
    for (const Moment& moment : moments) {
        const bool hasBefore = &moment != &moments.front() && moment.gap < nearSeconds;
        const bool hasAfter = &moment != &moments.back() && moment.nextGap < nearSeconds;
        const float change =
            std::max(hasBefore ? moment.change : 0, hasAfter ? moment.nextChange : 0);
        const double middle = (moment.look->from + moment.look->until) / 2;
        const double margin =
            std::clamp(std::min(middle - start, end - middle) / ampleMargin, 0.0, 1.0);
        const double worth = moment.look->detail * (1 + margin) / (1 + unsteadiness * change);
        if (worth > most) {
            most = worth;
            scene.best = moment.look;
            scene.quality = moment.look->detail;
        }
    }
    return scene;
}

std::vector<VideoScene> scenesOf(const std::vector<Moment>& moments,
                                 std::span<const FrameLook> looks, double duration) {
    const std::vector<std::size_t> starts = sceneStartsOf(moments, duration);
    std::vector<VideoScene> scenes;
    for (std::size_t i = 0; i < starts.size(); ++i) {
        const std::size_t next = i + 1 < starts.size() ? starts[i + 1] : moments.size();
        // The next look may be a blank one.
        const FrameLook* after = moments[next - 1].look + 1;
        scenes.push_back(sceneOf(std::span(moments).subspan(starts[i], next - starts[i]),
                                 after == looks.data() + looks.size() ? duration : after->from));
    }
    if (!std::ranges::all_of(scenes, &VideoScene::isFleeting)) {
        std::erase_if(scenes, [](const VideoScene& scene) { return scene.isFleeting; });
    }
    return scenes;
}

/// Scenes that show the same become one, wherever they are. So do neighbours of which one is a
/// faint or blurred form of the other.
std::vector<VideoScene> merged(const std::vector<VideoScene>& scenes) {
    // A blur over a twentieth of the picture halves its detail, and makes about half this
    // difference.
    constexpr float blurDifference = 0.09F;
    constexpr float muchPoorer = 1.5F;
    std::vector<VideoScene> kept;
    for (const VideoScene& scene : scenes) {
        const auto same = std::ranges::find_if(kept, [&](const VideoScene& other) {
            const auto [worse, better] = std::minmax(scene.quality, other.quality);
            const bool isPoorerForm = &other == &kept.back() && better > muchPoorer * worse;
            return differenceOf(*scene.best, *other.best) < sameDifference ||
                   (isPoorerForm && coarseDifferenceOf(*scene.best, *other.best) < blurDifference);
        });
        if (same == kept.end()) {
            kept.push_back(scene);
            continue;
        }
        // Of two that are about as good, the earlier stays.
        constexpr float clearlyBetter = 1.1F;
        const double seconds = same->seconds + scene.seconds;
        *same = scene.quality > clearlyBetter * same->quality ? scene : *same;
        same->seconds = seconds;
    }
    std::ranges::sort(kept, {}, [](const VideoScene& scene) { return scene.best; });
    return kept;
}

/// Short scenes that are like the one before go first, which keeps the rest spread out.
void keepMostKeyframes(std::vector<VideoScene>& scenes) {
    while (std::ssize(scenes) > mostKeyframes) {
        std::vector<double> losses{INFINITY};
        for (std::size_t i = 1; i < scenes.size(); ++i) {
            losses.push_back((scenes[i - 1].seconds + scenes[i].seconds) *
                             differenceOf(*scenes[i - 1].best, *scenes[i].best));
        }
        const auto least = scenes.begin() + (std::ranges::min_element(losses) - losses.begin());
        (least - 1)->seconds += least->seconds;
        scenes.erase(least);
    }
}

/// The one that the most seconds of the video look like, with some weight on its quality.
int coverOf(const std::vector<VideoScene>& scenes) {
    std::vector<double> worths;
    for (const VideoScene& scene : scenes) {
        double seconds = 0;
        for (const VideoScene& other : scenes) {
            const float likeness = std::max(0.0F, 1 - differenceOf(*scene.best, *other.best));
            seconds += other.seconds * likeness * likeness;
        }
        worths.push_back(seconds * std::sqrt(std::sqrt(scene.quality)));
    }
    return static_cast<int>(std::ranges::max_element(worths) - worths.begin());
}

} // namespace

KeyframeChoice chooseKeyframes(std::span<const FrameLook> looks, double duration) {
    const std::vector<Moment> moments = momentsOf(looks);
    if (moments.empty()) {
        // A wall is better than the black before it.
        return {{&*std::ranges::max_element(looks, {}, [](const FrameLook& look) {
            return look.contrast + 1 - look.colours.front();
        })}};
    }
    std::vector<VideoScene> scenes = merged(scenesOf(moments, looks, duration));
    keepMostKeyframes(scenes);
    KeyframeChoice choice{.cover = coverOf(scenes)};
    for (const VideoScene& scene : scenes) {
        choice.keyframes.push_back(scene.best);
    }
    return choice;
}

} // namespace semblance
