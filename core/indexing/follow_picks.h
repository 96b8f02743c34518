#pragma once

#include "core/collection/collection_state.h"

namespace semblance {

/// Passes the picks of each photo that has lost its file to a photo that shows the same, and gives
/// them back to one whose file has returned. Photos with ids above `newestBefore` have come in this
/// update. It has to run before the cache lets go of the pictures of the photos that went.
void followPicks(Collection& collection, PhotoId newestBefore, Job& job);

} // namespace semblance
