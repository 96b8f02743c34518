#pragma once

#include "core/store/photo.h"

namespace semblance {

/// What a photo is found again by, once its file is gone or in another library.
struct PhotoTrace {
    PhotoKey key;
    /// Where its file last was. It is absolute, or empty if that is not known.
    std::filesystem::path file;
    std::int64_t bytes = 0;
    std::uint64_t fileHash = 0;
    Size size;
    /// Photo::cameraMilliseconds().
    std::optional<std::int64_t> taken;

    [[nodiscard]] static PhotoTrace of(const Photo& photo, std::filesystem::path file) {
        return {photo.key,      std::move(file),  photo.file.bytes,
                photo.fileHash, photo.facts.size, photo.cameraMilliseconds()};
    }
};

/// A photo with picks that has no file.
struct MissingPhoto : PhotoTrace {
    /// It has been compared with the photos up to this id. Absent if it has only just gone.
    std::optional<PhotoId> compared;
};

} // namespace semblance
