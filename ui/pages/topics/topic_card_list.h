#pragma once

#include "ui/models/topics_model.h"
#include "ui/widgets/card_grid.h"

namespace semblance::ui {

[[nodiscard]] inline std::vector<CardGrid::Card> cardsFor(std::span<const TopicId> topics,
                                                          const TopicsModel& book) {
    std::vector<CardGrid::Card> cards;
    for (const TopicId topic : topics) {
        cards.push_back({book.titleOf(topic)});
    }
    return cards;
}

} // namespace semblance::ui
