#pragma once

#include "core/collection/collection_state.h"

namespace semblance {

/// The first time that it meets the library of the sample's folder, it turns recognition on, unless
/// a person has chosen other settings or added photos, which would need the networks. The next
/// update trains the model. It does nothing to any other library.
void setUpIfSample(Collection& collection);

/// In a library that setUpIfSample() has met, gives the Catalogue's sample photos the built-in
/// results that they lack. The caller holds the UpdateLock.
void supplySampleResults(const Collection& collection);

} // namespace semblance
