#pragma once

#include "core/geometry/verification.h"

namespace semblance {

/// Two pictures that show much the same.
struct NearDuplicate {
    /// False if they are plainly separate shots.
    bool mayBeCopy = false;
    /// Of the first on the second.
    Framing framing = Framing::Identity();

    [[nodiscard]] NearDuplicate reversed() const;
    [[nodiscard]] Bytes toBlob() const;
    /// Throws DamagedLibrary.
    [[nodiscard]] static NearDuplicate fromBlob(ByteView blob);
};

/// A working image with its findBlobs().
[[nodiscard]] LocalFeatures withBlobs(const Image& image);

/// By their working images and their findBlobs(). Absent if they do not.
[[nodiscard]] std::optional<NearDuplicate> matchNearDuplicate(const LocalFeatures& first,
                                                              const LocalFeatures& second);

} // namespace semblance
