#include "core/explain/survey.h"

#include "core/base/order.h"
#include "core/base/products.h"
#include "core/base/rows.h"
#include "core/search/ranking.h"
#include "core/topics/diagnostics.h"

namespace semblance {
namespace {

constexpr Index surveyedPhotos = 2048;

/// Rows of unit length whose dot products say how much more alike two photos are than most.
Matrix likenessRows(const Matrix& topActivations, const Vector& centre) {
    Matrix rows = topActivations.cwiseSqrt().rowwise().normalized().rowwise() - centre;
    for (auto row : rows.rowwise()) {
        row /= std::max(row.norm(), 1e-6F);
    }
    return rows;
}

/// Greedy facility location: next comes the topic whose strongest photos stand for the most photos
/// that no topic before it does, favouring those whose strongest photos are alike.
std::vector<int> overviewOrder(const PhotoVectors& vectors, const std::vector<int>& live,
                               const std::vector<std::vector<Index>>& strongestRows, Job& job) {
    constexpr std::size_t chosenWithCare = 60;
    const int top = vectors.layerCount() - 1;
    const Matrix sample = sampledActivations(vectors, top);
    const Vector centre = sample.cwiseSqrt().rowwise().normalized().colwise().mean();
    Matrix exemplars(std::ssize(live), sample.cols());
    for (Index i = 0; i < exemplars.rows(); ++i) {
        exemplars.row(i) =
            likenessRows(vectors.activations(top, strongestRows[live[i]]), centre).colwise().mean();
    }
    const Column coherence = exemplars.rowwise().squaredNorm().array().square();
    const Matrix standsFor =
        rowProducts(exemplars, likenessRows(sample, centre)).cwiseMax(0).cwiseAbs2();

    std::vector<int> order;
    Column open = Column::Ones(exemplars.rows());
    Vector covered = Vector::Zero(sample.rows());
    while (order.size() < std::min(live.size(), chosenWithCare)) {
        job.checkpoint();
        Column gain(open.size());
        for (Index i = 0; i < gain.size(); ++i) {
            gain[i] =
                open[i] * (1e-6F + coherence[i] * (standsFor.row(i) - covered).cwiseMax(0).sum());
        }
        Index best = 0;
        gain.maxCoeff(&best);
        order.push_back(live[best]);
        open[best] = 0;
        covered = covered.cwiseMax(standsFor.row(best));
    }
    for (const Index i : largestFirst(elements(coherence), coherence.size())) {
        if (open[i] > 0) {
            order.push_back(live[i]);
        }
    }
    return order;
}

std::vector<Index> strongestRowsOf(const PhotoVectors& vectors, const Column& activation) {
    return bestRows(vectors, activation, strongestPhotoCount);
}

TopicSummary summaryOf(TopicId id, const PhotoVectors& vectors, const Column& activation,
                       std::span<const Index> strongest) {
    TopicSummary topic{.id = id,
                       .share =
                           (activation.array() >= activation.maxCoeff() / 2).cast<float>().mean(),
                       .weakest = vectors.keys()[strongest.back()],
                       .weakestActivation = activation[strongest.back()]};
    for (const Index row : strongest) {
        topic.strongest.push_back(vectors.keys()[row].id);
    }
    return topic;
}

} // namespace

void updateSurvey(LayerSurvey& survey, const PhotoVectors& vectors, std::span<const PhotoId> gone,
                  Index firstNew) {
    for (TopicSummary& topic : survey.topics) {
        const auto [layer, index] = topic.id;
        bool outdated = std::ranges::any_of(topic.strongest, [&](PhotoId photo) {
            return std::ranges::binary_search(gone, photo);
        });
        for (Index row = firstNew; row < vectors.size() && !outdated; ++row) {
            const float activation = vectors.topicActivation(layer, index, row);
            outdated = activation != topic.weakestActivation ? activation > topic.weakestActivation
                                                             : vectors.keys()[row] < topic.weakest;
        }
        if (outdated) {
            const Column activation = vectors.topicActivation(layer, index);
            topic = summaryOf(topic.id, vectors, activation, strongestRowsOf(vectors, activation));
        }
    }
}

Matrix sampledActivations(const PhotoVectors& vectors, int layer) {
    return vectors.activations(layer, vectors.sampleRows(surveyedPhotos));
}

std::vector<int> nearestTopics(const PhotoVectors& vectors, std::span<const TopicSummary> topics) {
    const int top = vectors.layerCount() - 1;
    Matrix scores(vectors.size(), std::ssize(topics));
    for (Index column = 0; const TopicSummary& topic : topics) {
        std::vector<Index> rows(topic.strongest.size());
        std::ranges::transform(topic.strongest, rows.begin(),
                               [&](PhotoId photo) { return vectors.rowOf(photo).value(); });
        scores.col(column++) =
            vectors.topicSimilarities(vectors.activations(top, rows).colwise().mean());
    }
    std::vector<int> nearest(vectors.size(), -1);
    for (Index row = 0; row < scores.rows() && !topics.empty(); ++row) {
        scores.row(row).maxCoeff(&nearest[row]);
    }
    return nearest;
}

LayerSurvey surveyLayer(const PhotoVectors& vectors, int layer, Job& job) {
    LayerSurvey survey{.meanActivation = Vector::Zero(vectors.topicCount(layer))};
    if (vectors.size() == 0) {
        return survey;
    }

    std::vector<int> live;
    std::vector<std::vector<Index>> strongestRows;
    for (int index = 0; index < vectors.topicCount(layer); ++index) {
        job.checkpoint();
        const Column activation = vectors.topicActivation(layer, index);
        const auto& rows = strongestRows.emplace_back(strongestRowsOf(vectors, activation));
        survey.topics.push_back(summaryOf({layer, index}, vectors, activation, rows));
        survey.meanActivation[index] = activation.mean();
        if (activation.maxCoeff() - activation.minCoeff() >= leastLiveRange) {
            live.push_back(index);
        }
    }
    if (!live.empty()) {
        survey.order = overviewOrder(vectors, live, strongestRows, job);
    }
    return survey;
}

} // namespace semblance
