// bench_text_first FOLDER LIBRARY: the processor time from a cold start until the newest 200 photos
// can be searched by text, beside what SigLIP alone needs for as many.

#include "core/collection/collection.h"
#include "core/collection/stored_photos.h"
#include "core/indexing/indexing.h"
#include "core/indexing/live_indexing.h"
#include "core/media/scan.h"
#include "core/platform/memory.h"
#include "core/query/pipeline.h"
#include "core/search/embedding_index.h"

#include <ctime>
#include <fmt/format.h>

namespace semblance::bench {
namespace {

constexpr Index newestPhotos = 200;

/// It decodes in this process, so that this is all the time there is.
double processorSeconds() {
    return static_cast<double>(std::clock()) / CLOCKS_PER_SEC;
}

bool coversTheNewest(const CollectionState& state) {
    if (!state.embeddings || state.embeddings->size() < newestPhotos) {
        return false;
    }
    std::vector<Photo> photos = state.catalogue->photos;
    std::ranges::sort(photos, std::greater(), &Photo::date);
    return std::ranges::all_of(std::span(photos).first(newestPhotos), [&](const Photo& photo) {
        return state.embeddings->vectorOf(photo.key.id).has_value();
    });
}

void measureColdStart(const std::filesystem::path& folder, const std::filesystem::path& library) {
    Job job;
    // The crops were all written within seconds, which would leave it open which are the newest.
    auto written = std::filesystem::file_time_type::clock::now();
    for (const FileStamp& file : scanFolder(folder, job).files) {
        last_write_time(folder / file.path, written -= std::chrono::minutes(1));
    }
    std::optional<Collection> collection;
    collection.emplace(folder, library, job, [&] {
        if (coversTheNewest(collection->state())) {
            job.stop();
        }
    });
    LiveIndexing live;
    try {
        askForRecognition(*collection, Recognition::ObjectsAndText, std::nullopt, job);
        indexCollection(*collection, {.pursuesGoal = true, .live = &live}, job);
    } catch (const Cancelled&) {
        Job asking;
        const Results results = answer({.text = "a dog"}, collection->state(), asking);
        const double seconds = processorSeconds();
        const Image image =
            workingImageOf(*collection->library(), collection->catalogue()->keys(1)[0].picture);
        for (int pass = 0; pass < 10; ++pass) {
            std::ignore = siglipAnalyser.analyse({image}, asking);
        }
        const double floor = (processorSeconds() - seconds) / 10 * newestPhotos;
        fmt::print("{} of {} photos are found by text after {:.0f} s of processor time; SigLIP "
                   "alone takes {:.0f} s for {}, so that is {:.2f} times as long\n",
                   results.matches.size(), collection->catalogue()->photos.size(), seconds, floor,
                   newestPhotos, seconds / floor);
    }
}

} // namespace
} // namespace semblance::bench

int main(int argc, char** argv) try {
    const std::vector<std::string> arguments(argv, argv + argc);
    semblance::keepFreedMemory();
    semblance::bench::measureColdStart(arguments.at(1), arguments.at(2));
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}
