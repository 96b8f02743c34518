// RESULTS.bin PHOTO...: writes what recognition finds in the photos, as the program has it built in
// for its sample.

#include "core/indexing/sample_results.h"

#include "core/analysers/table.h"
#include "core/base/matrix.h"
#include "core/base/parallel.h"
#include "core/media/jpeg.h"
#include "core/media/working_image.h"
#include "core/settings/presets.h"

#include <fmt/format.h>

int main(int argc, char** argv) try {
    using namespace semblance;
    if (argc < 3) {
        fmt::print(stderr, "give the file to write, and then the photos\n");
        return 2;
    }
    const std::span photos(argv + 2, argv + argc);
    const Analysers analysers =
        inputsOf(withRecognition({}, Recognition::ObjectsAndText).descriptor);
    std::vector<Bytes> blobs(analysers.size() * photos.size());
    std::vector<SampleResult> results(blobs.size());
    parallelEach(std::ssize(blobs), [&](Index i) {
        const Analyser& analyser = *analysers[i / photos.size()];
        const char* photo = photos[i % photos.size()];
        blobs[i] = analyser.analyse({decodeJpeg(loadWorkingImage(photo).jpeg)}, Job());
        results[i] = {analyser.kind, hashOfFile(photo).value_or(0), blobs[i]};
    });
    writeFile(argv[1], packSampleResults(results));
} catch (const std::exception& error) {
    fmt::print(stderr, "{}\n", error.what());
    return 1;
}
