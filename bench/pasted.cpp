// bench_pasted OBJECTS LIBRARY SCENES: whether an object that is pasted into a scene at a quarter
// of its width, and framed, finds its class as well as the object's own picture does.

#include "core/collection/collection.h"
#include "core/indexing/indexing.h"
#include "core/lab/evaluate/ground_truth.h"
#include "core/media/decoder_requests.h"
#include "core/media/jpeg.h"
#include "core/platform/files.h"
#include "core/query/examples.h"
#include "core/query/pipeline.h"

#include <fmt/format.h>

namespace {

using namespace semblance;
namespace fs = std::filesystem;

/// Returns where it lies.
Region paste(const Image& object, Image& scene) {
    const auto [width, height] = scene.size;
    const Size size{width / 4,
                    std::min(height / 2, width / 4 * object.size.height / object.size.width)};
    const Image small = resized(object, size);
    for (int y = 0; y < size.height; ++y) {
        std::copy_n(small.at(0, y), small.stride(), scene.at(width / 2, height / 4 + y));
    }
    return {0.5F, 0.25F, 0.25F, static_cast<float>(size.height) / static_cast<float>(height)};
}

void measure(const fs::path& objects, const fs::path& library, const fs::path& scenes) {
    constexpr Index queries = 100;
    constexpr Index depth = 9;
    Job job;
    Collection collection(objects, library);
    indexCollection(collection, {}, job);
    const auto catalogue = collection.catalogue();
    const GroundTruth truth = subFolderTruth(*catalogue);
    std::vector<fs::path> backgrounds;
    std::ranges::copy_if(fs::recursive_directory_iterator(scenes), std::back_inserter(backgrounds),
                         [](const fs::directory_entry& entry) { return entry.is_regular_file(); });
    std::ranges::sort(backgrounds);
    const auto hitsOf = [&](const Example& example, PhotoId own) {
        std::vector<Match> matches = answer({.like = {example}, .verify = false},
                                            collection.state(), job, {.top = depth + 1})
                                         .matches;
        std::erase_if(matches, [&](const Match& match) { return match.photo == own; });
        return std::ranges::count_if(std::span(matches).first(depth), [&](const Match& match) {
            return truth.relevant(own, match.photo);
        });
    };

    const fs::path file = library / "pasted.jpg";
    for (const int width : {0, 400, 1200}) {
        Index hits = 0;
        for (std::size_t i = 0; const PhotoKey& photo : catalogue->keys(queries)) {
            Example example{photo.id};
            if (width > 0) {
                Image scene = resized(
                    loadPhotoApart(backgrounds[4 * i++ % backgrounds.size()], {width, width}),
                    {width, width * 3 / 4});
                const Region region = paste(
                    loadPhotoApart(catalogue->fileOf(*catalogue->find(photo.id)), {width, width}),
                    scene);
                writeFile(file, encodeJpeg(scene, 92));
                example = exampleFromFile(file);
                example.region = region;
            }
            hits += hitsOf(example, photo.id);
        }
        fmt::print("{}: precision@9 {:.3f}\n",
                   width > 0 ? fmt::format("framed in a scene {} pixels wide", width)
                             : "its own picture",
                   static_cast<double>(hits) / (queries * depth));
    }
    fs::remove(file);
}

} // namespace

int main(int argc, char** argv) try {
    if (argc != 4) {
        throw std::invalid_argument("usage: bench_pasted OBJECTS LIBRARY SCENES");
    }
    measure(argv[1], argv[2], argv[3]);
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}
