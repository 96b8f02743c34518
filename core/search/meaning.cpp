#include "core/search/meaning.h"

namespace semblance {
namespace {

/// Logits from unrelated to certain lie about six of these apart.
constexpr float logitsPerScore = 3;

// The rest were chosen on the pairs of Corel-5K's keywords that `scripts/bench phrases` scores.

/// What a photo loses for each logit by which an unwanted phrase passes its mean in the collection.
constexpr float unwantedWeight = 0.3F;
/// The same for its cosine with an unliked picture, around the collection's mean. No value
/// gains there; this one moves the like of it out of the likely photos, at a cost of 0.01 mAP.
constexpr float unlikedLogits = 4;
/// Steering is half on at this many standard deviations above the collection's mean.
constexpr float steeringMiddle = 2;
constexpr float steeringWidth = 0.7F;

/// The network would join the words on both sides of these into one.
std::string withSeparatorsAsBlanks(std::string words) {
    std::ranges::replace_if(
        words,
        [](char letter) {
            return std::string_view("_-/,;").find(letter) != std::string_view::npos;
        },
        ' ');
    return words;
}

Column logitsOf(const std::string& words, const EmbeddingIndex& index, const Job& job) {
    const EmbeddingSpace& space = index.space();
    const Vector text = space.embedText(withSeparatorsAsBlanks(words), job);
    return space.logitScale * index.products(text).array() + space.logitBias;
}

} // namespace

Meaning Meaning::of(const Phrase& phrase, const EmbeddingIndex& index, const Job& job) {
    // With nothing wanted, any photo is likely unless it shows what is not.
    Meaning meaning{Column::Constant(
        index.size(), phrase.wanted.empty() ? index.space().leastLikelyLogit + 2 : 0)};
    for (const std::string& words : phrase.wanted) {
        meaning.logits += logitsOf(words, index, job) / phrase.wanted.size();
    }
    for (const std::string& words : phrase.unwanted) {
        const Column logits = logitsOf(words, index, job);
        meaning.logits.array() -= unwantedWeight * (logits.array() - logits.mean()).max(0);
    }
    return meaning;
}

void Meaning::avoid(const Vector& unliked, const EmbeddingIndex& index) {
    const Vector mean = index.mean();
    const Vector own = unliked - mean;
    const Eigen::ArrayXf similarity =
        (index.products(own).array() - mean.dot(own)) / std::max(own.squaredNorm(), 1e-6F);
    logits.array() -= unlikedLogits * similarity.max(0);
}

Column Meaning::steering() const {
    const Eigen::ArrayXf centred = logits.array() - logits.mean();
    const Eigen::ArrayXf standard = centred / std::max(std::sqrt(centred.square().mean()), 1e-6F);
    return leastSteering +
           (1 - leastSteering) / (1 + ((steeringMiddle - standard) / steeringWidth).exp());
}

float likelyAbove(float bestLogit, const EmbeddingSpace& space) {
    return std::max(space.leastLikelyLogit, bestLogit - space.likelyReach);
}

float scoreOfLogit(float logit, const EmbeddingSpace& space) {
    return 1 / (1 + std::exp((space.leastLikelyLogit - logit) / logitsPerScore));
}

} // namespace semblance
