#include "ui/pages/map/map_scene.h"

#include <QLineF>

namespace semblance::ui {

namespace {

Eigen::RowVector2f asViewed(QPointF point) {
    return {static_cast<float>(point.x()) * MapScene::usualAspect, static_cast<float>(point.y())};
}

void sortByRoom(MapScene& scene) {
    std::ranges::stable_sort(scene.spots, std::greater(), &MapScene::Spot::room);
    scene.spotOf.reserve(scene.spots.size());
    for (const MapScene::Spot& spot : scene.spots) {
        scene.spotOf.emplace(spot.photo, scene.spotOf.size());
    }
}

/// A new photo gets the room that is left for it, and the colour of its neighbour.
MapScene withFewChanges(const MapScene& earlier, const PhotoMap& map) {
    Points taken(std::ssize(earlier.spots), 2);
    for (Index i = 0; i < taken.rows(); ++i) {
        taken.row(i) = asViewed(earlier.spots[i].point);
    }
    MapScene scene{.legend = earlier.legend, .model = earlier.model};
    for (Index i = 0; i < map.points.rows(); ++i) {
        const QPointF point(map.points(i, 0), map.points(i, 1));
        if (const MapScene::Spot* known = earlier.find(map.photos[i]);
            known != nullptr && known->point == point) {
            scene.spots.push_back(*known);
        } else {
            const auto [nearest, room] = roomAmong(taken, asViewed(point));
            scene.spots.push_back({map.photos[i], point, room, earlier.spots[nearest].colour});
        }
    }
    sortByRoom(scene);
    return scene;
}

} // namespace

MapScene MapScene::of(Library& library, const Insights& insights, const TopicCards& cards,
                      const MapScene& earlier, Job& job) {
    constexpr std::size_t mostColours = 10;
    const PhotoVectors& vectors = insights.snapshot->vectors;
    const LayerSurvey& survey = insights.layers.back();
    const PhotoMap map = keptMap(library, *insights.snapshot, job);
    const ModelId model = insights.snapshot->model.id;
    // The earlier scene may be from long before the last survey.
    if (insights.drift > 0 && earlier.model == model &&
        std::ranges::count_if(map.photos, [&](PhotoId photo) {
            return earlier.find(photo) == nullptr;
        }) <= insights.drift) {
        return withFewChanges(earlier, map);
    }
    const std::vector<float> room =
        roomOf(map.points * Eigen::Vector2f(usualAspect, 1).asDiagonal(), job);

    MapScene scene{.model = model};
    for (Index i = 0; i < map.points.rows(); ++i) {
        scene.spots.push_back({map.photos[i], {map.points(i, 0), map.points(i, 1)}, room[i]});
    }
    sortByRoom(scene);
    std::vector<TopicSummary> coloured;
    for (const std::vector<int>& card : cards.shown(vectors.layerCount() - 1)) {
        if (coloured.size() < mostColours) {
            const TopicId topic = coloured.emplace_back(survey.topics[card.front()]).id;
            scene.legend.push_back({topic, cards.shareOf(topic)});
        }
    }
    for (auto key = vectors.keys().begin();
         const int colour : strongestAmong(coloured, vectors, insights.snapshot->topics())) {
        scene.spots[scene.spotOf.at(key++->id)].colour = colour;
    }
    return scene;
}

std::optional<QPointF> MapScene::placeOf(const TopicSummary& topic) const {
    // In the unit square. A topic whose photos lie further apart names no region.
    constexpr double reach = 0.06;
    std::vector<QPointF> points;
    for (const PhotoId photo : std::span(topic.strongest).first(topic.ownPhotos)) {
        if (const Spot* spot = find(photo)) {
            points.push_back(spot->point);
        }
    }
    for (const QPointF point : points) {
        QPointF sum;
        int near = 0;
        for (const QPointF other : points) {
            if (QLineF(point, other).length() < reach) {
                sum += other;
                ++near;
            }
        }
        if (near > 1 && Index{2} * near > std::ssize(points)) {
            return sum / near;
        }
    }
    return std::nullopt;
}

const MapScene::Spot* MapScene::find(PhotoId photo) const {
    const auto found = spotOf.find(photo);
    return found != spotOf.end() ? &spots[found->second] : nullptr;
}

} // namespace semblance::ui
