#pragma once

#include "core/topics/baselines/harmonium.h"

#include <optional>

// The Over-Replicated Softmax of Srivastava, Salakhutdinov and Hinton, "Modeling Documents with a
// Deep Boltzmann Machine" (2013). Above the topics lie M hidden words that share the weights of the
// N visible ones, so it is a replicated softmax over N + M words of which M are missing.
namespace semblance {

/// The mean-field posterior: the expected counts of all N + M words, and the topics' activations.
/// `hiddenWords` is M / N.
[[nodiscard]] Phase orsmPosterior(const BoltzmannLayer& layer, const Matrix& documents,
                                  float hiddenWords);

class Orsm final : public Harmonium {
public:
    static constexpr std::int32_t blobTag = 2;

    Orsm(DocumentForm form, BoltzmannLayer layer, float hiddenWords)
        : Harmonium(std::move(form), std::move(layer)), hiddenWords_(hiddenWords) {}
    /// Reads what follows the tag.
    explicit Orsm(BlobReader& in);

    [[nodiscard]] std::vector<Matrix> encode(const Counts& counts) const override;
    [[nodiscard]] Matrix reconstruct(int, const Matrix& activations) const override;
    [[nodiscard]] Bytes toBlob() const override;

private:
    float hiddenWords_;
};

/// Pretrains with the hidden words set to copies of the visible ones, and then trains the whole
/// machine: mean field under the data, and persistent Gibbs chains under the model.
class OrsmTrainer final : public RivalTrainer {
public:
    OrsmTrainer(RivalTask task, float hiddenWords);

    [[nodiscard]] int stepCount() const override;
    [[nodiscard]] std::shared_ptr<const TopicModel> model() const override;

private:
    struct Joint {
        BoltzmannLayer layer;
        Phase chains;
    };

    void learn() override;

    float hiddenWords_;
    LayerTrainer pretraining_;
    /// Absent during pretraining.
    std::optional<Joint> joint_;
    LayerAscent ascend_;
};

} // namespace semblance
