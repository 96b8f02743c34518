#include "ui/models/thumbnails.h"

#include "core/base/error.h"
#include "core/collection/collection.h"
#include "core/collection/stored_photos.h"
#include "core/media/decoder_requests.h"
#include "core/media/working_image.h"
#include "ui/models/conversions.h"
#include "ui/models/session.h"

namespace semblance::ui {
namespace {

/// Level n is the working image halved n times.
constexpr int thumbnailLevels = 3;
constexpr Size sharpBounds{960, 720};

/// Its place among a video's keyframes, if the video has it and it is not the cover.
std::optional<std::uint8_t> keyframeBesideCover(const Photo* photo,
                                                std::optional<std::uint8_t> keyframe) {
    const bool isOther = photo != nullptr && photo->isVideo() &&
                         keyframe != photo->facts.video->cover &&
                         keyframe < photo->facts.video->keyframes.size();
    return isOther ? keyframe : std::nullopt;
}

PictureHash pictureIn(const Photo& photo, std::optional<std::uint8_t> keyframe) {
    const auto other = keyframeBesideCover(&photo, keyframe);
    return other ? photo.facts.video->keyframes[*other].picture : photo.key.picture;
}

/// All that a cached picture depends on, but for the photo's pixels.
struct ThumbnailKey {
    PhotoId photo = 0;
    std::optional<std::uint8_t> keyframe;
    int quarterTurns = 0;
    int level = 0;

    [[nodiscard]] ImageCache::Key packed() const {
        const ImageCache::Key picture =
            photo * (mostKeyframes + 1) + keyframe.value_or(mostKeyframes);
        return (picture * 4 + quarterTurns) * thumbnailLevels + level;
    }
    [[nodiscard]] static ThumbnailKey of(ImageCache::Key key) {
        const ImageCache::Key picture = key / thumbnailLevels / 4;
        const auto keyframe = static_cast<std::uint8_t>(picture % (mostKeyframes + 1));
        return {picture / (mostKeyframes + 1),
                keyframe < mostKeyframes ? std::optional(keyframe) : std::nullopt,
                static_cast<int>(key / thumbnailLevels % 4),
                static_cast<int>(key % thumbnailLevels)};
    }
};

QImage storedThumbnail(const Collection& collection, ThumbnailKey key) {
    const auto catalogue = collection.catalogue();
    const Photo* video = key.keyframe ? catalogue->find(key.photo) : nullptr;
    const Image image = video != nullptr
                            ? workingImageOf(*collection.library(), pictureIn(*video, key.keyframe))
                            : StoredPhotos(collection.library(), {}).workingImage(key.photo);
    const Size size{image.size.width >> key.level, image.size.height >> key.level};
    return turned(toQImage(resized(image, size)), key.quarterTurns);
}

QImage sharpThumbnail(const Collection& collection, ThumbnailKey key) {
    const auto catalogue = collection.catalogue();
    const Photo* photo = catalogue->find(key.photo);
    try {
        if (photo == nullptr) {
            return {};
        }
        const PictureFile file =
            catalogue->pictureFileOf(*photo, keyframeBesideCover(photo, key.keyframe));
        return turned(toQImage(loadPhotoApart(file, sharpBounds)), key.quarterTurns);
    } catch (const Error&) {
        return {}; // Its drive may be away. The stored one stands in, and the viewer says why.
    }
}

} // namespace

Thumbnails::Thumbnails(const Session& session) : session_(&session) {
    connect(&stored_, &ImageCache::failed, this, &Thumbnails::failed);
    connect(&sharp_, &ImageCache::failed, this, &Thumbnails::failed);
    connect(&stored_, &ImageCache::arrived, this, &Thumbnails::arrived);
    connect(&sharp_, &ImageCache::arrived, this, &Thumbnails::arrived);
    // Any photo may have been turned.
    connect(&session, &Session::catalogueChanged, this, &Thumbnails::arrived);
    connect(&session, &Session::picturesRecovered, &stored_, &ImageCache::refresh);
    connect(&session, &Session::opened, this, [this, &session] {
        const auto& collection = session.collection();
        stored_.setMaker(
            [=](auto key) { return storedThumbnail(*collection, ThumbnailKey::of(key)); });
        sharp_.setMaker(
            [=](auto key) { return sharpThumbnail(*collection, ThumbnailKey::of(key)); });
    });
}

QImage Thumbnails::find(PhotoId photo, QSizeF pixels, std::optional<std::uint8_t> keyframe) {
    constexpr double tolerableStretch = 1.25;
    const double scale = std::sqrt(pixels.width() * pixels.height() / workingArea);
    const int wanted =
        std::clamp(static_cast<int>(-std::log2(scale + 1e-3)), 0, thumbnailLevels - 1);
    // A photo keeps its id when it is edited.
    const Catalogue& catalogue = *session_->catalogue();
    const Photo* known = catalogue.find(photo);
    const ImageCache::Version version =
        known != nullptr && catalogue.isCached(*known) ? pictureIn(*known, keyframe) : 0;
    keyframe = keyframeBesideCover(known, keyframe);
    const int turns = known != nullptr ? known->quarterTurns : 0;

    QImage image = stored_.find(ThumbnailKey{photo, keyframe, turns, wanted}.packed(), version);
    if (scale > tolerableStretch && !image.isNull()) {
        const QImage sharp = sharp_.find(ThumbnailKey{photo, keyframe, turns}.packed(), version);
        return sharp.isNull() ? image : sharp;
    }
    for (int level = 0; image.isNull() && level < thumbnailLevels; ++level) {
        image = stored_.peek(ThumbnailKey{photo, keyframe, turns, level}.packed());
    }
    return image;
}

QImage Thumbnails::find(const Picture& picture, QSizeF pixels) {
    const auto* photo = std::get_if<PhotoId>(&picture);
    return photo != nullptr ? find(*photo, pixels)
                            : toQImage(*std::get<std::shared_ptr<const Image>>(picture));
}

int Thumbnails::turnsOf(const Picture& picture) const {
    const auto* id = std::get_if<PhotoId>(&picture);
    const Photo* photo = id != nullptr ? session_->catalogue()->find(*id) : nullptr;
    return photo != nullptr ? photo->quarterTurns : 0;
}

} // namespace semblance::ui
