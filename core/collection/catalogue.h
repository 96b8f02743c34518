#pragma once

#include "core/base/matrix.h"
#include "core/collection/file_pairs.h"
#include "core/collection/name_index.h"
#include "core/collection/term_index.h"
#include "core/store/photo.h"
#include "core/store/photo_folders.h"

#include "core/media/picture_file.h"
#include <set>

namespace semblance {

class People;

/// For a catalogue that has not been published.
[[nodiscard]] std::shared_ptr<const People> noPeople();

/// A collection's files at one moment. Names live here and never in a Snapshot, so that ranking
/// cannot see them.
struct Catalogue {
    /// In order of id.
    std::vector<Photo> photos;
    /// In order of path.
    std::vector<SkippedFile> skipped;
    /// As this program last found them; they are not stored.
    OtherFiles others;
    PhotoFolders folders;
    /// The folders whose drive is away. Their photos are those that they last had.
    std::set<FolderId> offline;
    /// Pictures of these photos that the cache lacks until their files are decoded again, in rising
    /// order.
    std::vector<PictureHash> uncached;
    Revision revision = 0;
    // Collection::publish() makes these anew.
    FilePairs pairs;
    std::shared_ptr<const NameIndex> names = std::make_shared<NameIndex>();
    std::shared_ptr<const TermIndex> termIndex = std::make_shared<TermIndex>();
    std::shared_ptr<const People> people = noPeople();

    /// The first call reads every photo, so it is not for the window's thread.
    [[nodiscard]] const Terms& terms() const { return termIndex->of(*this); }

    /// Null if there is no such photo.
    [[nodiscard]] const Photo* find(PhotoId id) const;
    /// Whether the photo is there, still shows that picture, and is analysed.
    [[nodiscard]] bool holds(PhotoKey key) const;
    /// Whether the cache has all of its pictures.
    [[nodiscard]] bool isCached(const Photo& photo) const;
    /// Whether analysers, training and ranking see it. The video of a Live Photo adds nothing.
    [[nodiscard]] bool isAnalysed(const Photo& photo) const {
        return isCached(photo) && !pairs.isLiveVideo(photo);
    }
    /// How many are analysed, once the cache has all pictures.
    [[nodiscard]] Index analysedCount() const {
        return std::ssize(photos) - pairs.liveVideoCount();
    }
    /// The first `count` of the analysed photos in order of key, which are a fair sample. A video
    /// is among them once, by its cover.
    [[nodiscard]] std::vector<PhotoKey> keys(Index count = std::numeric_limits<Index>::max()) const;
    /// Every keyframe of the analysed videos, with its video's id, in order of key.
    [[nodiscard]] std::vector<PhotoKey> keyframeKeys() const;

    /// The analysed photos that are not among `keys`, in order of id. It has to hold all of those.
    [[nodiscard]] std::vector<PhotoKey> keysBeside(std::span<const PhotoKey> keys) const;

    [[nodiscard]] std::filesystem::path fileOf(const Photo& photo) const {
        return folders.home() / photo.file.path;
    }
    /// For a video, that keyframe, or else its cover.
    [[nodiscard]] PictureFile pictureFileOf(const Photo& photo,
                                            std::optional<std::uint8_t> keyframe = {}) const;
    /// The file that plays a Live Photo or a motion photo; absent for all others.
    [[nodiscard]] std::optional<std::filesystem::path> motionOf(const Photo& photo) const;
    /// Whether a file with the name of `photo` is the video of another item, as it may be once a
    /// camera's counter has wrapped.
    [[nodiscard]] bool isOtherVideo(const std::filesystem::path& file, const Photo& photo) const;
    [[nodiscard]] Index photosIn(const Folder& folder) const;
    [[nodiscard]] bool isHomeOffline() const { return offline.contains(folders.all().front().id); }
};

/// Those of `keys`, which are in rising order, that are not among `others`.
[[nodiscard]] std::vector<PhotoKey> keysWithout(std::span<const PhotoKey> keys,
                                                std::vector<PhotoKey> others);

} // namespace semblance
