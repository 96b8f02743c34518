#pragma once

#include "core/base/photo_id.h"
#include "core/features/word_map.h"

namespace semblance {

/// What is kept of each photo, under one vocabulary. Safe to call from several threads; throws
/// Error for a photo that is no longer there.
class PhotoSource {
public:
    virtual ~PhotoSource() = default;

    [[nodiscard]] virtual Image workingImage(PhotoId photo) const = 0;
    [[nodiscard]] virtual WordMap wordMap(PhotoId photo) const = 0;
};

} // namespace semblance
