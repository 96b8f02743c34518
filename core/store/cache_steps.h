#pragma once

#include "core/base/job.h"
#include "core/store/sql.h"

// What the cache's steps do to its rows. Like their statements, it never changes once it has
// landed, so it spells out each blob's form and uses no type that may change. A damaged row is
// dropped.
namespace semblance {

void convertCacheRowsToFormat4(Sql& sql, Job& job);

} // namespace semblance
