#pragma once

#include "core/collection/collection_state.h"

namespace semblance {

/// What the catalogue holds, bar the models' numbers, as one line of JSON that
/// docs/reference/library.md describes. The Catalogue must be loaded.
[[nodiscard]] std::string catalogueAsJson(const Collection& collection);

} // namespace semblance
