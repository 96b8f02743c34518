#pragma once

#include "core/collection/topic_cards.h"
#include "core/explain/network_state.h"
#include "core/explain/weight_summary.h"

#include <QImage>

// What the Network page draws. Making any of it is too slow for the window's thread.
namespace semblance::ui {

/// What stays the same from one photo to the next.
struct NetworkModel {
    std::shared_ptr<const Snapshot> snapshot;
    /// Null for a run, whose topics nobody has looked over.
    std::shared_ptr<const TopicCards> cards;
    std::shared_ptr<const WordAtlas> atlas;
    /// By layer.
    std::vector<WeightSummary> weights;
    std::vector<std::vector<std::vector<int>>> shownCards;

    /// `earlier` may be null, and saves what is the same.
    [[nodiscard]] static NetworkModel of(std::shared_ptr<const Snapshot> snapshot,
                                         std::shared_ptr<const TopicCards> cards,
                                         const Insights& inUse, const NetworkModel* earlier,
                                         Job& job);
};

/// A unit in the figure. Column 0 is the words, and column l + 1 is layer l.
struct UnitPlace {
    int column = 0;
    int row = 0;

    friend bool operator==(UnitPlace, UnitPlace) = default;
};

/// One picture under one model, with some units switched.
struct NetworkScene {
    struct Unit {
        QString label;
        float value = 0;
        /// A word's patch.
        QImage patch;
        /// A photo that has a scene word most.
        std::optional<PhotoId> photo;
        std::optional<TopicId> topic;
        /// Present if it is switched: true for up, and false for off.
        std::optional<bool> switchedUp;
    };
    struct Column {
        QString title;
        /// How many words or topics it has.
        QString subtitle;
        std::vector<Unit> units;
        QImage redrawn;
        /// The lines under that picture, and under the weights in its place.
        QStringList caption;
        QStringList weightsCaption;
    };

    std::shared_ptr<const NetworkModel> model;
    /// Its changes are the switched units.
    Example example;
    /// Without those changes.
    std::shared_ptr<const SeenPicture> seen;
    QImage photo;
    NetworkState state;
    std::vector<Column> columns;

    /// `earlier` may be null, and saves looking at the same picture again.
    [[nodiscard]] static NetworkScene of(std::shared_ptr<const NetworkModel> model, Example example,
                                         const NetworkScene* earlier);

    [[nodiscard]] const Unit& unitAt(UnitPlace place) const {
        return columns.at(place.column).units.at(place.row);
    }
    [[nodiscard]] bool has(UnitPlace place) const {
        return place.column >= 0 && place.column < std::ssize(columns) && place.row >= 0 &&
               place.row < std::ssize(columns[place.column].units);
    }
    /// The photo with that unit's place in it lit.
    [[nodiscard]] QImage litFor(UnitPlace place) const;
    /// The changes with that topic taken one step on: the other way from how it is, then the same
    /// way, and then back.
    [[nodiscard]] std::vector<TopicPush> changesAfterSwitching(TopicId topic) const;
    /// The nearest photos, without the picture itself.
    [[nodiscard]] std::vector<PhotoId> results(Index count) const;
};

} // namespace semblance::ui
