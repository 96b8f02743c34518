#pragma once

#include "core/catalog/catalog.h"
#include "core/search/match.h"

#include <unordered_map>

namespace semblance {

/// The RAW files that a camera wrote together with a JPEG or HEIF: same folder, same name but for
/// the extension, and no clocks that disagree. Each pair counts as one photo, the developed one.
class RawPairs {
public:
    explicit RawPairs(const Catalog& catalog);

    /// The photo itself, unless it is the RAW of a pair.
    [[nodiscard]] PhotoId shownFor(PhotoId photo) const;
    [[nodiscard]] std::optional<PhotoId> rawOf(PhotoId developed) const;
    /// With each pair once, at the better of its two places.
    [[nodiscard]] std::vector<Match> folded(std::span<const Match> matches) const;

private:
    std::unordered_map<PhotoId, PhotoId> developedOf_;
    std::unordered_map<PhotoId, PhotoId> rawOf_;
};

} // namespace semblance
