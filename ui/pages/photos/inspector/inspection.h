#pragma once

#include "core/analysers/embedding_space.h"
#include "core/collection/insights.h"
#include "core/collection/topic_cards.h"
#include "core/explain/heat.h"

#include <QImage>

namespace semblance::ui {

/// A picture as the model sees it, with a version of it that is fit to show.
struct InspectedPicture {
    SeenPicture seen;
    Image shown;
    /// The model sees it without the person's turn.
    int quarterTurns = 0;

    /// Too slow for the window's thread, as is lit().
    [[nodiscard]] static InspectedPicture of(const Snapshot& snapshot, const Example& example,
                                             int quarterTurns);
    [[nodiscard]] QImage lit(const HeatMap& heat) const;
    /// For any picture that is made from it.
    [[nodiscard]] QImage asShown(const Image& image) const;
};

/// What the inspector's panes show.
struct Inspection {
    std::shared_ptr<const Insights> insights;
    std::shared_ptr<const TopicCards> cards;
    Example example;
    InspectedPicture subject;
    /// Present if the subject is a result.
    std::optional<InspectedPicture> query;
    /// What was typed to be seen, if the subject is a result of that alone.
    std::string text;
    /// That in which the text was understood; null if there is none.
    const EmbeddingSpace* textSpace = nullptr;

    [[nodiscard]] const TopicModel& model() const { return insights->snapshot->topics(); }
};

using SharedInspection = std::shared_ptr<const Inspection>;

} // namespace semblance::ui
