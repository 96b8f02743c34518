#include "core/topics/hdla_trainer.h"

#include "core/topics/repeats.h"

#include <cmath>

namespace semblance {
namespace {

HdlaOptions fittedTo(const CountStream& photos, HdlaOptions options) {
    const auto asked = static_cast<float>(options.layers.front());
    options.layers = fittedLayers(photos.photos, options);
    LearningOptions& learning = options.learning;
    // Fewer topics stay as rare, as long as every photo can have one.
    constexpr float fewestPerPhoto = 1.3F;
    learning.topicsPerPhoto =
        std::min(learning.topicsPerPhoto,
                 std::max(fewestPerPhoto, learning.topicsPerPhoto *
                                              static_cast<float>(options.layers.front()) / asked));
    learning.steps = stepsPerLayer(learning, photos.photos);
    learning.epochs = 0;
    if (photos.parts > 1) {
        // Each layer sees every part, for as many rows as that has.
        learning.steps = std::max(
            learning.steps, static_cast<int>(photos.photos / learning.batchSize) + photos.parts);
    }
    return options;
}

/// The part that a layer learns from at a step. With time for it, they all come twice.
int partAt(int step, const CountStream& photos, const LearningOptions& learning) {
    const Index passes = Index{learning.steps} * learning.batchSize >= 2 * photos.photos ? 2 : 1;
    return static_cast<int>(step * passes * photos.parts / learning.steps % photos.parts);
}

/// The first layer's factor is `scale`, and the top one's its root.
std::vector<int> scaledAsTree(std::vector<int> layers, double scale) {
    constexpr int fewestTopics = 2;
    constexpr double mostTopGrowth = 1.5;
    const double topScale = std::min(std::sqrt(scale), mostTopGrowth);
    const double steps = std::max(1.0, static_cast<double>(layers.size() - 1));
    for (double height = 0; int& size : layers) {
        const double own = scale * std::pow(topScale / scale, height++ / steps);
        size = std::max(fewestTopics, static_cast<int>(std::lround(size * own)));
    }
    return layers;
}

} // namespace

std::vector<int> fittedLayers(Index photos, const HdlaOptions& options) {
    constexpr int fewestTopics = 8;
    constexpr double mostGrown = 1024;
    constexpr double usualPhotos = 1024;
    std::vector<int> layers = options.layers;
    const auto count = static_cast<double>(photos);
    // In quarters, so that the usual sizes stay ones that multiply quickly.
    const double grown = std::round(4 * std::min(std::pow(count / usualPhotos, options.growth),
                                                 mostGrown / std::ranges::max(layers))) /
                         4;
    const double mostPerPhoto = options.learning.start == StartingWeights::Clusters ? 0.5 : 2;
    const double mostScale = mostPerPhoto * count / layers.front();
    if (options.sizing == Sizing::Tree) {
        const double shrunk = std::pow(std::min(1.0, count / usualPhotos), options.growth);
        // Sixteenths, for the same reason.
        const double scale =
            count > usualPhotos ? std::max(1.0, grown) : std::ceil(16 * shrunk) / 16;
        // A handful of photos may each be a subject.
        const double leastScale = std::min(1.0, double{fewestTopics} / layers.front());
        const double mostGrowth = std::max(1.0, mostGrown / layers.front());
        return scaledAsTree(std::move(layers),
                            std::max(leastScale, std::min({scale, mostScale, mostGrowth})));
    }
    const double scale = std::min(std::max(1.0, grown), mostScale);
    for (int& size : layers) {
        size = std::max(std::min(size, fewestTopics), static_cast<int>(std::lround(size * scale)));
    }
    return layers;
}

HdlaTrainer::HdlaTrainer(CountStream photos, WordLayout words, HdlaOptions options,
                         std::uint64_t seed, std::vector<BoltzmannLayer> trained)
    : photos_(std::move(photos)),
      options_(fittedTo(photos_, std::move(options))),
      seed_(seed),
      trained_(std::move(trained)),
      patchWords_(words.patchWordCount()),
      distinct_(photos_.parts),
      stepsDone_(static_cast<int>(trained_.size()) * options_.learning.steps),
      current_(begin(std::move(words))) {}

LayerTrainer HdlaTrainer::begin(WordLayout words) {
    const Counts counts = countsOf(0);
    form_ = DocumentForm::fit(counts, std::move(words), options_.input, options_.length);
    return startLayer(inputAboveTrained(counts));
}

Counts HdlaTrainer::countsOf(int part) {
    Counts counts = photos_.part(part);
    if (options_.repeats == Repeats::Each) {
        return counts;
    }
    if (distinct_[part].empty()) {
        distinct_[part] = distinctRows(counts.leftCols(patchWords_));
    }
    return counts(distinct_[part], Eigen::indexing::all);
}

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
                         .constraints = options_.constraints(index),
                         .topicsPerPhoto = options_.upperTopicsIn(index),
                         .startsFromClusters =
                             !bottom && options_.upperStart == UpperStart::Clusters};
    return {std::move(data), plan, options_.learning, Random(seed_, index + 1)};
}

void HdlaTrainer::step() {
    const int inLayer = stepsDone_ % options_.learning.steps;
    if (current_.finished()) {
        trained_.push_back(current_.layer());
        current_ = startLayer(photos_.parts > 1 ? inputAboveTrained(countsOf(0))
                                                : trained_.back().hiddenGiven(current_.data()));
    } else if (const int part = partAt(inLayer, photos_, options_.learning);
               inLayer > 0 && part != partAt(inLayer - 1, photos_, options_.learning)) {
        current_.setData({});
        current_.setData(inputAboveTrained(countsOf(part)));
    }
    current_.step();
    ++stepsDone_;
}

std::shared_ptr<const TopicModel> HdlaTrainer::model() const {
    std::vector<BoltzmannLayer> layers = trained_;
    layers.push_back(current_.layer());
    return std::make_shared<Hdla>(form_, std::move(layers), options_.ranking);
}

std::vector<BoltzmannLayer> HdlaTrainer::finishedLayers() const {
    std::vector<BoltzmannLayer> layers = trained_;
    if (current_.finished()) {
        layers.push_back(current_.layer());
    }
    return layers;
}

} // namespace semblance
