#include "core/explain/survey.h"

#include "core/base/order.h"
#include "core/base/parallel.h"
#include "core/base/products.h"
#include "core/base/rows.h"
#include "core/explain/folding.h"
#include "core/search/ranking.h"
#include "core/topics/diagnostics.h"
#include "core/topics/repeats.h"

namespace semblance {
namespace {

constexpr Index surveyedPhotos = 2048;

/// Gives rows of unit length whose dot products say how much more alike two photos are than most.
class SimilaritySpace {
public:
    explicit SimilaritySpace(const PhotoVectors& vectors) : vectors_(&vectors) {
        if (vectors.profileLength() == 0) {
            centre_ = meanRow(topRoots(vectors.sampleRows(surveyedPhotos)));
        }
    }

    [[nodiscard]] Matrix of(std::span<const Index> rows) const {
        return centre_.size() == 0 ? vectors_->profiles(rows)
                                   : withUnitRows(centredOn(topRoots(rows), centre_));
    }

private:
    [[nodiscard]] Matrix topRoots(std::span<const Index> rows) const {
        return withUnitRows(vectors_->activations(vectors_->layerCount() - 1, rows).cwiseSqrt());
    }

    const PhotoVectors* vectors_;
    Vector centre_;
};

/// Greedy facility location: next comes the topic whose strongest photos stand for the most photos
/// that no topic before it does, favouring those whose strongest photos are alike. `exemplars` has
/// the mean similarity of those for each topic, and `sample` that of some photos.
std::vector<Index> overviewOrder(const Matrix& exemplars, const Matrix& sample, Job& job) {
    constexpr Index chosenWithCare = 60;
    const Column coherence = exemplars.rowwise().squaredNorm().array().square();
    const Matrix standsFor = rowProducts(exemplars, sample).cwiseMax(0).cwiseAbs2();

    std::vector<Index> order;
    Column open = Column::Ones(exemplars.rows());
    Vector covered = Vector::Zero(sample.rows());
    while (std::ssize(order) < std::min(exemplars.rows(), chosenWithCare)) {
        job.checkpoint();
        Column gain(open.size());
        for (Index i = 0; i < gain.size(); ++i) {
            gain[i] =
                open[i] * (1e-6F + coherence[i] * (standsFor.row(i) - covered).cwiseMax(0).sum());
        }
        gain.maxCoeff(&order.emplace_back());
        open[order.back()] = 0;
        covered = covered.cwiseMax(standsFor.row(order.back()));
    }
    std::ranges::copy_if(largestFirst(elements(coherence), coherence.size()),
                         std::back_inserter(order), [&](Index i) { return open[i] > 0; });
    return order;
}

/// The strongest photos, without those that repeat a stronger one.
std::vector<Index> strongestRowsOf(const PhotoVectors& vectors, const Column& strengths,
                                   const Vector& meanWords) {
    constexpr Index mostLookedAt = 256;
    // A smaller copy has other fine textures, but much the same profile. Two photos of one subject
    // may have the same words, and then less alike profiles.
    constexpr float copyCosine = 0.975F;
    constexpr float burstCosine = 0.95F;
    const float repeat = repeatCosine(meanWords);
    std::vector<Index> rows;
    Matrix words(strongestPhotoCount, meanWords.size());
    Matrix profiles(strongestPhotoCount, vectors.profileLength());
    for (const Index row : bestRows(vectors, strengths, mostLookedAt)) {
        const Index count = std::ssize(rows);
        words.row(count) = vectors.words(row);
        profiles.row(count) = vectors.profiles({&row, 1});
        const auto nearest = [&](const Matrix& kept) {
            return (kept.topRows(count) * kept.row(count).transpose()).maxCoeff();
        };
        const auto repeats = [&] {
            const bool sameWords = nearest(words) >= repeat - 1e-4F;
            return profiles.cols() == 0
                       ? sameWords
                       : nearest(profiles) >= (sameWords ? burstCosine : copyCosine);
        };
        if (count == 0 || !repeats()) {
            rows.push_back(row);
        }
        if (std::ssize(rows) == strongestPhotoCount) {
            break;
        }
    }
    return rows;
}

/// Fills in what depends on the photos, and returns the rows of the strongest.
std::vector<Index> summarise(TopicSummary& topic, const PhotoVectors& vectors,
                             const Column& strengths, const Vector& meanWords) {
    std::vector<Index> rows = strongestRowsOf(vectors, strengths, meanWords);
    topic.extent = TopicExtent::of(strengths);
    topic.share = (strengths.array() >= topic.extent.edge).cast<float>().mean();
    topic.ownPhotos = (strengths(rows).array() >= topic.extent.edge).count();
    topic.weakest = std::ssize(rows) == strongestPhotoCount ? strengths[rows.back()]
                                                            : std::numeric_limits<float>::lowest();
    topic.strongest.clear();
    for (const Index row : rows) {
        topic.strongest.push_back(vectors.keys()[row].id);
    }
    return rows;
}

float activationAt(float strength) {
    return 1 / (1 + std::exp(-strength));
}

} // namespace

void updateSurvey(LayerSurvey& survey, const PhotoVectors& vectors, const TopicModel& model,
                  std::span<const PhotoId> gone, Index firstNew) {
    std::vector<Signature> fresh;
    for (Index row = firstNew; row < vectors.size(); ++row) {
        fresh.push_back(vectors.signature(row));
    }
    for (TopicSummary& topic : survey.topics) {
        if (std::ranges::any_of(
                topic.strongest,
                [&](PhotoId photo) { return std::ranges::binary_search(gone, photo); }) ||
            std::ranges::any_of(fresh, [&](const Signature& photo) {
                return topicStrength(photo, model, topic.id) >= topic.weakest - 1e-3F;
            })) {
            summarise(topic, vectors, topicStrengths(vectors, model, topic.id), survey.meanWords);
        }
    }
}

Matrix sampledActivations(const PhotoVectors& vectors, int layer) {
    return vectors.activations(layer, vectors.sampleRows(surveyedPhotos));
}

std::vector<Index> ownRowsOf(const TopicSummary& topic, const PhotoVectors& vectors) {
    std::vector<Index> rows(topic.ownPhotos);
    std::ranges::transform(std::span(topic.strongest).first(rows.size()), rows.begin(),
                           [&](PhotoId photo) { return vectors.rowOf(photo).value(); });
    return rows;
}

std::vector<int> nearestTopics(const PhotoVectors& vectors, std::span<const TopicSummary> topics) {
    constexpr float leastSimilarity = 0.45F;
    const int top = vectors.layerCount() - 1;
    Matrix scores(vectors.size(), std::ssize(topics));
    for (Index column = 0; const TopicSummary& topic : topics) {
        scores.col(column++) =
            vectors.topicSimilarities(meanRow(vectors.activations(top, ownRowsOf(topic, vectors))));
    }
    std::vector<int> nearest(vectors.size(), -1);
    for (Index row = 0; row < scores.rows() && !topics.empty(); ++row) {
        if (int best = 0; scores.row(row).maxCoeff(&best) >= leastSimilarity) {
            nearest[row] = best;
        }
    }
    return nearest;
}

LayerSurvey surveyLayer(const PhotoVectors& vectors, const TopicModel& model, int layer, Job& job) {
    if (vectors.size() == 0) {
        return {};
    }
    const Index count = vectors.topicCount(layer);
    const SimilaritySpace space(vectors);
    const std::vector<Index> sampled = vectors.sampleRows(surveyedPhotos);
    const Matrix sample = space.of(sampled);
    LayerSurvey survey{.topics = std::vector<TopicSummary>(count),
                       .profiles = Matrix(count, sample.cols()),
                       .meanWords = meanRow(vectors.words(sampled))};

    Matrix exemplars(count, sample.cols());
    Column ranges(count);
    std::vector<std::vector<Index>> members(count);
    parallelEach(count, [&](Index index) {
        job.checkpoint();
        TopicSummary& topic = survey.topics[index];
        topic.id = {layer, static_cast<int>(index)};
        const Column strengths = topicStrengths(vectors, model, topic.id);
        const Matrix strongest = space.of(summarise(topic, vectors, strengths, survey.meanWords));
        exemplars.row(index) = meanRow(strongest);
        survey.profiles.row(index) = meanRow(strongest.topRows(topic.ownPhotos));
        ranges[index] = activationAt(topic.extent.peak) - activationAt(strengths.minCoeff());
        for (Index row = 0; row < strengths.size(); ++row) {
            if (strengths[row] >= topic.extent.edge) {
                members[index].push_back(row);
            }
        }
    });

    std::vector<int> live;
    for (int index = 0; index < count; ++index) {
        if (ranges[index] >= leastLiveRange) {
            live.push_back(index);
        }
    }
    for (const Index place : overviewOrder(exemplars(live, Eigen::indexing::all), sample, job)) {
        survey.order.push_back(live[place]);
    }
    foldRepeats(survey, members, vectors.size());
    return survey;
}

} // namespace semblance
