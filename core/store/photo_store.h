#pragma once

#include "core/store/database.h"
#include "core/store/photo.h"
#include "core/store/photo_folders.h"

namespace semblance {

/// Changes to the photos that are stored together.
struct PhotoChanges {
    /// Photos with the files that they have now. One without an id is new to the folders.
    std::vector<Photo> found;
    /// They have no file any more. Their ids are kept for the day that one is back.
    std::vector<PhotoId> departed;
    std::vector<RejectedFile> rejected;
    /// The paths of rejected files that are gone.
    std::vector<std::string> unrejected;

    [[nodiscard]] bool empty() const {
        return found.empty() && departed.empty() && rejected.empty() && unrejected.empty();
    }
};

/// The catalogue's photos, and the files that were skipped, in some folders.
class PhotoStore {
public:
    PhotoStore(Database& catalogue, PhotoFolders folders)
        : catalogue_(&catalogue), folders_(std::move(folders)) {}

    [[nodiscard]] Revision revision() const;
    static void newRevision(Sql& sql);

    /// In order of id. Throws DamagedLibrary unless every row is as it was written.
    [[nodiscard]] std::vector<Photo> all() const;
    /// Throws PhotoGone.
    [[nodiscard]] static PictureHash pictureOf(const Database& catalogue, PhotoId photo);

    /// Fills in the ids of the new photos. One that had departed gets its own again.
    void apply(PhotoChanges& changes);

    /// Takes a photo's file from it, with all that its file said of it.
    static void depart(Sql& sql, PhotoId photo);

    void setMetadata(std::span<const Photo> photos);

    [[nodiscard]] std::vector<RejectedFile> rejected() const;

    /// The folders and the drives mounted in them, as the last scan found them.
    [[nodiscard]] Directories drives() const;
    void setDrives(const Directories& drives);
    /// Whether it was made after they were noted. If so it is none of them, whatever its numbers.
    [[nodiscard]] static bool isNewerThanDrives(const Database& catalogue,
                                                const std::filesystem::path& directory);
    [[nodiscard]] bool isNewerThanDrives(const std::filesystem::path& directory) const {
        return isNewerThanDrives(*catalogue_, directory);
    }

private:
    void put(Sql& sql, Photo& photo) const;

    Database* catalogue_;
    PhotoFolders folders_;
};

} // namespace semblance
