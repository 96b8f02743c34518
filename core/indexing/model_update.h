#pragma once

#include "core/base/error.h"
#include "core/indexing/recognition.h"

namespace semblance {

/// Training gave a model of no use, and the library has kept the one that it had.
class TrainingFault : public Error {
public:
    using Error::Error;
};

/// Encodes the photos that the collection's model lacks, and then gives it another if the settings
/// differ or it has outgrown that one. Returns whether it did. `live` is as for recognisePhotos().
/// The caller holds the UpdateLock.
bool updateModel(Collection& collection, const Settings& settings, LiveIndexing* live, Job& job);

/// Whether that would do nothing. It loads no vectors.
[[nodiscard]] bool isUpToDate(const Collection& collection, const Settings& settings);

} // namespace semblance
