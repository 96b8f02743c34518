#include "core/explain/survey.h"

#include "core/base/order.h"
#include "core/base/parallel.h"
#include "core/base/products.h"
#include "core/base/rows.h"
#include "core/explain/folding.h"
#include "core/explain/strongest_photos.h"
#include "core/topics/diagnostics.h"

namespace semblance {
namespace {

constexpr Index surveyedPhotos = 2048;

/// Gives rows of unit length whose dot products say how much more alike two photos are than most.
class SimilaritySpace {
public:
    explicit SimilaritySpace(const PhotoVectors& vectors) : vectors_(&vectors) {
        if (vectors.profileLength() == 0) {
            centre_ = meanRow(comparedRoots(vectors.sampleRows(surveyedPhotos)));
        }
    }

    [[nodiscard]] Matrix of(std::span<const Index> rows) const {
        return centre_.size() == 0 ? vectors_->profiles(rows)
                                   : withUnitRows(centredOn(comparedRoots(rows), centre_));
    }

private:
    [[nodiscard]] Matrix comparedRoots(std::span<const Index> rows) const {
        return withUnitRows(vectors_->activations(vectors_->comparedLayer(), rows).cwiseSqrt());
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

/// The rows of the photos that have a topic, and of the strongest.
struct TopicRows {
    std::vector<Index> members;
    std::vector<Index> strongest;
};

std::vector<PhotoId> spreadOver(std::vector<Index> rows, const Column& strengths,
                                const PhotoVectors& vectors) {
    constexpr std::size_t mostTypical = 24;
    std::ranges::sort(rows, {},
                      [&](Index row) { return std::pair(-strengths[row], vectors.keys()[row]); });
    std::vector<PhotoId> photos(std::min(rows.size(), mostTypical));
    for (std::size_t i = 0; i < photos.size(); ++i) {
        photos[i] = vectors.keys()[rows[i * rows.size() / photos.size()]].id;
    }
    return photos;
}

/// Fills in what depends on the photos.
TopicRows summarise(TopicSummary& topic, const PhotoVectors& vectors, const TopicModel& model,
                    const Column& strengths, const Vector& meanWords, const PhotoSource* photos) {
    std::vector<Index> rows =
        strongestDistinctRows(vectors, strengths, strongestPhotoCount, meanWords, photos);
    topic.extent = TopicExtent::of(strengths, model);
    const Column degrees = topic.extent.degreesOf(strengths, vectors.leads(topic.id));
    std::vector<Index> members;
    for (Index row = 0; row < degrees.size(); ++row) {
        if (degrees[row] > 0) {
            members.push_back(row);
        }
    }
    topic.share = static_cast<float>(members.size()) / static_cast<float>(vectors.size());
    topic.ownPhotos =
        std::ranges::find_if(rows, [&](Index row) { return degrees[row] == 0; }) - rows.begin();
    // Sorting all of a large topic's photos would cost more than the rest of its survey.
    constexpr Index mostSorted = 512;
    std::vector<Index> some;
    for (Index i = 0; i < std::ssize(members); i += 1 + std::ssize(members) / mostSorted) {
        some.push_back(members[i]);
    }
    topic.typical = spreadOver(std::move(some), strengths, vectors);
    topic.weakest = std::ssize(rows) == strongestPhotoCount ? strengths[rows.back()]
                                                            : std::numeric_limits<float>::lowest();
    topic.strongest.clear();
    for (const Index row : rows) {
        topic.strongest.push_back(vectors.keys()[row].id);
    }
    return {std::move(members), std::move(rows)};
}

float activationAt(float strength) {
    return 1 / (1 + std::exp(-strength));
}

} // namespace

void updateSurvey(LayerSurvey& survey, const PhotoVectors& vectors, const TopicModel& model,
                  std::span<const PhotoId> gone, Index firstNew, const PhotoSource* photos) {
    std::vector<Signature> fresh;
    for (Index row = firstNew; row < vectors.size(); ++row) {
        fresh.push_back(vectors.signature(row));
    }
    for (TopicSummary& topic : survey.topics) {
        const auto isGone = [&](PhotoId photo) { return std::ranges::binary_search(gone, photo); };
        std::erase_if(topic.typical, isGone);
        if (std::ranges::any_of(topic.strongest, isGone) ||
            std::ranges::any_of(fresh, [&](const Signature& photo) {
                return topicStrength(photo, model, topic.id) >= topic.weakest - 1e-3F;
            })) {
            summarise(topic, vectors, model, topicStrengths(vectors, model, topic.id),
                      survey.meanWords, photos);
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

std::vector<int> strongestAmong(std::span<const TopicSummary> topics, const PhotoVectors& vectors,
                                const TopicModel& model) {
    std::vector<int> strongest(vectors.size(), -1);
    Column highest = Column::Zero(vectors.size());
    for (int place = 0; const TopicSummary& topic : topics) {
        const Column degrees = topic.extent.degreesOf(topicStrengths(vectors, model, topic.id),
                                                      vectors.leads(topic.id));
        for (Index row = 0; row < degrees.size(); ++row) {
            if (degrees[row] > highest[row]) {
                highest[row] = degrees[row];
                strongest[row] = place;
            }
        }
        ++place;
    }
    return strongest;
}

LayerSurvey surveyLayer(const PhotoVectors& vectors, const TopicModel& model, int layer, Job& job,
                        const PhotoSource* photos) {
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
        TopicRows rows = summarise(topic, vectors, model, strengths, survey.meanWords, photos);
        const Matrix strongest = space.of(rows.strongest);
        exemplars.row(index) = meanRow(strongest);
        survey.profiles.row(index) = meanRow(strongest.topRows(topic.ownPhotos));
        ranges[index] = activationAt(topic.extent.peak) - activationAt(strengths.minCoeff());
        members[index] = std::move(rows.members);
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
    foldRepeats(survey, members, vectors.size(), exemplars.rowwise().norm());
    return survey;
}

} // namespace semblance
