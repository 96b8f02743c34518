#pragma once

#include "core/search/match.h"
#include "core/store/photo.h"

#include <functional>
#include <unordered_map>

namespace semblance {

/// The RAW files that a camera wrote together with a JPEG or HEIF: one name, in one folder or in
/// its RAW sub-folder, and clocks that agree. Each pair counts as one photo, the developed one.
class RawPairs {
public:
    RawPairs() = default;
    /// `haveSameShapes` decides in place of the clocks, where either file has no date.
    RawPairs(std::span<const Photo> photos,
             const std::function<bool(const Photo&, const Photo&)>& haveSameShapes);

    /// How many photos are not shown.
    [[nodiscard]] std::ptrdiff_t size() const { return std::ssize(developedOf_); }

    /// The photo itself, unless it is the RAW of a pair.
    [[nodiscard]] PhotoId shownFor(PhotoId photo) const;
    [[nodiscard]] bool isShown(PhotoId photo) const { return shownFor(photo) == photo; }
    [[nodiscard]] std::optional<PhotoId> rawOf(PhotoId developed) const;
    /// With each pair once, at the better of its two places.
    [[nodiscard]] std::vector<Match> folded(std::vector<Match> matches) const;

private:
    std::unordered_map<PhotoId, PhotoId> developedOf_;
    std::unordered_map<PhotoId, PhotoId> rawOf_;
};

/// By its extension.
[[nodiscard]] bool isRawFile(const Photo& photo);

} // namespace semblance
