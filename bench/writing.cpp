// bench_writing best|avx2 time FOLDER...: the processor time of reading, against recognition.
// bench_writing best|avx2 text FOLDER: each photo's name, and after a tab all that is read in it.
#include "bench/analyser_bench.h"
#include "core/nn/byte_kernels.h"
#include "core/platform/memory.h"
#include "core/writing/writing_reader.h"

#include <fmt/format.h>

namespace semblance::bench {
namespace {

Writing writingInFile(const std::filesystem::path& file) {
    const auto decoded = [&](Size bounds) { return decodedWithin(file, bounds); };
    return readWriting(decoded(writingSearchBounds()), decoded, Job());
}

Files allFilesIn(const std::filesystem::path& folder) {
    return someFilesIn(folder, std::numeric_limits<std::size_t>::max());
}

struct MeanTime {
    double sum = 0;
    int count = 0;

    void add(double milliseconds) {
        sum += milliseconds;
        ++count;
    }
    [[nodiscard]] double mean() const { return sum / std::max(count, 1); }
};

/// The two take turns, since the machine's pace changes from second to second. Recognition costs
/// the same for any photo, so it is timed on a hundred at most.
void compareWithRecognition(const std::filesystem::path& folder) {
    const Files files = allFilesIn(folder);
    MeanTime withText;
    MeanTime without;
    MeanTime recognition;
    for (std::size_t i = 0; i < files.size(); ++i) {
        bool hasText = false;
        const double milliseconds =
            millisecondsOf([&] { hasText = !writingInFile(files[i]).lines.empty(); });
        (hasText ? withText : without).add(milliseconds);
        if (i % ((files.size() + 99) / 100) == 0) {
            recognition.add(millisecondsOfRecognition(workingImageOf(files[i])));
        }
    }
    const double reading = (withText.sum + without.sum) / static_cast<double>(files.size());
    fmt::print("{} with {}: {:.1f} ms a photo against recognition's {:.1f} ms, or {:.3f}; "
               "{:.0f} ms for {} without text, and {:.0f} ms for {} with\n",
               folder.string(), byteInstructions(), reading, recognition.mean(),
               reading / recognition.mean(), without.mean(), without.count, withText.mean(),
               withText.count);
}

void printTexts(const std::filesystem::path& folder) {
    for (const std::filesystem::path& file : allFilesIn(folder)) {
        std::string text = writingInFile(file).text();
        std::ranges::replace(text, '\n', ' ');
        fmt::print("{}\t{}\n", file.lexically_relative(folder).string(), text);
    }
}

} // namespace
} // namespace semblance::bench

int main(int argc, char** argv) try {
    using namespace semblance;
    const std::vector<std::string> arguments(argv, argv + argc);
    keepFreedMemory();
    bench::useInstructions(arguments.at(1));
    loadWritingNetworks(Job());
    const auto run = arguments.at(2) == "time" ? bench::compareWithRecognition : bench::printTexts;
    std::ranges::for_each(std::span(arguments).subspan(3), run);
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}
