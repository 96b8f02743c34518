#pragma once

#include "core/base/photo_id.h"
#include "core/media/scan.h"
#include "core/media/working_image.h"
#include "core/store/database.h"

namespace semblance {

struct Photo {
    PhotoKey key;
    FileStamp file;
    PhotoFacts facts;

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

/// Changes to the photos that are stored together.
struct PhotoChanges {
    struct Added {
        /// Its id is not yet known.
        Photo photo;
        Bytes jpeg;
    };

    std::vector<PhotoId> removed;
    /// Known photos whose files have another path or time now.
    std::vector<Photo> moved;
    std::vector<Added> added;
    std::vector<RejectedFile> rejected;
};

/// A library's photos, their working images, and the files that were skipped.
class PhotoStore {
public:
    explicit PhotoStore(Database& database) : database_(&database) {}

    /// In order of id.
    [[nodiscard]] std::vector<Photo> all() const;
    [[nodiscard]] std::int64_t count() const;
    /// Throws Error if the photo is gone.
    [[nodiscard]] Image workingImage(PhotoId photo) const;
    /// Returns the added photos with their ids.
    std::vector<Photo> apply(const PhotoChanges& changes);

    [[nodiscard]] std::vector<RejectedFile> rejected() const;
    void setRejected(std::span<const RejectedFile> files);

    /// The photo folder and the drives mounted in it, as the last scan found them.
    [[nodiscard]] Folders drives() const;
    void setDrives(const Folders& drives);

private:
    Database* database_;
};

} // namespace semblance
