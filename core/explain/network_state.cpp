#include "core/explain/network_state.h"

#include "core/base/order.h"
#include "core/base/parallel.h"
#include "core/explain/redrawing.h"

namespace semblance {
namespace {

/// The picture groups take two or three rows each, colour one or two, and texture the rest.
std::vector<NetworkUnit> commonestWords(const Vector& roots, const WordLayout& layout) {
    std::vector<NetworkUnit> units;
    const auto add = [&](const WordGroup& group, Index count) {
        const std::span<const float> own = elements(roots).subspan(group.first, group.size);
        const float largest = std::ranges::max(own);
        for (const Index word : largestFirst(own, count)) {
            if (own[word] > 0) {
                units.push_back({group.first + word, own[word] / largest});
            }
        }
    };
    const Index pictureRows =
        layout.pictureGroups.empty() ? 0 : 1 + 2 * std::ssize(layout.pictureGroups);
    const Index colourRows = (std::ssize(layout.groups) - 1) * (pictureRows > 0 ? 1 : 2);
    add(layout.groups.front(), NetworkState::rows - pictureRows - colourRows);
    add(layout.groups.back(), colourRows);
    for (Index count = 3; const WordGroup& group : layout.pictureGroups) {
        add(group, count--);
    }
    return units;
}

/// The most active topics, and of each of any `cards` only one.
std::vector<Index> mostActive(const Vector& activations, std::span<const std::vector<int>> cards,
                              Index count) {
    if (cards.empty()) {
        return largestFirst(elements(activations), count);
    }
    std::vector<Index> topics;
    for (const std::vector<int>& card : cards) {
        topics.push_back(std::ranges::max(card, {}, [&](int topic) { return activations[topic]; }));
    }
    std::ranges::stable_sort(topics, std::greater(),
                             [&](Index topic) { return activations[topic]; });
    topics.resize(std::min(std::ssize(topics), count));
    return topics;
}

std::vector<NetworkUnit> unitsOf(int layer, const Vector& before, const Vector& after,
                                 std::span<const TopicPush> changes,
                                 std::span<const std::vector<int>> cards) {
    std::vector<Index> topics = mostActive(before, cards, NetworkState::rows);
    // What a change below has woken takes the place of the faintest that nobody has switched.
    constexpr float woken = 0.2F;
    auto spare = topics.rbegin();
    for (const Index topic : mostActive(after, cards, 2)) {
        spare = std::find_if(spare, topics.rend(), [&](Index other) {
            return std::ranges::count(changes, TopicId{layer, static_cast<int>(other)},
                                      &TopicPush::topic) == 0;
        });
        if (after[topic] > before[topic] + woken && std::ranges::count(topics, topic) == 0 &&
            spare != topics.rend()) {
            *spare++ = topic;
        }
    }
    std::vector<NetworkUnit> units;
    units.reserve(topics.size());
    for (const Index topic : topics) {
        units.push_back({topic, after[topic]});
    }
    return units;
}

std::vector<NetworkLink> linksBetween(std::span<const NetworkUnit> below, const Vector& values,
                                      std::span<const NetworkUnit> above, const Matrix& weights) {
    constexpr float faintestFlow = 0.06F;
    std::vector<NetworkLink> links;
    float largest = 1e-20F;
    for (int from = 0; from < std::ssize(below); ++from) {
        for (int to = 0; to < std::ssize(above); ++to) {
            const float flow =
                values[below[from].index] * weights(below[from].index, above[to].index);
            links.push_back({from, to, flow});
            largest = std::max(largest, std::abs(flow));
        }
    }
    for (NetworkLink& link : links) {
        link.flow /= largest;
    }
    std::erase_if(links, [](NetworkLink link) { return std::abs(link.flow) < faintestFlow; });
    return links;
}

} // namespace

NetworkState NetworkState::of(const Vocabulary& vocabulary, const TopicModel& model,
                              const WordMap& words, const Signature& signature,
                              std::span<const TopicPush> changes,
                              std::span<const std::vector<std::vector<int>>> cards) {
    const Vector roots = model.words().balanced(signature.allWords());
    const std::vector<Vector> changed = withChanges(signature.layers, changes, model);
    NetworkState state{commonestWords(roots, model.words()),
                       std::vector<NetworkLayer>(changed.size())};
    for (int layer = 0; layer < std::ssize(changed); ++layer) {
        NetworkLayer& own = state.layers[layer];
        own.activations = changed[layer];
        own.units =
            unitsOf(layer, signature.layers[layer], own.activations, changes,
                    layer < std::ssize(cards) ? cards[layer] : std::span<const std::vector<int>>());
        own.links = layer == 0 ? linksBetween(state.words, roots, own.units, model.weights(0))
                               : linksBetween(state.layers[layer - 1].units, changed[layer - 1],
                                              own.units, model.weights(layer));
    }
    parallelEach(std::ssize(changed), [&](Index layer) {
        state.layers[layer].reconstruction =
            reconstructFrom(vocabulary, model, words, static_cast<int>(layer), changed[layer]);
    });
    return state;
}

std::vector<std::vector<bool>> NetworkState::pathThrough(int column, int place) const {
    // Following every faint link would light the whole figure.
    constexpr float leastFollowed = 0.2F;
    std::vector<std::vector<bool>> lit(layers.size());
    const auto follow = [&](int first, int step, int NetworkLink::* near, int NetworkLink::* far) {
        std::vector<int> reached{place};
        for (int layer = first; layer >= 0 && layer < std::ssize(layers); layer += step) {
            std::vector<int> next;
            for (const NetworkLink& link : layers[layer].links) {
                const bool isLit = std::ranges::count(reached, link.*near) > 0 &&
                                   (layer == first || link.flow >= leastFollowed);
                lit[layer].push_back(isLit);
                if (isLit && link.flow >= leastFollowed) {
                    next.push_back(link.*far);
                }
            }
            reached = std::move(next);
        }
    };
    follow(column, 1, &NetworkLink::from, &NetworkLink::to);
    follow(column - 1, -1, &NetworkLink::to, &NetworkLink::from);
    return lit;
}

HeatMap heatOfWord(const TopicModel& model, const WordMap& words, const Vector& firstLayer,
                   Index word) {
    if (word >= model.words().patchWordCount()) {
        return heatOf(model, words, 0,
                      model.weights(0).row(word).cwiseMax(0).cwiseProduct(firstLayer));
    }
    constexpr float smoothing = 0.6F;
    const Matrix places = spreadOverBlocks(
        {words.grid, words.words}, Vector::Unit(model.words().patchWordCount(), word), smoothing);
    return places / std::max(places.maxCoeff(), 1e-20F);
}

} // namespace semblance
