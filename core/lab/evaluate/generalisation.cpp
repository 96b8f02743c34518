#include "core/lab/evaluate/generalisation.h"

#include "core/base/elementwise.h"
#include "core/base/error.h"
#include "core/base/translate.h"

namespace semblance {
namespace {

/// For each photo, Σᵢ vᵢ ln p(word i | h).
Eigen::VectorXd logLikelihoods(const TopicModel& model, const Matrix& top, const Counts& counts) {
    Matrix logs = model.reconstruct(static_cast<int>(model.layerSizes().size()) - 1, top);
    applyLog(elements(logs), 1e-30F);
    return logs.cwiseProduct(counts).rowwise().sum().cast<double>();
}

/// Photos to test on, split once so that every model and every stage of training meets the same.
struct HeldOut {
    Counts all;
    Counts shown;
    Counts scored;

    [[nodiscard]] HeldOut rows(const std::vector<Index>& rows) const {
        return {all(rows, Eigen::indexing::all), shown(rows, Eigen::indexing::all),
                scored(rows, Eigen::indexing::all)};
    }
};

PerplexityPoint pointOf(const TopicTrainer& trainer, const HeldOut& test, int samples,
                        Random random, const Job& job) {
    const auto model = trainer.model();
    return {trainer.stepsDone(),
            perplexityOf(logProbabilities(*model, test.all, samples, random, job), test.all),
            perplexityOf(completionLogProbabilities(*model, test.shown, test.scored), test.scored)};
}

} // namespace

Eigen::VectorXd logProbabilities(const TopicModel& model, const Counts& counts, int samples,
                                 Random& random, const Job& job) {
    const Matrix top = model.encode(counts).back();
    Eigen::ArrayXXd logs(counts.rows(), samples);
    for (auto sample : logs.colwise()) {
        job.checkpoint();
        sample = logLikelihoods(model, model.drawTop(top, random), counts);
    }
    const Eigen::ArrayXd largest = logs.rowwise().maxCoeff();
    return largest + (logs.colwise() - largest).exp().rowwise().mean().log();
}

Counts randomHalf(const Counts& counts, Random& random) {
    Counts half = counts;
    for (float& count : elements(half)) {
        for (float left = count; left > 0;) {
            const float word = std::min(left, 1.0F);
            left -= word;
            count -= random.below(2) == 1 ? word : 0;
        }
        count = std::max(count, 0.0F);
    }
    return half;
}

Eigen::VectorXd completionLogProbabilities(const TopicModel& model, const Counts& shown,
                                           const Counts& scored) {
    return logLikelihoods(model, model.encode(shown).back(), scored);
}

double perplexityOf(const Eigen::VectorXd& logProbabilities, const Counts& counts) {
    const Eigen::VectorXd lengths = counts.rowwise().sum().cwiseMax(1.0F).cast<double>();
    return std::exp(-logProbabilities.cwiseQuotient(lengths).mean());
}

Generalisation crossValidate(const Counts& counts, const TrainerFactory& trainerFor,
                             const CrossValidation& options, std::uint64_t seed, Job& job) {
    constexpr int curvePoints = 12;
    if (counts.rows() < options.folds) {
        throw Error(translate("{} folds need at least as many photos, and there are {}",
                              options.folds, counts.rows()));
    }
    Random random(seed);
    HeldOut photos{.all = counts, .shown = randomHalf(counts, random)};
    photos.scored = counts - photos.shown;
    Generalisation result;
    Eigen::VectorXd seeing(counts.rows());
    Eigen::VectorXd completing(counts.rows());
    for (int fold = 0; fold < options.folds; ++fold) {
        std::vector<Index> testRows;
        std::vector<Index> trainingRows;
        for (Index row = 0; row < counts.rows(); ++row) {
            (row % options.folds == fold ? testRows : trainingRows).push_back(row);
        }
        const HeldOut test = photos.rows(testRows);
        const Counts training = counts(trainingRows, Eigen::indexing::all);
        const auto trainer = trainerFor(training);
        const int steps = trainer->stepCount();
        job.begin(translate("Cross-validating, fold {} of {}", fold + 1, options.folds), steps);
        for (int step = 1; step <= steps; ++step) {
            trainer->step();
            job.advance();
            if (fold == 0 && std::int64_t{step} * curvePoints % steps < curvePoints) {
                result.curve.push_back(pointOf(*trainer, test, options.samples, random, job));
            }
        }
        const auto model = trainer->model();
        seeing(testRows) = logProbabilities(*model, test.all, options.samples, random, job);
        completing(testRows) = completionLogProbabilities(*model, test.shown, test.scored);
    }
    result.logProbability = seeing.mean();
    result.perplexity = perplexityOf(seeing, counts);
    result.completionPerplexity = perplexityOf(completing, photos.scored);
    return result;
}

} // namespace semblance
