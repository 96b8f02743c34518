#pragma once

#include "core/collection/collection_state.h"
#include "core/collection/people/people.h"

namespace semblance {

inline constexpr int portraitSide = 192;

/// A face with some room around it, as a square of portraitSide in which it stands upright. One
/// that is small in the working image is cut from the file once, and then kept in the cache.
/// Throws Error if the photo is gone.
[[nodiscard]] Image portraitOf(const FacePlace& face, const CollectionState& collection,
                               const Job& job);

} // namespace semblance
