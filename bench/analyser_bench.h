#pragma once

#include "core/analysers/table.h"
#include "core/base/matrix.h"
#include "core/base/parallel.h"
#include "core/media/decode.h"
#include "core/media/jpeg.h"
#include "core/media/scan.h"
#include "core/media/working_image.h"
#include "core/nn/byte_kernels.h"

#include <ctime>
#include <hwy/targets.h>

// What the benchmarks of the networks, of faces and of writing share.
namespace semblance::bench {

using Files = std::vector<std::filesystem::path>;

/// "avx2" takes the path of a processor without AVX-512 and VNNI, and "best" this one's own.
inline void useInstructions(std::string_view which) {
    if (which == "avx2") {
        hwy::DisableTargets(HWY_AVX2 - 1);
        allowVnni(false);
    }
}

/// Of the whole process, so that any help from another core would count.
inline double millisecondsOf(const std::function<void()>& work) {
    const std::clock_t start = std::clock();
    parallelEach(1, [&](Index) { work(); });
    return 1e3 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
}

/// Evenly spread.
inline Files someFilesIn(const std::filesystem::path& folder, std::size_t most) {
    Job job;
    const std::vector<FileStamp> all = scanFolder(folder, job).files;
    Files files(std::min(most, all.size()));
    for (std::size_t i = 0; i < files.size(); ++i) {
        files[i] = folder / all[i * all.size() / files.size()].path;
    }
    return files;
}

/// What a decoder process does for the analyser, but in this one, where its time can be counted.
inline Image decodedWithin(const std::filesystem::path& file, Size bounds) {
    return decodePhoto(readFile(file, maxPhotoBytes),
                       [&](Size size) { return shrunkToFit(size, bounds); })
        .image;
}

inline Image workingImageOf(const std::filesystem::path& file) {
    return decodeJpeg(loadWorkingImage(file).jpeg);
}

/// Of both networks, as indexing runs them, without loading them.
inline double millisecondsOfRecognition(const Image& workingImage) {
    const Job job;
    siglipAnalyser.load(job);
    dinov2Analyser.load(job);
    const AnalyserInput input{workingImage};
    return millisecondsOf([&] {
        std::ignore = siglipAnalyser.analyse(input, job);
        std::ignore = dinov2Analyser.analyse(input, job);
    });
}

} // namespace semblance::bench
