#pragma once

#include "core/store/library.h"

namespace semblance {

/// Copies the catalogue if its last copy is a day old or has other folders, and keeps the copy
/// before that. It also lets go of a migration's old file when its time is up. The caller holds the
/// WriterLock.
void backUpIfDue(Library& library, const Job& job);

} // namespace semblance
