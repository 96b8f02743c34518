#pragma once

#include "core/collection/insights.h"
#include "core/collection/topic_names.h"
#include "core/explain/match_reasons.h"

namespace semblance {

/// A model's topics as a person meets them. Topics that repeat one another, or that have one name,
/// are one card, which goes by its first topic.
class TopicCards {
public:
    TopicCards() = default;
    TopicCards(std::shared_ptr<const Insights> insights, TopicNames names);

    [[nodiscard]] const TopicNames& names() const { return names_; }
    /// Whether they are of that snapshot's model, which may be null.
    [[nodiscard]] bool areOf(const Snapshot* snapshot) const {
        return insights_ && snapshot != nullptr &&
               snapshot->model.id == insights_->snapshot->model.id;
    }
    /// The person's name, or else the program's, or else its number.
    [[nodiscard]] std::string titleOf(TopicId topic) const;
    /// The indices of each card's topics, in the order of an overview, without the hidden cards.
    [[nodiscard]] const std::vector<std::vector<int>>& shown(int layer) const {
        return layers_.at(layer).shown;
    }
    [[nodiscard]] const std::vector<std::vector<int>>& hidden(int layer) const {
        return layers_.at(layer).hidden;
    }
    /// A topic that is not live is its own.
    [[nodiscard]] std::vector<TopicId> cardOf(TopicId topic) const;
    /// The first topic of the shown card that it belongs to in the layer above.
    [[nodiscard]] std::optional<TopicId> parentOf(TopicId topic) const;
    /// The first topics of the shown cards that belong to its card, the largest first.
    [[nodiscard]] std::vector<TopicId> childrenOf(TopicId topic) const;
    /// The first topics of the shown cards, from the top layer down, that have each of the words at
    /// the start of a word of their title or nouns.
    [[nodiscard]] std::vector<TopicId> find(std::string_view words) const;
    /// The share of the collection that photosOf() lists for it. Every view gives this one.
    [[nodiscard]] float shareOf(TopicId topic) const;
    [[nodiscard]] bool isHidden(TopicId topic) const;

    /// Up to `count` shown cards, each by the largest of its topics' `weights` if that is positive.
    [[nodiscard]] std::vector<WeightedTopic> heaviest(int layer, const Vector& weights,
                                                      Index count) const;
    /// The shown cards that a picture has, each by TopicExtent::degreeOf(). Empty for a subject
    /// that the model has not learnt.
    [[nodiscard]] std::vector<WeightedTopic> in(const Signature& picture, int layer,
                                                Index count) const;
    [[nodiscard]] MatchReasons reasonsFor(const Signature& query, const Signature& result) const;
    /// Such as "Both have “sailboat” and “harbour”. Only this one has “sunset”."
    [[nodiscard]] std::string inWords(const MatchReasons& reasons) const;

private:
    struct Layer {
        std::vector<std::vector<int>> shown;
        std::vector<std::vector<int>> hidden;
    };

    [[nodiscard]] Layer arrange(const LayerSurvey& survey) const;

    std::shared_ptr<const Insights> insights_;
    TopicNames names_;
    std::vector<Layer> layers_;
    /// Where a name makes it other than the survey's.
    std::map<TopicId, float> shares_;
};

// A person's edits. Each throws UsageError for a topic that the model lacks.

/// Gives both topics the title of `into` as their name.
void mergeTopics(Library& library, const Insights& insights, TopicId topic, TopicId into);
/// For the topic's whole card.
void setTopicHidden(Library& library, const Insights& insights, TopicId topic, bool hidden);

} // namespace semblance
