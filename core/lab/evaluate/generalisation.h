#pragma once

#include "core/base/translate.h"
#include "core/lab/evaluate/retrieval.h"
#include "core/topics/topic_model.h"

// Section 6.2.2: how well a model predicts the words of photos that it was not trained on. Every
// model is scored on the same raw counts, whatever form it learns them in.
namespace semblance {

/// For each photo, equation 49: ln of the mean of p(v | h) over `samples` draws of the top layer
/// from its posterior. p(v | h) is that of the words in their order, with no multinomial factor.
[[nodiscard]] Eigen::VectorXd logProbabilities(const TopicModel& model, const Counts& counts,
                                               int samples, Random& random, const Job& job);

/// Each word of each photo goes to the result, or is left out, by the toss of a coin.
[[nodiscard]] Counts randomHalf(const Counts& counts, Random& random);

/// For each photo, ln p of the words `scored` under the topics inferred from the words `shown`.
[[nodiscard]] Eigen::VectorXd completionLogProbabilities(const TopicModel& model,
                                                         const Counts& shown, const Counts& scored);

/// Equation 50.
[[nodiscard]] double perplexityOf(const Eigen::VectorXd& logProbabilities, const Counts& counts);

struct PerplexityPoint {
    /// Training steps, over all layers.
    int step = 0;
    double perplexity = 0;
    double completionPerplexity = 0;
};

struct Generalisation {
    /// The mean for a photo.
    double logProbability = 0;
    double perplexity = 0;
    /// Unlike the two above, this never scores a word that inference has seen.
    double completionPerplexity = 0;
    /// On the first fold, as training goes on.
    std::vector<PerplexityPoint> curve;
};

inline constexpr std::array<Measure<Generalisation>, 3> generalisationMeasures{
    {{"log_probability", translatable("log p"), &Generalisation::logProbability,
      translatable(
          "This says how likely the model finds photos that it has not seen. Higher is better.")},
     {"perplexity", translatable("Perplexity"), &Generalisation::perplexity,
      translatable(
          "This is how many words the model hesitates between in a new photo. Lower is better.")},
     {"completion_perplexity", translatable("Completion"), &Generalisation::completionPerplexity,
      translatable(
          "This is the perplexity of one half of a photo, given the other. Lower is better.")}}};

struct CrossValidation {
    int folds = 10;
    /// The n of equation 49.
    int samples = 100;
};

using TrainerFactory = std::function<std::unique_ptr<TopicTrainer>(const Counts&)>;

/// Row i is in fold i mod k, and is scored by a model that was trained on the other folds. Throws
/// Error if there are fewer rows than folds.
[[nodiscard]] Generalisation crossValidate(const Counts& counts, const TrainerFactory& trainerFor,
                                           const CrossValidation& options, std::uint64_t seed,
                                           Job& job);

} // namespace semblance
