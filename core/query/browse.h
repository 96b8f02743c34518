#pragma once

#include "core/catalog/catalog.h"

namespace semblance {

enum class PhotoOrder : std::uint8_t { NewestFirst, OldestFirst, ByName };

/// Names go by path, with numbers in their numerical order.
[[nodiscard]] std::vector<PhotoId> photosInOrder(const Catalog& catalog, PhotoOrder order);

} // namespace semblance
