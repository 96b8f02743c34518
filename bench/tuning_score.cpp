// bench_tuning_score FOLDER LIBRARY: over a sweep of settings, how well the score that needs
// no labels orders runs as true mAP does, with sub-folders as categories. In a library with
// recognition the sweep has both descriptors.

#include "core/collection/collection.h"
#include "core/indexing/indexing.h"
#include "core/lab/tuning/workbench.h"
#include "core/platform/memory.h"
#include "core/settings/presets.h"

#include <fmt/format.h>

namespace {

using namespace semblance;

/// Each control that a person is likely to move, both ways. None is chosen for how it scores.
constexpr std::array sweep{"seed=0",
                           "sparsity=0",
                           "sparsity=0.2",
                           "sparsity=1",
                           "sparsity=2",
                           "nonnegativity=0",
                           "nonnegativity=4",
                           "upper_sparsity=0",
                           "upper_sparsity=0.4",
                           "upper_nonnegativity=0.5",
                           "layers=256,192,32",
                           "layers=256,96",
                           "layers=256",
                           "layers=128",
                           "layers=128,96,64",
                           "layers=64,48,32",
                           "layers=32,16",
                           "layers=384,256,192",
                           "steps=200",
                           "steps=600",
                           "learning_rate=0.002",
                           "learning_rate=0.04",
                           "words=96",
                           "words=256",
                           "words=1280",
                           "block=16"};

constexpr std::array networkSweep{"seed=0",          "sparsity=2",         "nonnegativity=0",
                                  "layers=64,24,10", "layers=24,12,6",     "layers=512,64,16",
                                  "steps=200",       "learning_rate=0.04", "words=96",
                                  "nouns=0",         "scenes=0",           "scenes=32",
                                  "compare=top",     "compare=all",        "topics_per_photo=30",
                                  "length=64",       "embedding=none",     "model=lda"};

/// Ties share their mean rank.
Eigen::VectorXd centredRanks(const std::vector<double>& values) {
    Eigen::VectorXd ranks(values.size());
    for (Index i = 0; i < ranks.size(); ++i) {
        ranks[i] = static_cast<double>(
                       std::ranges::count_if(values, [&](double v) { return v < values[i]; })) +
                   static_cast<double>(std::ranges::count(values, values[i])) / 2;
    }
    return (ranks.array() - ranks.mean()).matrix().normalized();
}

void measure(const char* folder, const char* library) {
    Job job;
    const auto collection = std::make_shared<Collection>(folder, library);
    indexCollection(*collection, {}, job);
    Workbench bench(collection);
    std::vector<double> kin;
    std::vector<double> truth;
    const auto tryEach = [&](const char* preset, std::span<const char* const> changes) {
        std::vector<double> ownKin;
        std::vector<double> ownTruth;
        for (const char* change : changes) {
            Settings settings = loadPreset(preset);
            applyAssignment(settings, change);
            const Run run = bench.run(settings, {}, job).run;
            if (run.kinScore && run.categoryScore) {
                fmt::print("{:10}{:28} kin {:.3f}  mAP {:.3f}\n", preset, change,
                           ownKin.emplace_back(*run.kinScore),
                           ownTruth.emplace_back(*run.categoryScore));
            } else {
                fmt::print("{:10}{:28} {}\n", preset, change,
                           run.fault.value_or("there are no categories"));
            }
            std::fflush(stdout);
        }
        fmt::print("Among those alone: {:.2f}\n", centredRanks(ownKin).dot(centredRanks(ownTruth)));
        kin.insert(kin.end(), ownKin.begin(), ownKin.end());
        truth.insert(truth.end(), ownTruth.begin(), ownTruth.end());
    };
    tryEach("default", sweep);
    if (collection->settings().descriptor.usesNetwork()) {
        tryEach("recognise", networkSweep);
    }
    fmt::print("Spearman's rank correlation over {} runs: {:.2f}\n", kin.size(),
               centredRanks(kin).dot(centredRanks(truth)));
}

} // namespace

int main(int argc, char** argv) try {
    if (argc != 3) {
        throw std::invalid_argument("usage: bench_tuning_score FOLDER LIBRARY");
    }
    keepFreedMemory();
    measure(argv[1], argv[2]);
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}
