#include "ui/models/viewer_images.h"

#include "core/media/decoder_requests.h"
#include "ui/async/sentence.h"
#include "ui/models/conversions.h"

namespace semblance::ui {
namespace {

ViewerImages::Loaded loadLevels(const ViewerImages::Wish& wish, const ScreenProfile& screen) {
    constexpr int smallestSide = 600;
    ViewerImages::Loaded loaded{.bounds = wish.bounds};
    try {
        // Not stopped with the job, which would end a decoder that the next photo needs.
        Image image = loadPhotoApart(wish.file, wish.bounds);
        try {
            screen.applyTo(image);
        } catch (const Error& error) {
            loaded.failure = ViewerImages::tr("The colours may be a little off on this screen: %1")
                                 .arg(QString::fromUtf8(error.what()));
        }
        loaded.levels.push_back(toQImage(image));
        while (image.size.longestSide() > 2 * smallestSide) {
            image = resized(image, {(image.size.width + 1) / 2, (image.size.height + 1) / 2});
            loaded.levels.push_back(toQImage(image));
        }
    } catch (const Error& error) {
        loaded.failure = asSentence(error.what());
    }
    return loaded;
}

} // namespace

void ViewerImages::want(std::vector<Wish> wishes) {
    wishes_ = std::move(wishes);
    std::erase_if(loaded_, [this](const auto& entry) {
        return std::ranges::count(wishes_, entry.first, &Wish::photo) == 0;
    });
    loadNext();
}

void ViewerImages::setScreenProfile(const ScreenProfile& profile) {
    if (std::exchange(screenProfile_, profile) != profile) {
        loading_.stop();
        loaded_.clear();
    }
}

std::shared_ptr<const ViewerImages::Loaded> ViewerImages::find(PhotoKey photo) const {
    const auto found = loaded_.find(photo);
    return found != loaded_.end() ? found->second : nullptr;
}

void ViewerImages::loadNext() {
    const auto next = std::ranges::find_if(wishes_, [this](const Wish& wish) {
        const auto have = find(wish.photo);
        return !have || have->bounds.width < wish.bounds.width;
    });
    if (loading_.busy() || next == wishes_.end()) {
        return;
    }
    loading_.start([wish = *next, profile = screenProfile_](
                       Job&) { return std::make_shared<const Loaded>(loadLevels(wish, profile)); },
                   [this, photo = next->photo](std::shared_ptr<const Loaded> loaded) {
                       loaded_[photo] = std::move(loaded);
                       want(std::move(wishes_));
                       Q_EMIT arrived(photo);
                   });
}

} // namespace semblance::ui
