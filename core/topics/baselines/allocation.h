#pragma once

#include "core/topics/documents.h"

// Four-level Pachinko allocation (Li and McCallum, 2006): a document mixes super-topics, each of
// those mixes the topics under a Dirichlet prior of its own, and a topic is a distribution over
// words. With one super-topic it is latent Dirichlet allocation (Blei, Ng and Jordan, 2003).
//
// Inference is zero-order collapsed variational Bayes in the form of Foulds and others (2013): the
// collapsed Gibbs sampler's update, with expected counts in place of sampled ones. A word's share
// of each path is then a product of a document's term and a word's, so a round over a batch of
// documents is two matrix products, however many words they have.
namespace semblance {

struct AllocationParameters {
    /// φ, topics × words. Each row sums to 1.
    Matrix topicWords;
    /// α, super-topics × topics.
    Matrix topicPriors;
    /// The root's α for each super-topic.
    float rootPrior = 0;
    int rounds = 0;
};

/// What inference finds for a batch of documents.
struct Allocated {
    /// θ, documents × topics, through all super-topics. Each row sums to 1.
    Matrix proportions;
    /// Super-topics × topics: the words of the batch that are expected to take each path.
    Matrix pathCounts;
};

[[nodiscard]] Allocated allocate(const AllocationParameters& model, const MatrixView& documents);

/// Documents × words: each count over the probability that θφ gives to its word.
[[nodiscard]] Matrix countsOverProbabilities(const MatrixView& documents, const Matrix& proportions,
                                             const Matrix& topicWords);

class Allocation final : public TopicModel {
public:
    static constexpr std::int32_t blobTag = 4;
    static constexpr int mostRounds = 200;

    /// `documentLength` is the training documents' mean.
    Allocation(DocumentForm form, AllocationParameters parameters, float documentLength);
    /// Reads what follows the tag.
    [[nodiscard]] static Allocation read(BlobReader& in);

    [[nodiscard]] const WordLayout& words() const override { return form_.words; }
    [[nodiscard]] std::vector<Index> layerSizes() const override { return {weights_.cols()}; }
    /// θ at unit length, so that its values spread from 0 to 1 however many topics there are.
    /// Similarity scales it back to a sum of 1.
    [[nodiscard]] std::vector<Matrix> encode(const Counts& counts) const override;
    [[nodiscard]] Matrix reconstruct(int, const Matrix& activations) const override;
    [[nodiscard]] Matrix drawTop(const Matrix& activations, Random& random) const override;
    [[nodiscard]] const Matrix& weights(int) const override { return weights_; }
    [[nodiscard]] Bytes toBlob() const override;

    [[nodiscard]] const AllocationParameters& parameters() const { return parameters_; }

private:
    DocumentForm form_;
    AllocationParameters parameters_;
    float documentLength_;
    /// ln(1 + how many times likelier a word is in this topic than in the average one).
    Matrix weights_;
};

} // namespace semblance
