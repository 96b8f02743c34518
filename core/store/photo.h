#pragma once

#include "core/base/photo_id.h"
#include "core/media/decode.h"
#include "core/media/scan.h"

namespace semblance {

/// What a person points at, with the file that it has now.
struct Photo {
    PhotoKey key;
    /// Its path is as PhotoFolders gives it.
    FileStamp file;
    PhotoFacts facts;
    /// Of the file's bytes.
    std::uint64_t fileHash = 0;

    /// When it was taken, or else when its file was written, in seconds since 1970.
    [[nodiscard]] std::int64_t date() const {
        return facts.taken.value_or(file.modified / 1'000'000'000);
    }
};

/// A file that did not decode. It is tried again when it changes.
struct RejectedFile {
    FileStamp file;
    std::string reason;
};

} // namespace semblance
