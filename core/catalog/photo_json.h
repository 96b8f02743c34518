#pragma once

#include "core/base/json.h"
#include "core/catalog/catalog.h"
#include "core/store/picks.h"

namespace semblance {

/// As docs/command-line.md describes it, without what is not known.
[[nodiscard]] Json photoAsJson(const Photo& photo, const Picks& picks);

/// The same for a photo that has no file, with the `path` that it last had.
[[nodiscard]] Json missingAsJson(const MissingPhoto& photo, const Catalog& catalog,
                                 const Picks& picks);
/// As a photo's path would be if the file were there; empty if it is not known.
[[nodiscard]] std::string lastPathOf(const MissingPhoto& photo, const Catalog& catalog);

/// `[{"folder", "photos", "offline"}]`, the home first.
[[nodiscard]] Json foldersAsJson(const Catalog& catalog);

} // namespace semblance
