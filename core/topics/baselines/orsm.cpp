#include "core/topics/baselines/orsm.h"

namespace semblance {

// μ¹ = σ(Wᵀ(v + Mμ²) + (N + M)a) and μ² = softmax(Wμ¹ + b) in turn, starting from μ² = v / N.
Phase orsmPosterior(const BoltzmannLayer& layer, const Matrix& documents, float hiddenWords) {
    constexpr int meanFieldRounds = 4;
    const Column missing = hiddenWords * documents.rowwise().sum();
    Phase posterior{.visible = (1 + hiddenWords) * documents};
    posterior.hidden = layer.hiddenGiven(posterior.visible);
    for (int round = 0; round < meanFieldRounds; ++round) {
        posterior.visible = documents + layer.visibleGiven(posterior.hidden, missing);
        posterior.hidden = layer.hiddenGiven(posterior.visible);
    }
    return posterior;
}

Orsm::Orsm(BlobReader& in) : Harmonium(in), hiddenWords_(in.number<float>()) {
    BlobReader::require(std::isfinite(hiddenWords_) && hiddenWords_ >= 0);
}

std::vector<Matrix> Orsm::encode(const Counts& counts) const {
    return {orsmPosterior(layer(), form().documents(counts), hiddenWords_).hidden};
}

Matrix Orsm::reconstruct(int, const Matrix& activations) const {
    return form().rawDistributions(
        layer().visibleGiven(activations, Column::Ones(activations.rows())));
}

Bytes Orsm::toBlob() const {
    BlobWriter out = startBlob(blobTag);
    out.number(hiddenWords_);
    return out.take();
}

OrsmTrainer::OrsmTrainer(RivalTask task, float hiddenWords)
    : RivalTrainer(std::move(task)),
      hiddenWords_(hiddenWords),
      pretraining_((1 + hiddenWords) * this->task().documents,
                   {.units = VisibleUnits::Softmax,
                    .biasPerWord = this->task().form.input == InputForm::Raw,
                    .hidden = this->task().topics},
                   this->task().learning, Random(this->task().seed, 1)),
      ascend_(this->task().learning.optimiser) {}

int OrsmTrainer::stepCount() const {
    const int pretrainingSteps = stepsPerLayer(task().learning, task().documents.rows());
    return pretrainingSteps + pretrainingSteps / 8;
}

void OrsmTrainer::learn() {
    if (!pretraining_.finished()) {
        pretraining_.step();
        return;
    }
    const Phase data =
        orsmPosterior(joint_ ? joint_->layer : pretraining_.layer(), nextBatch(), hiddenWords_);
    if (!joint_) {
        joint_ = {pretraining_.layer(), data};
    }
    Joint& joint = *joint_;
    const LearningOptions& learning = task().learning;
    joint.chains = runGibbsChain(joint.layer, joint.chains, learning.gibbsSteps,
                                 learning.visibleStep, random());
    // Persistent chains keep up with the model only if it moves slowly.
    ascend_(joint.layer, {joint.layer, data, joint.chains, {}},
            {.rate = learning.rate * remaining() / 2});
}

std::shared_ptr<const TopicModel> OrsmTrainer::model() const {
    return std::make_shared<Orsm>(task().form, joint_ ? joint_->layer : pretraining_.layer(),
                                  hiddenWords_);
}

} // namespace semblance
