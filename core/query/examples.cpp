#include "core/query/examples.h"

#include "core/media/jpeg.h"
#include "core/media/working_image.h"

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
    const Catalog& catalog = *collection.catalog;
    std::optional<PhotoId> best;
    std::pair<bool, bool> bestClaim;
    for (const Photo& photo : catalog.photos) {
        const bool sameBytes = photo.fileHash == source.fileHash;
        if ((sameBytes || photo.key.picture == source.picture) &&
            collection.snapshot->keyOf(photo.key.id) == photo.key) {
            std::error_code unknown;
            const std::pair claim(
                sameBytes, sameBytes && equivalent(source.path, catalog.fileOf(photo), unknown));
            if (!best || claim > bestClaim) {
                best = photo.key.id;
                bestClaim = claim;
            }
        }
    }
    return best;
}

} // namespace

Example exampleFromFile(const std::filesystem::path& file) {
    try {
        const Bytes bytes = readFile(file, maxPhotoBytes);
        return exampleOf(makeWorkingImage(bytes), hashOf(bytes), file);
    } catch (const Error& error) {
        throw Error(fmt::format("{}: {}", file.string(), error.what()));
    }
}

Example exampleFromBytes(ByteView file) {
    return exampleOf(makeWorkingImage(file), hashOf(file));
}

Example exampleFromImage(const Image& image) {
    return exampleOf(makeWorkingImage(image), 0);
}

Query withOwnPhotos(Query query, const CollectionState& collection) {
    for (auto* examples : {&query.like, &query.unlike}) {
        for (Example& example : *examples) {
            if (const auto photo =
                    example.source ? ownPhoto(*example.source, collection) : std::nullopt) {
                example = {*photo, example.region};
            }
        }
    }
    return query;
}

} // namespace semblance
