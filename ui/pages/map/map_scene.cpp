#include "ui/pages/map/map_scene.h"

namespace semblance::ui {

MapScene MapScene::of(Library& library, const Insights& insights, Job& job) {
    constexpr std::size_t mostColours = 10;
    const PhotoVectors& vectors = insights.snapshot->vectors;
    const LayerSurvey& survey = insights.layers.front();
    const PhotoMap map = keptMap(library, *insights.snapshot, job);
    const std::vector<float> room =
        roomOf(map.points * Eigen::Vector2f(usualAspect, 1).asDiagonal(), job);

    MapScene scene;
    for (Index i = 0; i < map.points.rows(); ++i) {
        scene.spots.push_back({map.photos[i], {map.points(i, 0), map.points(i, 1)}, room[i]});
    }
    std::ranges::stable_sort(scene.spots, std::greater(), &Spot::room);
    for (const Spot& spot : scene.spots) {
        scene.spotOf.emplace(spot.photo, scene.spotOf.size());
    }
    std::vector<TopicSummary> coloured;
    for (std::size_t i = 0; i < std::min(survey.order.size(), mostColours); ++i) {
        scene.legend.push_back({coloured.emplace_back(survey.topics[survey.order[i]]).id});
    }
    for (auto key = vectors.keys().begin(); const int colour : nearestTopics(vectors, coloured)) {
        scene.spots[scene.spotOf.at(key++->id)].colour = colour;
        if (colour >= 0) {
            scene.legend[colour].weight += 1 / static_cast<float>(vectors.size());
        }
    }
    return scene;
}

const MapScene::Spot* MapScene::find(PhotoId photo) const {
    const auto found = spotOf.find(photo);
    return found != spotOf.end() ? &spots[found->second] : nullptr;
}

} // namespace semblance::ui
