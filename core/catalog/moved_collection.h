#pragma once

#include "core/catalog/collection.h"

namespace semblance {

/// Gives an empty library in the default place the content of another whose photos have left their
/// folder and are in `listing`. Returns whether it did. The other is deleted only if its folder is
/// this very directory, since a copy of an unplugged drive looks like a move too.
bool inheritLibrary(Collection& collection, const FolderListing& listing, Job& job);

/// Throws Error if the library is another folder's and none of its photos are in `listing`, where
/// an update would empty it.
void checkOwnLibrary(const Collection& collection, const FolderListing& listing, Job& job);

} // namespace semblance
