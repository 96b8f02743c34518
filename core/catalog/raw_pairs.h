#pragma once

#include "core/search/match.h"
#include "core/store/photo.h"

#include <unordered_map>

namespace semblance {

/// The RAW files that a camera wrote together with a JPEG or HEIF: same folder, same name but for
/// the extension, and no clocks that disagree. Each pair counts as one photo, the developed one.
class RawPairs {
public:
    RawPairs() = default;
    explicit RawPairs(std::span<const Photo> photos);

    /// How many photos are not shown.
    [[nodiscard]] std::ptrdiff_t size() const { return std::ssize(developedOf_); }

    /// The photo itself, unless it is the RAW of a pair.
    [[nodiscard]] PhotoId shownFor(PhotoId photo) const;
    [[nodiscard]] std::optional<PhotoId> rawOf(PhotoId developed) const;
    /// With each pair once, at the better of its two places.
    [[nodiscard]] std::vector<Match> folded(std::vector<Match> matches) const;

private:
    std::unordered_map<PhotoId, PhotoId> developedOf_;
    std::unordered_map<PhotoId, PhotoId> rawOf_;
};

} // namespace semblance
