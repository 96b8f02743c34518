#include "core/explain/folding.h"

#include <numeric>

namespace semblance {
namespace {

/// The share of the two topics' photos that have both.
float overlapOf(const std::vector<bool>& among, std::size_t count, std::span<const Index> rows) {
    // The rows are in no order of content, so some of them tell.
    constexpr std::size_t mostTested = 256;
    const auto tested = rows.first(std::min(rows.size(), mostTested));
    const auto found = std::ranges::count_if(tested, [&](Index row) { return among[row]; });
    const float both = static_cast<float>(found * rows.size()) / static_cast<float>(tested.size());
    return both / (static_cast<float>(count + rows.size()) - both);
}

} // namespace

void foldRepeats(LayerSurvey& survey, std::span<const std::vector<Index>> members, Index photos,
                 const Column& coherence) {
    constexpr float leastOverlap = 0.6F;
    // In a smaller collection, few topics have eight photos of their own, and the rest mean
    // nothing.
    constexpr Index enoughPhotos = 500;
    const auto bestOf = [&](const TopicSummary& topic) {
        return std::span(topic.strongest)
            .first(photos < enoughPhotos ? topic.ownPhotos : std::ssize(topic.strongest));
    };
    std::vector<int> cards;
    // Else a blend of two subjects would take both of their own topics under its card.
    std::vector<int> purestFirst = survey.order;
    std::ranges::stable_sort(purestFirst, std::greater(),
                             [&](int index) { return coherence[index]; });
    for (const int index : purestFirst) {
        TopicSummary& topic = survey.topics[index];
        std::vector<bool> among(photos);
        for (const Index row : members[index]) {
            among[row] = true;
        }
        float closest = 1;
        for (const int card : cards) {
            const auto shared =
                std::ranges::count_if(bestOf(survey.topics[card]), [&](PhotoId photo) {
                    return std::ranges::count(bestOf(topic), photo) > 0;
                });
            const std::size_t compared =
                std::max(bestOf(topic).size(), bestOf(survey.topics[card]).size());
            // Two small topics with other photos at their heads are two subjects that look alike.
            const bool mayOverlap =
                shared > 0 || std::ssize(members[index]) > 3 * strongestPhotoCount;
            const float overlap =
                mayOverlap ? overlapOf(among, members[index].size(), members[card]) : 0;
            if (const float similarity =
                    std::max(2 * static_cast<float>(shared) / static_cast<float>(compared),
                             overlap / leastOverlap);
                similarity >= closest) {
                closest = std::nextafter(similarity, 2 * similarity);
                topic.like = card;
            }
        }
        if (!topic.like) {
            cards.push_back(index);
        }
    }
    // A card takes the place of the first topic on it.
    for (auto place = survey.order.begin(); place != survey.order.end(); ++place) {
        if (const auto card = std::find(place, survey.order.end(), survey.topics[*place].like);
            card != survey.order.end()) {
            std::iter_swap(place, card);
        }
    }
}

} // namespace semblance
