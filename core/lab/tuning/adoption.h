#pragma once

#include "core/collection/collection_state.h"
#include "core/lab/tuning/run.h"

// Changing the collection's model for another that is stored. Search goes on with the old one until
// every photo has been encoded with the new.
namespace semblance {

/// Throws Error for a run with a fault.
void applyRun(Collection& collection, const Run& run, Job& job);

/// Adopting the holder of Role::Previous undoes the last change of model. Throws Error if the model
/// is no longer stored.
void adoptModel(Collection& collection, ModelId model, Job& job);

} // namespace semblance
