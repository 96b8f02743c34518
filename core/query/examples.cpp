#include "core/query/examples.h"

#include "core/analysers/subject.h"
#include "core/base/recent_results.h"
#include "core/base/translate.h"
#include "core/explain/redrawing.h"
#include "core/features/options.h"
#include "core/features/zones.h"
#include "core/media/decoder_requests.h"
#include "core/media/jpeg.h"
#include "core/media/working_image.h"
#include "core/search/sketch.h"

#include <fmt/format.h>

namespace semblance {
namespace {

Example exampleOf(const WorkingImage& working, std::uint64_t fileHash,
                  const std::filesystem::path& path = {}) {
    return {.picture = std::make_shared<const Image>(decodeJpeg(working.jpeg)),
            .source = SourceFile{.path = path,
                                 .fileHash = fileHash,
                                 .picture = hashOf(working.jpeg),
                                 .size = working.facts.size}};
}

std::optional<PhotoId> ownPhoto(const SourceFile& source, const CollectionState& collection) {
    const Catalogue& catalogue = *collection.catalogue;
    std::optional<PhotoId> best;
    std::pair<bool, bool> bestClaim;
    for (const Photo& photo : catalogue.photos) {
        const bool sameBytes = photo.fileHash == source.fileHash;
        if ((sameBytes || photo.key.picture == source.picture) &&
            collection.snapshot->keyOf(photo.key.id) == photo.key) {
            std::error_code unknown;
            const std::pair claim(
                sameBytes, sameBytes && equivalent(source.path, catalogue.fileOf(photo), unknown));
            if (!best || claim > bestClaim) {
                best = photo.key.id;
                bestClaim = claim;
            }
        }
    }
    return best;
}

/// Null if the file cannot be read, as when its drive is away. The working image then has to do.
std::shared_ptr<const Image> partOfFile(const SourceFile& file, Region region) {
    constexpr float partSide = 384;
    constexpr float longestSide = 4096;
    // A part is looked at again with every move of a slider.
    static RecentResults<std::pair<SourceFile, Region>, std::shared_ptr<const Image>> recent;
    try {
        return recent.recall({file, region}, [&] {
            const auto side = static_cast<int>(
                std::min(longestSide, partSide / std::min(region.width, region.height)));
            const Image whole = loadPhotoApart(file.path, {side, side});
            const Image part = cropped(whole, cellsIn(region, whole.size));
            return std::make_shared<const Image>(resized(part, workingSize(part.size)));
        });
    } catch (const Error&) {
        return nullptr;
    }
}

bool runsNetwork(const Vocabulary& vocabulary) {
    return vocabulary.descriptorOptions().usesNetwork() || vocabulary.descriptorOptions().embeds();
}

} // namespace

Example exampleFromFile(const std::filesystem::path& file) {
    try {
        const ReadPhoto read = readPictureApart(file);
        return exampleOf(read.working, read.fileHash, file);
    } catch (const Error& error) {
        throw Error(fmt::format("{}: {}", file.string(), error.what()));
    }
}

Example exampleFromBytes(ByteView file) {
    const ReadPhoto read = readPictureApart(file);
    return exampleOf(read.working, read.fileHash);
}

Example exampleFromImage(const Image& image) {
    return exampleOf(makeWorkingImage(image), 0);
}

std::shared_ptr<const Image> sketchFromFile(const std::filesystem::path& file) {
    auto sketch = std::make_shared<const Image>(loadPhotoApart(file, {1024, 1024}));
    if (Sketch(*sketch).isBlank()) {
        throw Error(
            translate("{}: nothing is painted; pure white counts as bare paper", file.string()));
    }
    return sketch;
}

std::vector<Example> examplesAmong(std::span<const PhotoId> photos, const Catalogue& catalogue) {
    std::vector<PhotoId> present;
    std::ranges::copy_if(photos, std::back_inserter(present),
                         [&](PhotoId photo) { return catalogue.find(photo) != nullptr; });
    std::vector<Example> examples(std::min(present.size(), mostExamples));
    for (std::size_t i = 0; i < examples.size(); ++i) {
        examples[i].picture = present[i * present.size() / examples.size()];
    }
    return examples;
}

SeenPicture seeExample(const Snapshot& snapshot, const Example& example) {
    SeenPicture seen = snapshot.see(example.picture);
    if (example.region) {
        const Image part = cropped(seen.image, cellsIn(*example.region, seen.image.size));
        seen.image = example.sharpPart ? *example.sharpPart : resized(part, workingSize(part.size));
        // A network's words tell of their surroundings too, so it has to look at the part alone.
        const Vocabulary& vocabulary = snapshot.vocabulary();
        seen.words =
            runsNetwork(vocabulary)
                ? vocabulary.wordsOfPart(subjectOf(seen.image, vocabulary.descriptorOptions()))
                : thingIn(seen.words, cellsIn(*example.region, seen.words.grid),
                          vocabulary.wordCount());
        seen.signature = snapshot.signaturesOf({&seen.words, 1}).front();
    }
    if (!example.changes.empty() && snapshot.vectors.size() > 0) {
        seen.signature = redrawn(std::move(seen.signature), example.changes, snapshot.vectors,
                                 snapshot.topics());
    }
    return seen;
}

Query withSharpParts(Query query, const CollectionState& collection) {
    const Catalogue& catalogue = *collection.catalogue;
    for (auto* examples : {&query.like, &query.unlike}) {
        for (Example& example : *examples) {
            const PhotoId* id = std::get_if<PhotoId>(&example.picture);
            const Photo* own = id != nullptr ? catalogue.find(*id) : nullptr;
            const SourceFile file = own != nullptr
                                        ? SourceFile{catalogue.fileOf(*own), own->fileHash}
                                        : example.source.value_or(SourceFile());
            if (std::error_code unknown; example.region &&
                                         runsNetwork(collection.snapshot->vocabulary()) &&
                                         is_regular_file(file.path, unknown)) {
                example.sharpPart = partOfFile(file, *example.region);
            }
        }
    }
    return query;
}

Query withOwnPhotos(Query query, const CollectionState& collection) {
    for (auto* examples : {&query.like, &query.unlike}) {
        for (Example& example : *examples) {
            if (const auto photo =
                    example.source ? ownPhoto(*example.source, collection) : std::nullopt) {
                example = {.picture = *photo,
                           .region = example.region,
                           .changes = example.changes,
                           .sharpPart = example.sharpPart};
            }
        }
    }
    return query;
}

} // namespace semblance
