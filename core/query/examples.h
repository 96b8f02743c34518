#pragma once

#include "core/collection/collection_state.h"
#include "core/query/query.h"

namespace semblance {

/// Throws Error that names the file.
[[nodiscard]] Example exampleFromFile(const std::filesystem::path& file);
/// From a file's content. Throws Error with the cause alone.
[[nodiscard]] Example exampleFromBytes(ByteView file);
[[nodiscard]] Example exampleFromImage(const Image& image);

/// Throws Error that names the file, also if nothing is painted.
[[nodiscard]] std::shared_ptr<const Image> sketchFromFile(const std::filesystem::path& file);

inline constexpr std::size_t mostExamples = 32;

/// Those of the photos that are in the catalogue, or mostExamples spread evenly over them.
[[nodiscard]] std::vector<Example> examplesAmong(std::span<const PhotoId> photos,
                                                 const Catalogue& catalogue);

/// As ranking sees it, with its region and its changes. A region gets a working image of its own.
[[nodiscard]] SeenPicture seeExample(const Snapshot& snapshot, const Example& example);

/// The query with each region cut from its file, where a network is to look at it. In the working
/// image, a small part is only a blur. The collection must have a snapshot.
[[nodiscard]] Query withSharpParts(Query query, const CollectionState& collection);

/// The query with each picture from anywhere that is one of the collection's replaced by that
/// photo: the very file, or else one with the same bytes, or else one with the same pixels.
[[nodiscard]] Query withOwnPhotos(Query query, const CollectionState& collection);

} // namespace semblance
