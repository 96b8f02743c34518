#pragma once

#include "core/indexing/folder_watch.h"
#include "core/indexing/metadata_update.h"
#include "core/indexing/photos_in_view.h"

namespace semblance {

/// What a program that updates one collection again and again keeps in between, so that each update
/// costs only what has changed.
struct LiveIndexing {
    FolderWatch watch;
    /// Starting a decoder takes longer than decoding a photo.
    DecoderPool decoders;
    Sidecars sidecars;
    /// The paths of the files that are neither photos nor sidecars.
    Places others;
    /// The only member that another thread may use meanwhile.
    PhotosInView inView;
    /// Photos that lost their files, and when.
    std::vector<std::pair<Photo, std::chrono::steady_clock::time_point>> latelyMissing;
};

} // namespace semblance
