#include "core/query/moments.h"

#include "core/query/pipeline.h"

namespace semblance {
namespace {

constexpr float unscored = std::numeric_limits<float>::lowest();

/// For each video, a score for each of its VideoFacts::keyframes.
std::unordered_map<PhotoId, std::vector<float>> inOrderOfTime(const KeyframeScores& scored,
                                                              const Catalogue& catalogue) {
    std::unordered_map<PhotoId, std::vector<float>> byVideo;
    for (Index row = 0; row < scored.scores.size(); ++row) {
        const auto [picture, id] = scored.keys[row];
        if (const Photo* photo = catalogue.find(id); photo != nullptr && photo->isVideo()) {
            const std::vector<Keyframe>& keyframes = photo->facts.video->keyframes;
            std::vector<float>& scores =
                byVideo.try_emplace(id, keyframes.size(), unscored).first->second;
            for (std::size_t i = 0; i < keyframes.size(); ++i) {
                scores[i] = keyframes[i].picture == picture ? scored.scores[row] : scores[i];
            }
        }
    }
    return byVideo;
}

} // namespace

void markMoments(Results& results, const KeyframeScores& keyframes,
                 const std::function<float(float best)>& leastBeside) {
    const auto byVideo = inOrderOfTime(keyframes, *results.catalogue);
    const auto mark = [&](Match& match) {
        const Photo& photo = *results.catalogue->find(match.photo);
        if (!photo.isVideo() || (match.group != Group::None && match.group < Group::Writing)) {
            return;
        }
        const VideoFacts& video = *photo.facts.video;
        const auto found = byVideo.find(match.photo);
        // Writing and faces are looked for in the cover alone.
        if (found == byVideo.end() || match.group == Group::Writing ||
            match.group == Group::Person) {
            match.keyframe = video.cover;
            results.moments[match.photo] = {video.keyframes[video.cover].second};
            return;
        }
        const std::vector<float>& scores = found->second;
        const auto best = std::ranges::max_element(scores);
        match.keyframe = static_cast<std::uint8_t>(best - scores.begin());
        const float least = std::min(*best, leastBeside(*best));
        for (std::size_t i = 0; i < scores.size(); ++i) {
            if (scores[i] >= least) {
                results.moments[match.photo].push_back(video.keyframes[i].second);
            }
        }
    };
    std::ranges::for_each(results.matches, mark);
    for (auto& [top, others] : results.stacked) {
        std::ranges::for_each(others, mark);
    }
}

std::optional<double> secondOf(const Match& match, const Catalogue& catalogue) {
    const Photo* photo = catalogue.find(match.photo);
    const std::optional<float> second = photo != nullptr && match.keyframe
                                            ? catalogue.pictureFileOf(*photo, match.keyframe).second
                                            : std::nullopt;
    return second ? std::optional(std::round(1000.0 * *second) / 1000) : std::nullopt;
}

} // namespace semblance
