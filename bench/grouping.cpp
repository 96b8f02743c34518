// bench_grouping [SEED]: the time, the memory and the quality of grouping made-up faces.
#include "tests/faces/synthetic_faces.h"

#include <fmt/format.h>

#include <sys/resource.h>

#include <ctime>

namespace semblance::bench {
namespace {

constexpr int fewFaces = 10'000;
constexpr int manyFaces = 100'000;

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

void measureGrouping(int faceCount, std::uint64_t seed) {
    const test::LabelledFaces ungrouped = test::familyLibrary(faceCount, seed);
    test::LabelledFaces library = ungrouped;
    fmt::print("{} faces\n", faceCount);

    const double atOnce = processorSeconds([&] { groupFaces(library.faces, Job()); });
    printQuality("at once", atOnce, library);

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
}

double secondsToGroup(std::vector<GroupedFace> faces) {
    return processorSeconds([&] { groupFaces(faces, Job()); });
}

/// The sizes take turns, for about equally long, so that other work on the computer slows both.
void measureGrowth(std::uint64_t seed) {
    const std::vector<GroupedFace> few = test::familyLibrary(fewFaces, seed).faces;
    const std::vector<GroupedFace> many = test::familyLibrary(manyFaces, seed).faces;
    constexpr int repeats = manyFaces / fewFaces;
    std::vector<double> ratios(5);
    for (double& ratio : ratios) {
        double ofFew = 0;
        for (int i = 0; i < repeats; ++i) {
            ofFew += secondsToGroup(few) / repeats;
        }
        ratio = secondsToGroup(many) / ofFew;
    }
    fmt::print("Ten times the faces take {:.1f} times the processor time ({:.1f} to {:.1f})\n",
               medianOf(ratios), std::ranges::min(ratios), std::ranges::max(ratios));
}

} // namespace
} // namespace semblance::bench

int main(int argc, char** argv) try {
    using namespace semblance::bench;
    const std::uint64_t seed = argc > 1 ? std::stoull(argv[1]) : 0;
    measureGrouping(fewFaces, seed);
    measureGrouping(manyFaces, seed);
    measureGrowth(seed);
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    fmt::print("Memory at most: {:.0f} MB\n", static_cast<double>(usage.ru_maxrss) * 1024 / 1e6);
} catch (const std::exception& error) {
    std::fputs(error.what(), stderr);
    return 1;
}
