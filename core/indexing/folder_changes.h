#pragma once

#include "core/collection/collection_state.h"
#include "core/indexing/folder_watch.h"

namespace semblance {

struct LiveIndexing;

/// How the photo folders differ from the catalogue.
struct FolderChanges {
    /// Without its files.
    FolderListing listing;
    /// Files that are new, changed or moved here, or whose pictures the cache lacks. In order of
    /// path.
    std::vector<FileStamp> unknown;
    /// The photos of files that are gone, changed or moved away, or whose pictures the cache lacks.
    std::vector<Photo> missing;
    /// The paths of skipped files that are gone.
    std::vector<std::string> unrejected;
    /// What stays skipped, or cannot be looked at.
    std::vector<SkippedFile> skipped;
    OtherFiles others;
    std::set<FolderId> offline;
    /// The offline folders, and the drives inside the others that are away.
    Places away;
};

/// Scans the folders, or with a watch only the places where they may have changed. With
/// `retrySkipped`, files that did not decode count as unknown though they have not changed.
[[nodiscard]] FolderChanges findChanges(const Collection& collection, bool retrySkipped,
                                        FolderWatch* watch, Job& job);

/// Some editors move a file aside, and take their time to write the new one. So photos that have
/// just lost their files count as missing once more if their paths are taken again.
void recallLatelyMissing(FolderChanges& changes, const Catalogue& catalogue, LiveIndexing& live);

/// Brings `paths` in line with a scan, which may have seen only some of them.
[[nodiscard]] OtherFiles countOthers(Places& paths, const FolderListing& listing);

} // namespace semblance
