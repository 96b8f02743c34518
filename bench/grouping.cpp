// bench_grouping [SEED]: the time, the memory and the quality of grouping made-up faces.
#include "tests/faces/synthetic_faces.h"

#include <fmt/format.h>

#include <sys/resource.h>

#include <ctime>

namespace semblance::bench {
namespace {

/// On all cores together.
double processorSeconds(const std::function<void()>& work) {
    const std::clock_t start = std::clock();
    work();
    return static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
}

double medianOf(std::vector<double> values) {
    std::ranges::sort(values);
    return values[values.size() / 2];
}

void printQuality(std::string_view how, double seconds, const test::LabelledFaces& library) {
    const test::BCubed score = test::bCubedOf(library);
    fmt::print("  {}: {:.2f} s; precision {:.4f}, recall {:.4f}\n", how, seconds, score.precision,
               score.recall);
}

/// Returns the time for all at once.
double measureGrouping(int faceCount, std::uint64_t seed) {
    const test::LabelledFaces ungrouped = test::familyLibrary(faceCount, seed);
    test::LabelledFaces library;
    fmt::print("{} faces\n", faceCount);

    std::vector<double> atOnce(3);
    for (double& seconds : atOnce) {
        library = ungrouped;
        seconds = processorSeconds([&] { groupFaces(library.faces, Job()); });
    }
    printQuality("at once", medianOf(atOnce), library);

    std::vector<double> oneFace(21);
    for (std::size_t i = 0; i < oneFace.size(); ++i) {
        library.faces[i * library.faces.size() / oneFace.size()].group = 0;
        oneFace[i] = processorSeconds([&] { groupFaces(library.faces, Job()); });
    }
    fmt::print("  one new face: {:.3f} s, at most {:.3f} s\n", medianOf(oneFace),
               std::ranges::max(oneFace));

    library = ungrouped;
    const double inBatches = processorSeconds([&] { test::groupInBatches(library.faces, 20); });
    printQuality("in 20 batches", inBatches, library);
    return medianOf(atOnce);
}

} // namespace
} // namespace semblance::bench

int main(int argc, char** argv) try {
    using semblance::bench::measureGrouping;
    const std::uint64_t seed = argc > 1 ? std::stoull(argv[1]) : 0;
    const double few = measureGrouping(10'000, seed);
    const double many = measureGrouping(100'000, seed);
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    fmt::print("Ten times the faces take {:.1f} times the processor time, and {:.0f} MB at most\n",
               many / few, static_cast<double>(usage.ru_maxrss) * 1024 / 1e6);
} catch (const std::exception& error) {
    std::fputs(error.what(), stderr);
    return 1;
}
