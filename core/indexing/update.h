#pragma once

#include "core/indexing/indexing.h"
#include "core/indexing/plan.h"

namespace semblance {

/// Reads the files, plans, and takes the steps, again for as long as files come or go meanwhile.
/// It adds what it has done to `report`. The caller holds the UpdateLock.
void reachGoal(Collection& collection, const Goal& goal, const IndexOptions& options,
               IndexReport& report, Job& job);

} // namespace semblance
