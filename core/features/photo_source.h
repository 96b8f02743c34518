#pragma once

#include "core/base/error.h"
#include "core/base/photo_id.h"
#include "core/features/descriptor.h"
#include "core/features/word_map.h"

#include <optional>

namespace semblance {

/// What is kept of each photo, under one vocabulary. Safe to call from several
/// threads; throws PhotoGone for a photo that is no longer there.
class PhotoSource {
public:
    virtual ~PhotoSource() = default;

    [[nodiscard]] virtual Image workingImage(PhotoId photo) const = 0;
    /// The key's own picture, which for a video may be any of its keyframes.
    [[nodiscard]] virtual Image pictureAt(PhotoKey key) const { return workingImage(key.id); }
    /// With what the analysers made of it.
    [[nodiscard]] virtual Subject subject(PhotoId photo) const = 0;
    /// Absent for a photo that has not been encoded.
    [[nodiscard]] virtual std::optional<WordMap> findWordMap(PhotoId photo) const = 0;

    /// For a photo that has.
    [[nodiscard]] WordMap wordMap(PhotoId photo) const {
        std::optional<WordMap> map = findWordMap(photo);
        if (!map) {
            throw PhotoGone();
        }
        return std::move(*map);
    }
};

} // namespace semblance
