#include "core/media/video/visit_plan.h"

#include <algorithm>
#include <cmath>

namespace semblance {
namespace {

/// A photo that a slide show holds for a second is seen at least three times.
constexpr double usualStep = 0.25;
/// A video is decoded whole if that costs about what recognising one keyframe does.
constexpr double smallVideoWork = 1.5e9;
/// Both bound the time and memory that looks take, at several for each of the most keyframes.
constexpr double mostLooksThroughout = 800;
constexpr int mostVisits = 300;

/// Cameras take a moment to find their focus and exposure, and edited videos fade in.
constexpr double openingSeconds = 1.5;
/// Cameras put a key frame every second or two. An encoder that leaves more puts them at cuts.
constexpr double longestCameraInterval = 2.5;
/// More than x264 leaves between key frames by default.
constexpr double longestGap = 11;

template <typename Number>
Number medianOf(std::vector<Number> numbers) {
    if (numbers.empty()) {
        return 0;
    }
    const auto middle = numbers.begin() + std::ssize(numbers) / 2;
    std::ranges::nth_element(numbers, middle);
    return *middle;
}

std::vector<int> keysOf(const FrameIndex& index) {
    std::vector<int> keys;
    for (int place = 0; const CodedFrame& frame : index.frames()) {
        if (frame.isKey && frame.isShown) {
            keys.push_back(place);
        }
        ++place;
    }
    return keys;
}

/// Whether a key frame's size says that it shows something else than the one before.
bool changesSize(const std::vector<CodedFrame>& frames, int before, int key) {
    // Where nothing moves, the same picture takes nearly the same bytes each time. In moving
    // footage, neighbours differ by a tenth or so.
    constexpr double stillShare = 0.01;
    constexpr double stillChange = 1.01;
    constexpr double movingChange = 1.3;
    const bool isStill =
        key - before > 2 && std::all_of(frames.begin() + (before + key + 1) / 2,
                                        frames.begin() + key, [&](const CodedFrame& frame) {
                                            return frame.bytes < stillShare * frames[before].bytes;
                                        });
    const auto [less, more] = std::minmax(frames[before].bytes, frames[key].bytes);
    return more > (isStill ? stillChange : movingChange) * less;
}

void addKeyFrames(const FrameIndex& index, const std::vector<int>& keys,
                  std::vector<Visit>& visits) {
    // Routine looks get this share of what decoding everything would take.
    constexpr double routineShare = 0.08;
    constexpr double shortestRoutine = 0.9;
    constexpr double longestRoutine = 3.9;
    const std::vector<CodedFrame>& frames = index.frames();
    std::vector<int> intervals;
    for (std::size_t i = 1; i < keys.size(); ++i) {
        intervals.push_back(keys[i] - keys[i - 1]);
    }
    const int usualInterval = medianOf(intervals);
    double lastSeen = openingSeconds - shortestRoutine;
    for (std::size_t i = 1; i < keys.size(); ++i) {
        const double second = frames[keys[i]].second;
        // An open group of pictures moves its key frame by a few places.
        const bool isIrregular = std::abs(intervals[i - 1] - usualInterval) > 3;
        const double spacing = std::clamp(index.workFor(keys[i]) * index.duration() /
                                              (routineShare * index.wholeWork()),
                                          shortestRoutine, longestRoutine);
        if (isIrregular || second - frames[keys[i - 1]].second > longestCameraInterval ||
            changesSize(frames, keys[i - 1], keys[i])) {
            visits.push_back({second, Visit::Reason::NewKey, usualStep});
            lastSeen = second;
        } else if (second - lastSeen >= spacing) {
            visits.push_back({second});
            lastSeen = second;
        }
    }
}

/// A cut without a key frame cannot be predicted, and so takes many bytes.
void addSpikes(const FrameIndex& index, const std::vector<int>& keys, std::vector<Visit>& visits) {
    // The frames before hold at least one of each kind, in the usual patterns of B-frames.
    constexpr int framesBefore = 8;
    // The cut before, and the frames that refine its picture, must not hide this one.
    constexpr double secondsBefore = 0.55;
    constexpr double spikeRatio = 2.5;
    // A plain drawing takes this little beside a photo.
    constexpr double leastShareOfKey = 0.04;
    constexpr double leastBytesAPixel = 0.0005;
    const std::vector<CodedFrame>& frames = index.frames();
    std::vector<int> keyBytes(keys.size());
    std::ranges::transform(keys, keyBytes.begin(), [&](int key) { return frames[key].bytes; });
    const double least = std::max(leastShareOfKey * medianOf(keyBytes),
                                  leastBytesAPixel * static_cast<double>(index.pixels()));
    for (int place = 1; place < std::ssize(frames); ++place) {
        const CodedFrame& frame = frames[place];
        if (frame.isKey || !frame.isShown || frame.bytes < least) {
            continue;
        }
        int largest = 0;
        for (int before = std::max(0, place - framesBefore); before < place; ++before) {
            if (!frames[before].isKey && frames[before].second > frame.second - secondsBefore) {
                largest = std::max(largest, frames[before].bytes);
            }
        }
        if (largest > 0 && frame.bytes > spikeRatio * largest) {
            visits.push_back({frame.second, Visit::Reason::Spike, usualStep});
        }
    }
}

void sortVisits(std::vector<Visit>& visits) {
    std::ranges::sort(visits, {},
                      [](const Visit& visit) { return std::pair(visit.second, visit.reason); });
}

void fillGaps(const FrameIndex& index, std::vector<Visit>& visits) {
    const double stride = std::max(longestGap / 2, index.lastSecond() / mostVisits);
    sortVisits(visits);
    const std::size_t count = visits.size();
    for (std::size_t i = 0; i < count; ++i) {
        const double from = std::max(0.0, visits[i].second);
        const double gap = (i + 1 < count ? visits[i + 1].second : index.lastSecond()) - from;
        const int parts = gap > longestGap ? static_cast<int>(std::ceil(gap / stride)) : 0;
        for (int part = 1; part < parts; ++part) {
            visits.push_back({from + gap * part / parts, Visit::Reason::Gap});
        }
    }
    sortVisits(visits);
}

double workOfVisits(const FrameIndex& index, const std::vector<Visit>& visits) {
    double work = 0;
    int reached = -1;
    for (const Visit& visit : visits) {
        const int first = index.shownAt(visit.second);
        const int last = index.shownAt(visit.second + visit.length);
        work += index.workFor(first, reached) + index.workFor(last, std::max(reached, first));
        reached = std::max({reached, first, last});
    }
    return work;
}

/// One visit for each of `count` equal stretches: the start, or else the first at a key frame, or
/// else the one that is nearest to one. To go by the key frames' own cost would choose black ones.
std::vector<Visit> thinned(const FrameIndex& index, const std::vector<Visit>& visits, int count) {
    const auto rank = [&](const Visit& visit) {
        const int frame = index.shownAt(visit.second);
        return std::pair(visit.reason != Visit::Reason::Start, frame - index.keyFor(frame));
    };
    const auto stretchOf = [&](const Visit& visit) {
        return std::floor(count *
                          std::clamp(visit.second / (index.duration() + usualStep), 0.0, 1.0));
    };
    std::vector<Visit> kept;
    for (const Visit& visit : visits) {
        if (kept.empty() || stretchOf(visit) != stretchOf(kept.back())) {
            kept.push_back(visit);
        } else if (rank(visit) < rank(kept.back())) {
            kept.back() = visit;
        }
    }
    return kept;
}

} // namespace

VisitPlan planVisits(const FrameIndex& index) {
    const double first = index.frames()[index.shownAt(0)].second;
    // With so few frames, each may be a scene, and none stands out by its size.
    constexpr double slideShowRate = 8;
    const bool isSlideShow =
        static_cast<double>(index.frames().size()) <= slideShowRate * index.duration();
    if (index.wholeWork() <= (isSlideShow ? mostVideoWork : smallVideoWork)) {
        return {{{first, Visit::Reason::Start, index.duration()}},
                std::max(usualStep, index.duration() / mostLooksThroughout)};
    }
    std::vector<Visit> all{{first, Visit::Reason::Start, openingSeconds}};
    const std::vector<int> keys = keysOf(index);
    addKeyFrames(index, keys, all);
    addSpikes(index, keys, all);
    fillGaps(index, all);

    constexpr int fewestVisits = 8;
    std::vector<Visit> visits = all;
    for (int count = mostVisits;
         count >= fewestVisits &&
         (std::ssize(visits) > mostVisits + 1 || workOfVisits(index, visits) > mostVideoWork);
         count = count * 3 / 4) {
        visits = thinned(index, all, count);
    }
    return {std::move(visits), usualStep};
}

} // namespace semblance
