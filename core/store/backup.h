#pragma once

#include "core/store/library.h"

// A backup is itself a catalogue, with seals of its own. Each function throws DamagedLibrary rather
// than put damage in the place of a sound backup.
namespace semblance {

/// Copies all that a person has made, with the rows of the photos that it refers to, unless the
/// last such copy is still right. Its cost does not grow with the number of other photos.
void backUpEdits(Library& library);

/// The lastChange() of the catalogue that this copy was made of; 0 if it cannot be read.
[[nodiscard]] std::int64_t lastChangeBackedUp(const std::filesystem::path& library);

/// Backs up the edits. It also copies the whole catalogue if the last such copy is a day old or has
/// other models, and keeps the copy before that. It lets go of the catalogues that were migrated
/// or replaced when their time is up. The caller holds the UpdateLock.
void backUpIfDue(Library& library, const Job& job);

/// For when faces have been deleted from the catalogue: makes its backups anew, and deletes the
/// retired catalogues that may have any.
void renewBackupsWithoutFaces(Library& library, const Job& job);

} // namespace semblance
