#include "ui/map/map_scene.h"

namespace semblance::ui {

MapScene MapScene::of(Library& library, const Insights& insights, Job& job) {
    constexpr std::size_t mostColours = 10;
    const std::span order(insights.layers.front().order);
    const std::span coloured = order.first(std::min(order.size(), mostColours));
    const PhotoMap map = keptMap(library, *insights.snapshot, job);
    const std::vector<float> room = roomOf(map.points, job);
    const std::vector<int> colours =
        leadingTopics(insights.snapshot->vectors, map.photos, coloured);

    MapScene scene;
    for (Index i = 0; i < map.points.rows(); ++i) {
        scene.spots.push_back(
            {map.photos[i], {map.points(i, 0), map.points(i, 1)}, room[i], colours[i]});
    }
    std::ranges::stable_sort(scene.spots, std::greater(), &Spot::room);
    for (const Spot& spot : scene.spots) {
        scene.spotOf.emplace(spot.photo, scene.spotOf.size());
    }
    for (const int index : coloured) {
        scene.legend.push_back({0, index});
    }
    return scene;
}

const MapScene::Spot* MapScene::find(PhotoId photo) const {
    const auto found = spotOf.find(photo);
    return found != spotOf.end() ? &spots[found->second] : nullptr;
}

} // namespace semblance::ui
