#include "core/topics/hdla_trainer.h"

namespace semblance {
namespace {

HdlaOptions fittedTo(Index photos, HdlaOptions options) {
    options.layers = fittedLayers(photos, std::move(options.layers));
    return options;
}

} // namespace

std::vector<int> fittedLayers(Index photos, std::vector<int> layers) {
    constexpr int fewestTopics = 8;
    const double scale = std::min(1.0, 2.0 * static_cast<double>(photos) / layers.front());
    for (int& size : layers) {
        size = std::max(std::min(size, fewestTopics), static_cast<int>(std::lround(size * scale)));
    }
    return layers;
}

HdlaTrainer::HdlaTrainer(const Counts& counts, WordLayout words, HdlaOptions options,
                         std::uint64_t seed, std::vector<BoltzmannLayer> trained)
    : form_(DocumentForm::fit(counts, std::move(words), options.input)),
      options_(fittedTo(counts.rows(), std::move(options))),
      seed_(seed),
      trained_(std::move(trained)),
      stepsPerLayer_(stepsPerLayer(options_.learning, counts.rows())),
      stepsDone_(static_cast<int>(trained_.size()) * stepsPerLayer_),
      current_(startLayer(inputAboveTrained(counts))) {}

Matrix HdlaTrainer::inputAboveTrained(const Counts& counts) const {
    return trained_.empty() ? form_.documents(counts) : Hdla(form_, trained_).encode(counts).back();
}

LayerTrainer HdlaTrainer::startLayer(Matrix data) const {
    const std::size_t index = trained_.size();
    const bool bottom = index == 0;
    const bool top = index + 1 == options_.layers.size();
    // Section 3.3.1: the weights count double towards each side that has a further layer.
    const LayerPlan plan{.units = bottom ? VisibleUnits::Softmax : VisibleUnits::Bernoulli,
                         .biasPerWord = bottom && options_.input == InputForm::Raw,
                         .hidden = options_.layers.at(index),
                         .up = top ? 1.0F : 2.0F,
                         .down = bottom ? 1.0F : 2.0F,
                         .constraints = options_.constraints(index)};
    return {std::move(data), plan, options_.learning, Random(seed_, index + 1)};
}

void HdlaTrainer::step() {
    if (current_.finished()) {
        trained_.push_back(current_.layer());
        current_ = startLayer(trained_.back().hiddenGiven(current_.data()));
    }
    current_.step();
    ++stepsDone_;
}

std::shared_ptr<const TopicModel> HdlaTrainer::model() const {
    std::vector<BoltzmannLayer> layers = trained_;
    layers.push_back(current_.layer());
    return std::make_shared<Hdla>(form_, std::move(layers));
}

std::vector<BoltzmannLayer> HdlaTrainer::finishedLayers() const {
    std::vector<BoltzmannLayer> layers = trained_;
    if (current_.finished()) {
        layers.push_back(current_.layer());
    }
    return layers;
}

} // namespace semblance
