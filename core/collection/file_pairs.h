#pragma once

#include "core/search/match.h"
#include "core/store/photo.h"

#include <functional>
#include <unordered_map>

namespace semblance {

/// The files that a camera wrote together with a JPEG or HEIF: its RAW, and the video of a Live
/// Photo. Each counts as one photo with the developed file, which is the one that is shown.
class FilePairs {
public:
    using ShapeTest = std::function<std::optional<bool>(const Photo&, const Photo&)>;

    FilePairs() = default;
    /// `haveSameShapes` decides in place of the clocks, where either file has no date. Two files
    /// that it has no answer for are no pair yet.
    FilePairs(std::span<const Photo> photos, const ShapeTest& haveSameShapes);

    /// The pictures of those, the developed one first.
    [[nodiscard]] const auto& unjudged() const { return unjudged_; }

    /// How many photos are not shown.
    [[nodiscard]] std::ptrdiff_t size() const { return std::ssize(developedOf_); }

    [[nodiscard]] std::ptrdiff_t liveVideoCount() const { return std::ssize(liveVideoOf_); }

    /// The photo itself, unless it is the RAW or the video of a pair.
    [[nodiscard]] PhotoId shownFor(PhotoId photo) const;
    [[nodiscard]] bool isShown(PhotoId photo) const { return shownFor(photo) == photo; }
    [[nodiscard]] std::optional<PhotoId> rawOf(PhotoId developed) const;
    [[nodiscard]] std::optional<PhotoId> liveVideoOf(PhotoId developed) const;
    [[nodiscard]] bool isLiveVideo(const Photo& photo) const {
        return photo.isVideo() && !isShown(photo.key.id);
    }
    /// With each pair once, at the better of its two places.
    [[nodiscard]] std::vector<Match> folded(std::vector<Match> matches) const;

private:
    void pairRaws(std::span<const Photo> photos, const ShapeTest& haveSameShapes);
    void pairLiveVideos(std::span<const Photo> photos, const ShapeTest& haveSameShapes);
    [[nodiscard]] bool lookAlike(const Photo& developed, const Photo& other,
                                 const ShapeTest& haveSameShapes);

    std::unordered_map<PhotoId, PhotoId> developedOf_;
    std::unordered_map<PhotoId, PhotoId> rawOf_;
    std::unordered_map<PhotoId, PhotoId> liveVideoOf_;
    std::vector<std::pair<PictureHash, PictureHash>> unjudged_;
};

/// By its extension.
[[nodiscard]] bool isRawFile(const Photo& photo);

} // namespace semblance
