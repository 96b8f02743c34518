// bench_networks best|avx2 time|floor|OUT FOLDER...: times the networks, or writes their inputs and
// outputs for some of the folders' photos into OUT.
#include "core/networks/networks.h"
#include "bench/analyser_bench.h"
#include "core/base/blas.h"
#include "core/networks/siglip_tokens.h"
#include "core/platform/memory.h"

#include <cblas.h>
#include <fmt/format.h>

namespace semblance::bench {
namespace {

void writeMatrix(const std::filesystem::path& file, const Matrix& values) {
    writeFile(file, {reinterpret_cast<const std::uint8_t*>(values.data()),
                     elements(values).size_bytes()});
}

/// Equally many from each of the folders.
std::vector<Image> workingImagesOf(std::span<const std::string> folders) {
    constexpr std::size_t each = 12;
    std::vector<Image> images;
    for (const std::filesystem::path folder : folders) {
        std::ranges::transform(someFilesIn(folder, each), std::back_inserter(images),
                               workingImageOf);
    }
    return images;
}

/// Each network's input and output for each image, for the peer to compare.
void writeOutputs(const std::vector<Image>& images, const std::filesystem::path& folder) {
    const Job job;
    parallelEach(std::ssize(images), [&](Index i) {
        const auto write = [&](const char* network, const Image& input, const Matrix& output) {
            const std::string name =
                fmt::format("{}-{}-{}-{}", network, i, input.size.width, input.size.height);
            writeFile(folder / (name + ".rgb"), input.pixels);
            writeMatrix(folder / fmt::format("{}.{}.f32", name, byteInstructions()), output);
        };
        const Image patches = Dinov2::inputFor(images[i]);
        write("dinov2", patches, loadedTower<Dinov2>(job).tokensOf(patches, job));
        const Image square = resized(images[i], SiglipVision::inputSize);
        write("siglip", square, loadedTower<SiglipVision>(job)(square, job));
    });
}

/// Of processor time, on one core.
double millisecondsEach(const std::function<void()>& pass) {
    constexpr int passes = 8;
    pass();
    const double all = millisecondsOf([&] {
        for (int i = 0; i < passes; ++i) {
            pass();
        }
    });
    return all / passes;
}

/// Both networks on one photo, as indexing runs them, against one core's sgemm for as many
/// products. The two take turns, since the machine's pace changes from second to second.
void printRatioToSgemm(const std::vector<Image>& images) {
    constexpr int rounds = 61;
    constexpr int side = 1536;
    constexpr double productsPerPhoto = 23.6e9;
    const Matrix factor = Matrix::Random(side, side);
    Matrix out(side, side);
    setUpBlas();
    std::vector<std::array<double, 3>> results;
    for (int round = 0; round < rounds; ++round) {
        const double ours = millisecondsOfRecognition(images[round % images.size()]);
        const double floor =
            productsPerPhoto / std::pow(side, 3) * millisecondsOf([&] {
                cblas_sgemm(CblasRowMajor, CblasNoTrans, CblasNoTrans, side, side, side, 1,
                            factor.data(), side, factor.data(), side, 0, out.data(), side);
            });
        results.push_back({ours / floor, ours, floor});
    }
    fmt::print("The offer expects {:.0f} ms a photo on all cores, with the rest of indexing\n",
               1e3 * measureSecondsPerPhoto());
    const auto report = [](const char* which, std::vector<std::array<double, 3>> some) {
        std::ranges::sort(some);
        const auto [ratio, ours, floor] = some[some.size() / 2];
        fmt::print("Both networks with {}, the median of {}: {:.0f} ms a photo against sgemm's "
                   "{:.0f} ms, or {:.3f}\n",
                   byteInstructions(), which, ours, floor, ratio);
    };
    report("all rounds", results);
    // Another tenant on the core's second thread slows integer work more than it slows sgemm.
    std::ranges::sort(results, {}, [](const auto& round) { return round[2]; });
    report("the quarter in which sgemm was fastest",
           {results.begin(), results.begin() + rounds / 4});
}

void printTimes(const Image& image) {
    const Job job;
    const Image square = resized(image, {256, 256});
    const SiglipTokens tokens = siglipTokensOf("boats at sunset", job);
    const double dinov2 = millisecondsEach(
        [&] { std::ignore = loadedTower<Dinov2>(job).tokensOf(Dinov2::inputFor(square), job); });
    const double packed =
        millisecondsEach([&] { std::ignore = dinov2Analyser.analyse({square}, job); });
    const double siglip =
        millisecondsEach([&] { std::ignore = siglipAnalyser.analyse({square}, job); });
    const double text =
        millisecondsEach([&] { std::ignore = loadedTower<SiglipText>(job)(tokens, job); });
    fmt::print(
        R"({{"path": "{}", "dinov2": {:.1f}, "packed": {:.1f}, "siglip": {:.1f}, "text": {:.1f}}})"
        "\n",
        byteInstructions(), dinov2, packed, siglip, text);
}

} // namespace

} // namespace semblance::bench

int main(int argc, char** argv) try {
    using namespace semblance;
    const std::vector<std::string> arguments(argv, argv + argc);
    keepFreedMemory();
    bench::useInstructions(arguments.at(1));
    const std::vector<Image> images = bench::workingImagesOf(std::span(arguments).subspan(3));
    if (arguments.at(2) == "time") {
        bench::printTimes(images.at(0));
    } else if (arguments.at(2) == "floor") {
        bench::printRatioToSgemm(images);
    } else {
        bench::writeOutputs(images, arguments.at(2));
    }
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}
