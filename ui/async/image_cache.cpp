#include "ui/async/image_cache.h"

#include "core/base/error.h"

#include <QElapsedTimer>
#include <QTimer>

namespace semblance::ui {

ImageCache::ImageCache(int megabytes, QObject* parent)
    : QObject(parent), images_(qsizetype{megabytes} << 20) {
    connect(&making_, &Task::noticed, this, &ImageCache::failed);
}

void ImageCache::setMaker(Maker maker) {
    making_.stop();
    images_.clear();
    wanted_.clear();
    underWay_.clear();
    refreshWith(std::move(maker));
}

void ImageCache::refreshWith(Maker maker) {
    maker_ = std::move(maker);
    refresh();
}

void ImageCache::refresh() {
    ++generation_;
    Q_EMIT arrived();
}

QImage ImageCache::peek(Key key) const {
    const Made* made = images_.object(key);
    return made != nullptr ? made->image : QImage();
}

QImage ImageCache::find(Key key, Version version) {
    constexpr std::size_t mostWanted = 1024;
    const Made* made = images_.object(key);
    if (maker_ &&
        (made == nullptr || made->generation != generation_ || made->version != version) &&
        !underWay_.contains(key)) {
        std::erase(wanted_, Wanted(key, version));
        wanted_.emplace_back(key, version);
        if (wanted_.size() > mostWanted) {
            wanted_.pop_front();
        }
        // After the paint that is asking, so that all its wishes are known.
        if (!making_.busy() && wanted_.size() == 1) {
            QTimer::singleShot(0, this, &ImageCache::makeNext);
        }
    }
    return made != nullptr ? made->image : QImage();
}

void ImageCache::makeNext() {
    constexpr std::ptrdiff_t largestBatch = 64;
    constexpr int batchMilliseconds = 25;
    if (making_.busy() || wanted_.empty()) {
        return;
    }
    const auto first = wanted_.end() - std::min(std::ssize(wanted_), largestBatch);
    const std::vector<Wanted> batch(first, wanted_.end());
    wanted_.erase(first, wanted_.end());
    for (const auto& [key, version] : batch) {
        underWay_.insert(key);
    }

    making_.start(
        [batch, maker = maker_](Job& job) {
            std::vector<QImage> images;
            QElapsedTimer clock;
            clock.start();
            while (images.size() < batch.size() && clock.elapsed() < batchMilliseconds) {
                job.checkpoint();
                try {
                    images.push_back(maker(batch[images.size()].first));
                } catch (const PhotoGone&) {
                    images.emplace_back();
                } catch (const DamagedCache&) {
                    images.emplace_back(); // It is asked for again once the cache is mended.
                } catch (const std::exception& error) {
                    images.emplace_back();
                    job.notify(error.what());
                }
            }
            return images;
        },
        [this, batch, generation = generation_](const std::vector<QImage>& images) {
            constexpr qsizetype overhead = 256;
            for (std::size_t i = 0; i < images.size(); ++i) {
                images_.insert(batch[i].first, new Made{images[i], generation, batch[i].second},
                               images[i].sizeInBytes() + overhead);
            }
            // The rest of the batch is asked for again by the next paint, if it is still in view.
            underWay_.clear();
            Q_EMIT arrived();
            QTimer::singleShot(0, this, &ImageCache::makeNext);
        });
}

} // namespace semblance::ui
