#pragma once

#include "core/catalog/collection.h"
#include "core/lab/tuning/run.h"

// Changing the collection's model for another that is stored. Search goes on with the old one until
// every photo has been encoded with the new.
namespace semblance {

/// Throws Error for a run with a fault.
void applyRun(Collection& collection, const Run& run, Job& job);

/// Brings back the model before the current one; doing so twice changes nothing. Throws Error if
/// there was none.
void undoModelChange(Collection& collection, Job& job);

} // namespace semblance
