#pragma once

#include "core/store/database.h"
#include "core/store/photo_trace.h"

namespace semblance {

/// The catalogue's photos that have picks, but neither a file nor an heir. Of any other photo that
/// has left, only its id, its size and two hashes are kept.
class MissingStore {
public:
    explicit MissingStore(Database& catalogue) : catalogue_(&catalogue) {}

    /// In order of id.
    [[nodiscard]] static std::vector<MissingPhoto> all(Sql& sql);
    /// Keeps the trace of a photo that has just lost its file, if it has picks.
    static void noteLoss(Sql& sql, const PhotoTrace& photo);
    /// For a photo that is about to get a file with this picture. It is missing no longer, and if
    /// that picture is new for it, those that are have to be compared with it again.
    static void noteArrival(Sql& sql, PhotoKey photo);

    /// Makes a photo of another library one that has left this one, unless there is such a one
    /// already. Returns its id here. `image` may be empty.
    PhotoId add(const PhotoTrace& photo, ByteView image);

    /// Its working image, if that was still there when it went.
    [[nodiscard]] std::optional<Bytes> image(PhotoId photo) const;
    /// Gives each photo that lacks its image what `imageOf` has for its picture.
    void keepImages(const std::function<std::optional<Bytes>(PictureHash)>& imageOf);
    void setCompared(PhotoId upTo);
    /// Deletes the traces of the photos that have lost their picks, or have got an heir.
    void tidy();

private:
    Database* catalogue_;
};

} // namespace semblance
