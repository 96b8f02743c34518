#pragma once

#include "core/base/json.h"
#include "core/collection/catalogue.h"
#include "core/store/picks.h"

namespace semblance {

/// As docs/reference/command-line.md describes it, without what is not known.
[[nodiscard]] Json photoAsJson(const Photo& photo, const Picks& picks);

/// The same for a photo that has no file, with the `path` that it last had.
[[nodiscard]] Json missingAsJson(const MissingPhoto& photo, const Catalogue& catalogue,
                                 const Picks& picks);
/// As a photo's path would be if the file were there; empty if it is not known.
[[nodiscard]] std::string lastPathOf(const MissingPhoto& photo, const Catalogue& catalogue);

/// `[{"folder", "photos", "offline"}]`, the home first.
[[nodiscard]] Json foldersAsJson(const Catalogue& catalogue);

} // namespace semblance
