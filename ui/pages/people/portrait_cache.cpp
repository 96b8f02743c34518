#include "ui/pages/people/portrait_cache.h"

#include "core/base/error.h"
#include "core/collection/collection.h"
#include "core/collection/people/portraits.h"
#include "ui/models/conversions.h"
#include "ui/models/session.h"

namespace semblance::ui {

/// The faces behind the keys, which the thread that cuts the portraits reads too.
struct PortraitCache::Wanted {
    std::mutex mutex;
    std::unordered_map<ImageCache::Key, FacePlace> faces;

    void add(const FacePlace& face) {
        const std::scoped_lock lock(mutex);
        faces.try_emplace(keyOf(face), face);
    }
    [[nodiscard]] FacePlace at(ImageCache::Key key) {
        const std::scoped_lock lock(mutex);
        return faces.at(key);
    }
};

std::int64_t keyOf(const FacePlace& face) {
    const std::array values{
        face.photo, std::bit_cast<std::int64_t>(std::array{face.box.x, face.box.y}),
        std::bit_cast<std::int64_t>(std::array{face.box.width, face.box.height})};
    return static_cast<std::int64_t>(qHashBits(values.data(), sizeof values));
}

PortraitCache::PortraitCache(const Session& session)
    : session_(&session), wanted_(std::make_shared<Wanted>()) {
    connect(&images_, &ImageCache::arrived, this, &PortraitCache::arrived);
    connect(&session, &Session::opened, this, &PortraitCache::clear);
    connect(&session, &Session::picturesRecovered, &images_, &ImageCache::refresh);
}

void PortraitCache::clear() {
    wanted_ = std::make_shared<Wanted>();
    images_.setMaker([wanted = wanted_, collection = session_->collection()](ImageCache::Key key) {
        try {
            return toQImage(portraitOf(wanted->at(key), collection->state(), Job()));
        } catch (const Error&) {
            return QImage(); // A plain tile stands in, and the viewer says why.
        }
    });
}

QImage PortraitCache::find(const FacePlace& face) {
    const Photo* photo = session_->catalogue()->find(face.photo);
    if (photo == nullptr) {
        return images_.peek(keyOf(face));
    }
    wanted_->add(face);
    // A face that was marked stands as its photo is turned.
    return images_.find(keyOf(face), photo->key.picture + photo->quarterTurns);
}

} // namespace semblance::ui
