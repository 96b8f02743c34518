#pragma once

#include "core/base/job.h"

namespace semblance {

class Collection;

/// Whether updates of the library look for faces. Off keeps all that is known, for another time.
/// It downloads nothing: facesNetwork() has the weights. Other work may be under way.
void turnFaces(Collection& collection, bool on);

/// Turns faces off and deletes every trace of them: vectors, groups, portraits and notes, from the
/// library and its backups. Names in the photos' own files stay. It cannot be undone.
void forgetFaces(Collection& collection, Job& job);

/// Deletes what the cache has of faces, unless they are on or were turned off and kept. A pass that
/// was under way, or a picture from another library, may have brought some.
void dropUnwantedFaces(const Collection& collection);

} // namespace semblance
