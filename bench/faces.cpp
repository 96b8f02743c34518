// bench_faces empty FOLDER...: finding faces in the photos that have none, against recognition.
// bench_faces face FOLDER: the milliseconds that one face takes, in photos with one in the middle.
#include "bench/analyser_bench.h"
#include "core/faces/face_finder.h"
#include "core/platform/memory.h"

#include <fmt/format.h>

namespace semblance::bench {
namespace {

std::vector<Face> facesInFile(const std::filesystem::path& file) {
    const auto decoded = [&](Size bounds) { return decodedWithin(file, bounds); };
    return findFaces(decoded(faceSearchBounds()), decoded, Job());
}

/// The two take turns, since the machine's pace changes from second to second.
void compareWithRecognition(const std::filesystem::path& folder) {
    constexpr std::size_t turns = 30;
    Files files = someFilesIn(folder, turns);
    std::erase_if(files, [](const auto& file) { return !facesInFile(file).empty(); });
    if (files.empty()) {
        fmt::print("{}: every photo has a face\n", folder.string());
        return;
    }
    double decoding = 0;
    double finding = 0;
    double recognition = 0;
    for (std::size_t turn = 0; turn < turns; ++turn) {
        const std::filesystem::path& file = files[turn % files.size()];
        recognition += millisecondsOfRecognition(workingImageOf(file));
        finding += millisecondsOf([&] { std::ignore = facesInFile(file); });
        decoding += millisecondsOf([&] { std::ignore = decodedWithin(file, faceSearchBounds()); });
    }
    fmt::print("{}, {} photos without a face: {:.0f} ms, of which {:.0f} to decode, against "
               "recognition's {:.0f} ms, or {:.3f}\n",
               folder.string(), files.size(), finding / turns, decoding / turns,
               recognition / turns, finding / recognition);
}

/// What the faces add to searching a blank picture of the same size: the close look, the landmarks
/// and the network, for each face and its mirror image.
void printTimeOfOneFace(const std::filesystem::path& folder) {
    const Job job;
    const Files files = someFilesIn(folder, 30);
    std::ignore = facesInFile(files.at(0));
    double milliseconds = 0;
    std::size_t faces = 0;
    for (const std::filesystem::path& file : files) {
        const Image picture = decodedWithin(file, faceSearchBounds());
        const Image blank(picture.size);
        milliseconds += millisecondsOf([&] { faces += findFaces(picture, {}, job).size(); }) -
                        millisecondsOf([&] { std::ignore = findFaces(blank, {}, job); });
    }
    fmt::print("{:.1f}\n", milliseconds / static_cast<double>(faces));
}

} // namespace
} // namespace semblance::bench

int main(int argc, char** argv) try {
    using namespace semblance;
    const std::vector<std::string> arguments(argv, argv + argc);
    keepFreedMemory();
    if (arguments.at(1) == "face") {
        bench::printTimeOfOneFace(arguments.at(2));
        return 0;
    }
    for (const std::string& folder : std::span(arguments).subspan(2)) {
        bench::compareWithRecognition(folder);
    }
    fmt::print("The offer expects {:.0f} ms a photo on all cores\n",
               1e3 * measureFaceSecondsPerPhoto());
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}
