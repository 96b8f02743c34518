#include "core/collection/topic_cards.h"

#include "core/base/translate.h"
#include "core/collection/name_index.h"
#include "core/collection/topic_photos.h"
#include "core/store/library.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace semblance {
namespace {

TopicCards storedCards(Library& library, const Insights& insights,
                       std::initializer_list<TopicId> topics) {
    for (const TopicId topic : topics) {
        requireTopic(*insights.snapshot, topic);
    }
    return {std::make_shared<Insights>(insights), TopicNames::load(library, *insights.snapshot)};
}

/// Names the first three.
std::string sharedTopicsInWords(const std::vector<std::string>& titles) {
    switch (titles.size()) {
    case 0:
        return translate("They have no topic in common.");
    case 1:
        return translate("Both have {}.", titles[0]);
    case 2:
        return translate("Both have {} and {}.", titles[0], titles[1]);
    default:
        return translate("Both have {}, {} and {}.", titles[0], titles[1], titles[2]);
    }
}

} // namespace

TopicCards::TopicCards(std::shared_ptr<const Insights> insights, TopicNames names)
    : insights_(std::move(insights)), names_(std::move(names)) {
    for (const LayerSurvey& survey : insights_->layers) {
        layers_.push_back(arrange(survey));
    }
    // As in the survey, the photos in memory stand for a large collection.
    Snapshot resident = *insights_->snapshot;
    resident.codes = nullptr;
    for (const auto& [topic, name] : names_.placed) {
        if (name.given || names_.namesakesOf(topic).size() > 1) {
            shares_[topic] = static_cast<float>(photosOf(topic, names_, resident, Job()).size()) /
                             static_cast<float>(resident.size());
        }
    }
}

TopicCards::Layer TopicCards::arrange(const LayerSurvey& survey) const {
    const auto nameOf = [&](int index) -> std::string_view {
        const auto name = names_.placed.find(survey.topics[index].id);
        return name != names_.placed.end() ? std::string_view(name->second.text) : "";
    };
    // A topic without a name goes by the first name in its fold, and else by the fold itself.
    std::map<int, std::string_view> foldNames;
    for (const int index : survey.order) {
        if (!nameOf(index).empty()) {
            foldNames.try_emplace(survey.topics[index].like.value_or(index), nameOf(index));
        }
    }
    std::vector<std::vector<int>> cards;
    std::map<std::pair<std::string_view, int>, std::size_t> places;
    for (const int index : survey.order) {
        const int fold = survey.topics[index].like.value_or(index);
        const std::string_view name = nameOf(index).empty() ? foldNames[fold] : nameOf(index);
        const std::size_t place =
            places.try_emplace({name, name.empty() ? fold : 0}, cards.size()).first->second;
        cards.resize(places.size());
        cards[place].push_back(index);
    }
    Layer layer;
    for (std::vector<int>& card : cards) {
        std::ranges::stable_partition(card, [&](int index) { return !nameOf(index).empty(); });
        const bool hidden = std::ranges::any_of(
            card, [&](int index) { return names_.hidden.contains(survey.topics[index].id); });
        (hidden ? layer.hidden : layer.shown).push_back(std::move(card));
    }
    return layer;
}

std::string TopicCards::titleOf(TopicId topic) const {
    const bool suggests = insights_ && insights_->has(topic) && !names_.placed.contains(topic) &&
                          !insights_->summary(topic).suggested.empty();
    return suggests ? insights_->summary(topic).suggested : names_.titleOf(topic);
}

std::vector<TopicId> TopicCards::cardOf(TopicId topic) const {
    for (const auto* cards : {&shown(topic.layer), &hidden(topic.layer)}) {
        for (const std::vector<int>& card : *cards) {
            if (std::ranges::count(card, topic.index) > 0) {
                std::vector<TopicId> topics(card.size());
                std::ranges::transform(card, topics.begin(),
                                       [&](int index) { return TopicId{topic.layer, index}; });
                return topics;
            }
        }
    }
    return {topic};
}

std::optional<TopicId> TopicCards::parentOf(TopicId topic) const {
    const std::optional<int> parent = insights_->summary(topic).parent;
    if (!parent || isHidden({topic.layer + 1, *parent})) {
        return std::nullopt;
    }
    return cardOf({topic.layer + 1, *parent}).front();
}

std::vector<TopicId> TopicCards::childrenOf(TopicId topic) const {
    std::vector<TopicId> children;
    if (topic.layer == 0) {
        return children;
    }
    const std::vector<TopicId> own = cardOf(topic);
    for (const std::vector<int>& card : shown(topic.layer - 1)) {
        const TopicId child{topic.layer - 1, card.front()};
        if (std::ranges::count(own, insights_->summary(child).parent, &TopicId::index) > 0) {
            children.push_back(child);
        }
    }
    std::ranges::stable_sort(children, std::greater(),
                             [this](TopicId child) { return shareOf(child); });
    return children;
}

std::vector<TopicId> TopicCards::find(std::string_view words) const {
    constexpr std::size_t nounsSearched = 3;
    std::vector<TopicId> found;
    for (auto layer = static_cast<int>(layers_.size()); layer-- > 0;) {
        for (const std::vector<int>& card : shown(layer)) {
            const TopicId topic{layer, card.front()};
            const std::span nouns(insights_->summary(topic).nouns);
            if (NameIndex::matches(
                    words, fmt::format("{} {}", titleOf(topic),
                                       fmt::join(nouns.first(std::min(nouns.size(), nounsSearched)),
                                                 " ")))) {
                found.push_back(topic);
            }
        }
    }
    return found;
}

float TopicCards::shareOf(TopicId topic) const {
    const auto own = shares_.find(topic);
    return own != shares_.end() ? own->second : insights_->summary(topic).share;
}

bool TopicCards::isHidden(TopicId topic) const {
    return std::ranges::any_of(cardOf(topic),
                               [this](TopicId other) { return names_.hidden.contains(other); });
}

std::vector<WeightedTopic> TopicCards::heaviest(int layer, const Vector& weights,
                                                Index count) const {
    Vector byCard = Vector::Zero(weights.size());
    for (const std::vector<int>& card : shown(layer)) {
        byCard[card.front()] = weights(card).maxCoeff();
    }
    return heaviestTopics(layer, byCard, count);
}

std::vector<WeightedTopic> TopicCards::in(const Signature& picture, int layer, Index count) const {
    const LayerSurvey& survey = insights_->layers.at(layer);
    Vector degrees = Vector::Zero(picture.layers[layer].size());
    Index leader = 0;
    picture.layers[layer].maxCoeff(&leader);
    for (const int index : survey.order) {
        const TopicSummary& topic = survey.topics[index];
        const float strength = topicStrength(picture, insights_->snapshot->topics(), topic.id);
        degrees[index] = topic.extent.degreeOf(strength, index == leader);
    }
    return heaviest(layer, degrees, count);
}

MatchReasons TopicCards::reasonsFor(const Signature& query, const Signature& result) const {
    return semblance::reasonsFor(query, result, insights_->layers.front(), shown(0));
}

std::string TopicCards::inWords(const MatchReasons& reasons) const {
    // A lesser reason is in the bars, and would only blur the sentence.
    constexpr float leastShareOfFirst = 0.15F;
    const auto quoted = [this](TopicId topic) { return translate("“{}”", titleOf(topic)); };
    std::vector<std::string> shared;
    for (const auto& [topic, part] : reasons.shared) {
        if (part >= leastShareOfFirst * reasons.shared.front().weight) {
            shared.push_back(quoted(topic));
        }
    }
    std::string words = sharedTopicsInWords(shared);
    if (reasons.onlyFirst) {
        words += ' ' + translate("Only the picture you searched with has {}.",
                                 quoted(*reasons.onlyFirst));
    }
    if (reasons.onlySecond) {
        words += ' ' + translate("Only this one has {}.", quoted(*reasons.onlySecond));
    }
    return words;
}

void mergeTopics(Library& library, const Insights& insights, TopicId topic, TopicId into) {
    const TopicCards cards = storedCards(library, insights, {topic, into});
    if (topic.layer != into.layer) {
        throw UsageError(translate("only topics of one layer can be merged"));
    }
    const std::string name = cards.titleOf(into);
    nameTopic(library, *insights.snapshot, into, name);
    for (const TopicId other : cards.names().namesakesOf(topic)) {
        nameTopic(library, *insights.snapshot, other, name);
    }
}

void setTopicHidden(Library& library, const Insights& insights, TopicId topic, bool hidden) {
    const TopicCards cards = storedCards(library, insights, {topic});
    if (hidden && !cards.isHidden(topic)) {
        library.names().put({.model = insights.snapshot->model.id,
                             .profile = TopicProfile::of(insights.snapshot->vectors, topic)});
    }
    for (const TopicId other : cards.cardOf(topic)) {
        if (const auto mark = cards.names().hidden.find(other);
            !hidden && mark != cards.names().hidden.end()) {
            library.names().remove(mark->second);
        }
    }
}

} // namespace semblance
