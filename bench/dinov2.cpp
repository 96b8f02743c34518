// bench_dinov2 PHOTO FOLDER: times the network with all cores busy, and writes its input and its
// tokens into FOLDER for every shape that a working image can have.

#include "core/nn/dinov2.h"
#include "core/base/parallel.h"
#include "core/features/descriptor.h"
#include "core/media/working_image.h"
#include "core/nn/packed_tokens.h"
#include "core/platform/memory.h"

#include <fmt/core.h>

#include <set>

namespace {

using namespace semblance;

std::set<std::pair<int, int>> workingShapes() {
    std::set<std::pair<int, int>> shapes;
    for (int side = 1; side < 1'000'000; ++side) {
        const auto [width, height] = workingSize({side, 10'000});
        shapes.emplace(width, height);
        shapes.emplace(height, width);
    }
    return shapes;
}

void measure(const std::filesystem::path& file, const std::filesystem::path& folder) {
    const Image photo = loadPhoto(file, {1024, 1024});
    for (const auto& [width, height] : workingShapes()) {
        const Image input = dinov2Input(resized(photo, {width, height}));
        const Matrix tokens = dinov2().tokensOf(input);
        const std::string name = fmt::format("{}x{}", input.size.width, input.size.height);
        writeFile(folder / (name + ".rgb"), input.pixels);
        writeFile(
            folder / (name + ".tokens"),
            {reinterpret_cast<const std::uint8_t*>(tokens.data()), elements(tokens).size_bytes()});
    }
    constexpr Index photos = 32;
    const Image square = resized(photo, {256, 256});
    const std::clock_t start = std::clock();
    parallelEach(photos, [&](Index) { std::ignore = packedTokensOf(square); });
    const double milliseconds =
        1e3 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC / photos;
    const Matrix tokens = dinov2().tokensOf(dinov2Input(square));
    const Bytes packed = packTokens(tokens);
    fmt::print("Semblance: {:.1f} ms a photo, packed into {} bytes with a mean cosine of {:.3f}\n",
               milliseconds, packed.size(),
               tokens.rowwise()
                   .normalized()
                   .cwiseProduct(unpackTokens(packed).rowwise().normalized())
                   .rowwise()
                   .sum()
                   .mean());
}

} // namespace

int main(int argc, char** argv) try {
    const std::vector<std::string> arguments(argv, argv + argc);
    keepFreedMemory();
    measure(arguments.at(1), arguments.at(2));
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}
