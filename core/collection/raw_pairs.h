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
    using ShapeTest = std::function<std::optional<bool>(const Photo&, const Photo&)>;

    RawPairs() = default;
    /// `haveSameShapes` decides in place of the clocks, where either file has no date. Two files
    /// that it has no answer for are no pair yet.
    RawPairs(std::span<const Photo> photos, const ShapeTest& haveSameShapes);

    /// The pictures of those, the developed one first.
    [[nodiscard]] const auto& unjudged() const { return unjudged_; }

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
    std::vector<std::pair<PictureHash, PictureHash>> unjudged_;
};

/// By its extension.
[[nodiscard]] bool isRawFile(const Photo& photo);

} // namespace semblance
