#include "core/topics/baselines/allocation_trainer.h"

#include "core/base/products.h"

namespace semblance {

AllocationTrainer::AllocationTrainer(RivalTask task, const AllocationOptions& options)
    : RivalTrainer(std::move(task)),
      options_(options),
      documentLength_(this->task().documents.rowwise().sum().mean()),
      parameters_{.rootPrior = options.topicPrior, .rounds = options.rounds} {
    const Matrix& documents = this->task().documents;
    const Index topics = this->task().topics;
    const auto documentsPerTopic =
        static_cast<float>(documents.rows()) / static_cast<float>(topics);
    const Vector mean = documents.colwise().mean();
    // Each topic starts from a document of its own. From noise alone, a few topics take everything.
    const std::vector<Index> seeds = random().distinct(topics, documents.rows());
    wordCounts_.resize(topics, documents.cols());
    for (Index topic = 0; topic < topics; ++topic) {
        wordCounts_.row(topic) =
            documentsPerTopic / 2 * (mean + documents.row(seeds[topic % std::ssize(seeds)]));
    }
    pathCounts_.setConstant(options.superTopics, topics,
                            documentsPerTopic * documentLength_ /
                                static_cast<float>(options.superTopics));
    for (Matrix* counts : {&wordCounts_, &pathCounts_}) {
        for (float& count : elements(*counts)) {
            count *= random().uniform(0.5F, 1.5F);
        }
    }
    estimateParameters();
}

void AllocationTrainer::learn() {
    const Matrix batch = nextBatch();
    const Matrix& phi = parameters_.topicWords;
    const auto [theta, paths] = allocate(parameters_, batch);
    const Matrix words =
        phi.cwiseProduct(columnProducts(theta, countsOverProbabilities(batch, theta, phi)));

    const float blend = std::pow(static_cast<float>(stepsDone()) + 4, -0.55F);
    const float scale =
        static_cast<float>(task().documents.rows()) / static_cast<float>(batch.rows());
    // The floor keeps a word that a topic never gets from becoming a denormal number.
    wordCounts_ = ((1 - blend) * wordCounts_ + blend * scale * words).cwiseMax(1e-12F);
    pathCounts_ = (1 - blend) * pathCounts_ + blend * scale * paths;
    estimateParameters();
}

void AllocationTrainer::estimateParameters() {
    parameters_.topicWords = wordCounts_.array() + options_.wordPrior;
    for (auto topic : parameters_.topicWords.rowwise()) {
        topic /= topic.sum();
    }
    Matrix& alpha = parameters_.topicPriors;
    if (options_.superTopics == 1) {
        alpha.setConstant(1, pathCounts_.cols(), options_.topicPrior);
        return;
    }
    // A super-topic's prior has the mean of its paths' counts, which is how it learns what topics
    // go together. Its strength is the setting's.
    alpha = pathCounts_.array() + options_.topicPrior;
    for (auto prior : alpha.rowwise()) {
        prior *= options_.topicPrior / prior.mean();
    }
}

} // namespace semblance
