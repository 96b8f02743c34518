#pragma once

#include "core/collection/collection_state.h"

namespace semblance {

/// Whether it is no larger than what messengers and web sites make of a photo.
[[nodiscard]] bool mayBeSmallCopy(const Photo& photo);

/// The largest photo of which a small copy is proved to be only a smaller version, or else null. A
/// crop or any other edit has none, since it may hide something on purpose. It searches by the
/// copy's picture, so unlike findDuplicates() it does not compare the whole collection.
[[nodiscard]] const Photo* findOriginal(const Photo& copy, const CollectionState& collection,
                                        Job& job);

} // namespace semblance
