#pragma once

#include "core/topics/baselines/harmonium.h"

// Gehler, Holub and Welling, "The Rate Adapting Poisson Model for Information Retrieval and Object
// Recognition" (2006). Each word's count is Poisson, at a rate that the topics set, and each topic
// is binomial with M trials. Here a topic's state h is the share of its trials that succeed.
namespace semblance {

/// Rows × words: exp(bᵢ + M Σⱼ wᵢⱼ(hⱼ − λⱼ)).
[[nodiscard]] Matrix poissonRates(const BoltzmannLayer& layer, const Matrix& hidden, int trials);

class Rap final : public Harmonium {
public:
    static constexpr std::int32_t blobTag = 3;
    static constexpr int mostTrials = 32;

    Rap(DocumentForm form, BoltzmannLayer layer, int trials)
        : Harmonium(std::move(form), std::move(layer)), trials_(trials) {}
    /// Reads what follows the tag.
    explicit Rap(BlobReader& in) : Harmonium(in), trials_(in.integer(1, mostTrials)) {}

    [[nodiscard]] std::vector<Matrix> encode(const Counts& counts) const override {
        return {layer().hiddenGiven(form().documents(counts))};
    }
    [[nodiscard]] Matrix reconstruct(int, const Matrix& activations) const override;
    [[nodiscard]] Matrix drawTop(const Matrix& activations, Random& random) const override;
    [[nodiscard]] Bytes toBlob() const override;

private:
    int trials_;
};

/// Contrastive divergence.
class RapTrainer final : public RivalTrainer {
public:
    RapTrainer(RivalTask task, int trials);

    [[nodiscard]] int stepCount() const override {
        return stepsPerLayer(task().learning, task().documents.rows());
    }
    [[nodiscard]] std::shared_ptr<const TopicModel> model() const override {
        return std::make_shared<Rap>(task().form, layer_, trials_);
    }

private:
    void learn() override;

    int trials_;
    BoltzmannLayer layer_;
    /// No word is expected more often than the longest document has words.
    float highestRate_;
    LayerAscent ascend_;
};

} // namespace semblance
