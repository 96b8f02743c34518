#include "core/explain/match_reasons.h"

#include "core/base/products.h"
#include "core/base/rows.h"
#include "core/features/options.h"

namespace semblance {
namespace {

/// A picture has a topic, for this purpose, from this cosine with the topic's profile on.
constexpr float leastTopicCosine = 0.25F;

/// The group whose topic one picture clearly has, and the other lacks.
std::optional<TopicId> tellingTopic(const Column& own, const Column& other,
                                    const LayerSurvey& survey,
                                    std::span<const std::vector<int>> groups) {
    constexpr float clearCosine = 0.5F;
    float widest = leastTopicCosine;
    std::optional<TopicId> found;
    for (const std::vector<int>& group : groups) {
        const int strongest = std::ranges::max(group, {}, [&](int topic) { return own[topic]; });
        const float has = own[strongest];
        float lacks = other[strongest];
        // A topic that blends both pictures' subjects says nothing; one that is the other's own
        // does.
        for (const int topic : group) {
            if (other[topic] - own[topic] > leastTopicCosine) {
                lacks = std::max(lacks, other[topic]);
            }
        }
        if (has >= clearCosine && lacks < clearCosine && has - lacks > widest) {
            widest = has - lacks;
            found = survey.topics[group.front()].id;
        }
    }
    return found;
}

Vector rootsOf(const WordMap& map, const WordLayout& layout) {
    return layout.weighted(countWords({&map, 1}, layout.patchWordCount())).cwiseSqrt().normalized();
}

} // namespace

// Matching pursuit: each reason is the part of the cosine along one topic's profile, less what
// the reasons before it have taken of that.
MatchReasons reasonsFor(const Signature& first, const Signature& second, const LayerSurvey& survey,
                        std::span<const std::vector<int>> groups) {
    constexpr std::size_t mostReasons = 5;
    constexpr float leastShare = 0.03F;
    // What is left of a profile that is nearly all taken no longer stands for its topic.
    constexpr float leastLeft = 0.5F;

    Matrix axes = withUnitRows(survey.profiles);
    const Column inFirst = axes * first.profile.transpose();
    const Column inSecond = axes * second.profile.transpose();
    const float cosine = first.profile.dot(second.profile);
    MatchReasons reasons{.cosine = cosine,
                         .rest = cosine,
                         .onlyFirst = tellingTopic(inFirst, inSecond, survey, groups),
                         .onlySecond = tellingTopic(inSecond, inFirst, survey, groups)};

    std::vector<std::span<const int>> open(groups.begin(), groups.end());
    while (reasons.shared.size() < mostReasons && cosine > 0) {
        float largest = leastShare * cosine;
        auto chosen = open.end();
        Vector along;
        for (auto group = open.begin(); group != open.end(); ++group) {
            for (const int topic : *group) {
                if (std::min(inFirst[topic], inSecond[topic]) < leastTopicCosine ||
                    axes.row(topic).norm() < leastLeft) {
                    continue;
                }
                const Vector axis = axes.row(topic).normalized();
                if (const float part =
                        std::max(0.0F, axis.dot(first.profile)) * axis.dot(second.profile);
                    part > largest) {
                    largest = part;
                    chosen = group;
                    along = axis;
                }
            }
        }
        if (chosen == open.end()) {
            break;
        }
        reasons.shared.push_back({survey.topics[chosen->front()].id, largest});
        reasons.rest -= largest;
        axes -= (axes * along.transpose()) * along;
        open.erase(chosen);
    }
    std::ranges::stable_sort(reasons.shared, std::greater(), &WeightedTopic::weight);
    for (std::optional<TopicId>* only : {&reasons.onlyFirst, &reasons.onlySecond}) {
        if (*only && std::ranges::count(reasons.shared, **only, &WeightedTopic::topic) > 0) {
            only->reset();
        }
    }
    return reasons;
}

HeatMap sharedHeat(const WordMap& own, const WordMap& other, const Vocabulary& vocabulary,
                   const WordLayout& layout, const Vector& meanWords) {
    Vector wanted = rootsOf(other, layout);
    if (vocabulary.descriptorOptions().isSpherical()) {
        // Two views of one thing often get neighbouring words.
        const Matrix& centres = vocabulary.codebooks().front().centres;
        const Matrix nearness = rowProducts(centres, centres).cwiseMax(0).cwiseAbs2();
        wanted.head(centres.rows()) =
            (nearness * wanted.head(centres.rows()).asDiagonal()).rowwise().maxCoeff().transpose();
    }
    // Each word's part of the centred cosine, shared out among its blocks.
    const Vector counts = countWords({&own, 1}, layout.patchWordCount());
    const Vector parts = rootsOf(own, layout).cwiseProduct(wanted - meanWords);
    constexpr float smoothing = 2;
    constexpr float mostLit = 1.0F / 3;
    return withLitShare(
        spreadOverBlocks(own, parts.cwiseQuotient(counts.cwiseMax(1e-6F)), smoothing), mostLit);
}

} // namespace semblance
