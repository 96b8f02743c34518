#pragma once

#include "core/collection/topic_cards.h"
#include "core/explain/topic_detail.h"

#include <QPointF>

#include <unordered_map>

namespace semblance::ui {

/// A PhotoMap made ready for painting.
struct MapScene {
    /// Width over height of the view that the thumbnails are spaced for.
    static constexpr float usualAspect = 1.45F;

    struct Spot {
        PhotoId photo = 0;
        /// In the unit square.
        QPointF point;
        /// The side of the square that its thumbnail may fill, as a share of the map's height.
        float room = 0;
        /// A position in `legend`, or -1.
        int colour = -1;
    };

    /// Those with the most room first.
    std::vector<Spot> spots;
    std::unordered_map<PhotoId, std::size_t> spotOf;
    /// The topics that have a colour, each with its share of the photos.
    std::vector<WeightedTopic> legend;
    ModelId model = 0;

    /// Too slow for the window's thread. With a few photos more or fewer than `earlier` has, the
    /// others stay just as they are.
    [[nodiscard]] static MapScene of(Library& library, const Insights& insights,
                                     const TopicCards& cards, const MapScene& earlier, Job& job);

    /// Where most of its strongest photos lie together, if they do.
    [[nodiscard]] std::optional<QPointF> placeOf(const TopicSummary& topic) const;
    /// Null if the photo is not on the map.
    [[nodiscard]] const Spot* find(PhotoId photo) const;
};

} // namespace semblance::ui
