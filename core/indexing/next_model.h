#pragma once

#include "core/base/error.h"
#include "core/indexing/describing.h"

// The ways to make the model that is to follow the current one. Each stores it in that role, and
// publishes nothing. The caller holds the UpdateLock.
namespace semblance {

/// Training gave a model of no use, and the library has kept the one that it had.
class TrainingFault : public Error {
public:
    using Error::Error;
};

/// Trains on the photos of `catalogue`, and takes the stages before `from` from the current model.
/// Returns the word maps that it has in memory. Throws TrainingFault.
KnownWordMaps trainNextModel(Library& library, const Catalogue& catalogue, const Settings& settings,
                             Stage from, Job& job);

/// Without picture words an embedding bears on the profiles alone, so the current model's words and
/// topics stay.
void changeEmbedding(Library& library, const Settings& settings);

} // namespace semblance
