#pragma once

#include "core/base/json.h"
#include "core/catalog/catalog.h"

namespace semblance {

/// `{"id", "path", "width", "height", "bytes", "taken"}`, without what is not known.
[[nodiscard]] Json photoAsJson(const Photo& photo);

/// `[{"folder", "photos", "offline"}]`, the home first.
[[nodiscard]] Json foldersAsJson(const Catalog& catalog);

} // namespace semblance
