#include "core/topics/baselines/allocation.h"

#include "core/base/elementwise.h"
#include "core/base/parallel.h"
#include "core/base/products.h"
#include "core/topics/sampling.h"

namespace semblance {
namespace {

Matrix scaledToSumOne(Matrix rows) {
    for (auto row : rows.rowwise()) {
        row /= std::max(row.sum(), 1e-30F);
    }
    return rows;
}

/// Documents × topics: the factor from θ, at any scale, to the words that a topic is expected to
/// get.
Matrix evidenceFor(const Matrix& proportions, const MatrixView& documents, const Matrix& phi) {
    return rowProducts(countsOverProbabilities(documents, proportions, phi), phi);
}

/// LDA's update: a word goes to topic k in proportion to (nₖ + αₖ) φₖ. Returns each document's n.
Matrix flatCounts(const AllocationParameters& model, const MatrixView& documents, int rounds) {
    const Vector prior = model.topicPriors.colwise().mean();
    Matrix counts = Matrix::Zero(documents.rows(), prior.size());
    for (int round = 0; round < rounds; ++round) {
        const Matrix proportions = counts.rowwise() + prior;
        counts = proportions.cwiseProduct(evidenceFor(proportions, documents, model.topicWords));
    }
    return counts;
}

/// Each document's first n, super-topics × topics: its topics' counts, shared among the
/// super-topics whose priors explain them best. The full update alone takes hundreds of rounds to
/// move words from one super-topic to another.
std::vector<Matrix> startingPaths(const AllocationParameters& model, const Matrix& counts) {
    constexpr int sharingRounds = 20;
    const Matrix means = scaledToSumOne(model.topicPriors);
    const Matrix shares = flatCounts({means, Matrix::Constant(1, means.rows(), model.rootPrior)},
                                     counts, sharingRounds)
                              .array() +
                          model.rootPrior;
    const Matrix ratios = countsOverProbabilities(counts, shares, means);
    std::vector<Matrix> paths(counts.rows());
    for (Index row = 0; row < counts.rows(); ++row) {
        paths[row] = shares.row(row).asDiagonal() * means * ratios.row(row).asDiagonal();
    }
    return paths;
}

/// Turns each document's counts n into its paths' probabilities, up to a factor:
/// (nₛ + α_root) (nₛₖ + αₛₖ) / (nₛ + Σₖ αₛₖ). Returns their sums over the super-topics.
Matrix weighPaths(const AllocationParameters& model, std::vector<Matrix>& paths) {
    const Column totals = model.topicPriors.rowwise().sum();
    Matrix proportions = Matrix::Zero(std::ssize(paths), model.topicPriors.cols());
    for (Index row = 0; Matrix & n : paths) {
        for (Index s = 0; s < n.rows(); ++s) {
            const float words = n.row(s).sum();
            n.row(s) = (words + model.rootPrior) / (words + totals[s]) *
                       (n.row(s) + model.topicPriors.row(s));
            proportions.row(row) += n.row(s);
        }
        ++row;
    }
    return proportions;
}

} // namespace

Matrix countsOverProbabilities(const MatrixView& documents, const Matrix& proportions,
                               const Matrix& topicWords) {
    Matrix ratios = product(proportions, topicWords);
    ratios = documents.cwiseQuotient(ratios);
    return ratios;
}

Allocated allocate(const AllocationParameters& model, const MatrixView& documents) {
    if (model.topicPriors.rows() == 1) {
        const Matrix counts = flatCounts(model, documents, model.rounds);
        return {scaledToSumOne(counts.rowwise() + model.topicPriors.row(0)),
                counts.colwise().sum()};
    }
    const int flatRounds = model.rounds / 2;
    std::vector<Matrix> paths = startingPaths(model, flatCounts(model, documents, flatRounds));
    for (int round = flatRounds; round < model.rounds; ++round) {
        const Matrix evidence = evidenceFor(weighPaths(model, paths), documents, model.topicWords);
        for (Index row = 0; Matrix & n : paths) {
            n.array().rowwise() *= evidence.row(row++).array();
        }
    }
    Matrix pathCounts = Matrix::Zero(model.topicPriors.rows(), model.topicPriors.cols());
    for (const Matrix& n : paths) {
        pathCounts += n;
    }
    return {scaledToSumOne(weighPaths(model, paths)), std::move(pathCounts)};
}

Allocation::Allocation(DocumentForm form, AllocationParameters parameters, float documentLength)
    : form_(std::move(form)),
      parameters_(std::move(parameters)),
      documentLength_(documentLength),
      weights_(static_cast<float>(parameters_.topicWords.rows()) *
               scaledToSumOne(parameters_.topicWords.transpose())) {
    applyLog(elements(weights_), 1);
}

std::vector<Matrix> Allocation::encode(const Counts& counts) const {
    const Matrix documents = form_.documents(counts);
    Matrix activations(counts.rows(), weights_.cols());
    parallelPieces(counts.rows(), 64, [&](Index first, Index size) {
        activations.middleRows(first, size) =
            allocate(parameters_, documents.middleRows(first, size))
                .proportions.rowwise()
                .normalized();
    });
    return {activations};
}

Matrix Allocation::reconstruct(int, const Matrix& activations) const {
    // With every topic off, all count alike.
    return form_.rawDistributions(
        product(scaledToSumOne(activations.array() + 1e-12F), parameters_.topicWords));
}

// θ's posterior is the Dirichlet distribution of n + α; under Pachinko allocation, nearly so.
Matrix Allocation::drawTop(const Matrix& activations, Random& random) const {
    const float total = documentLength_ + parameters_.topicPriors.rowwise().sum().mean();
    return drawDirichlet(total * scaledToSumOne(activations), random);
}

Bytes Allocation::toBlob() const {
    BlobWriter out;
    out.number(blobTag);
    form_.write(out);
    out.matrix(parameters_.topicWords);
    out.matrix(parameters_.topicPriors);
    out.number(parameters_.rootPrior);
    out.number(static_cast<std::int32_t>(parameters_.rounds));
    out.number(documentLength_);
    return out.take();
}

Allocation Allocation::read(BlobReader& in) {
    DocumentForm form = DocumentForm::read(in);
    AllocationParameters parameters{.topicWords = in.matrix<Matrix>(),
                                    .topicPriors = in.matrix<Matrix>(),
                                    .rootPrior = in.number<float>(),
                                    .rounds = in.integer(2, mostRounds)};
    const auto length = in.number<float>();
    const auto& [phi, alpha, rootPrior, rounds] = parameters;
    BlobReader::require(phi.cols() == form.words.wordCount() && alpha.cols() == phi.rows() &&
                        alpha.size() > 0 && phi.minCoeff() > 0 && alpha.minCoeff() > 0 &&
                        rootPrior > 0 && length >= 0 && std::isfinite(rootPrior + length));
    return {std::move(form), std::move(parameters), length};
}

} // namespace semblance
