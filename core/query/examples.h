#pragma once

#include "core/catalog/collection.h"
#include "core/query/query.h"

namespace semblance {

/// Throws Error that names the file.
[[nodiscard]] Example exampleFromFile(const std::filesystem::path& file);
/// From a file's content. Throws Error with the cause alone.
[[nodiscard]] Example exampleFromBytes(ByteView file);
[[nodiscard]] Example exampleFromImage(const Image& image);

/// The query with each picture from anywhere that is one of the collection's replaced by that
/// photo: the very file, or else one with the same bytes, or else one with the same pixels.
[[nodiscard]] Query withOwnPhotos(Query query, const CollectionState& collection);

} // namespace semblance
