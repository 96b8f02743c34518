#include "ui/models/topics_model.h"

#include "core/collection/collection.h"
#include "ui/models/conversions.h"
#include "ui/models/session.h"

namespace semblance::ui {
namespace {

ImageCache::Key keyOfCrop(TopicId topic, int n) {
    return (ImageCache::Key{topic.index} * mostLayers + topic.layer) * TopicsModel::collageSize + n;
}

QImage cropOfKey(const Insights& insights, ImageCache::Key key) {
    const auto place = static_cast<int>(key / TopicsModel::collageSize);
    const TopicId topic{place % mostLayers, place / mostLayers};
    const Image crop =
        insights.has(topic) ? insights.crop(topic, key % TopicsModel::collageSize) : Image();
    return crop.pixels.empty() ? QImage() : toQImage(crop);
}

} // namespace

TopicsModel::TopicsModel(Session& session) : session_(&session) {
    connect(&session, &Session::snapshotChanged, this, &TopicsModel::survey);
    connect(&pictures_, &ImageCache::arrived, this, &TopicsModel::picturesArrived);
    connect(&surveying_, &Task::failed, this, &TopicsModel::failed);
    connect(&pictures_, &ImageCache::failed, this, &TopicsModel::failed);
}

void TopicsModel::survey() {
    surveying_.start(
        [snapshot = session_->snapshot(), library = session_->collection()->library(),
         earlier = insights_](Job& job) {
            auto insights = earlier;
            if (!earlier || earlier->snapshot != snapshot) {
                insights = std::make_shared<const Insights>(
                    earlier ? earlier->updatedFor(snapshot, job) : Insights::of(snapshot, job));
            }
            return std::pair(insights, std::make_shared<const TopicCards>(
                                           insights, TopicNames::load(*library, *snapshot)));
        },
        [this](
            std::pair<std::shared_ptr<const Insights>, std::shared_ptr<const TopicCards>> found) {
            if (found.first == insights_) {
                cards_ = std::move(found.second);
                Q_EMIT namesChanged();
                return;
            }
            const bool newModel =
                !insights_ || insights_->snapshot->model.id != found.first->snapshot->model.id;
            std::tie(insights_, cards_) = std::move(found);
            const auto maker = [insights = insights_](auto key) {
                return cropOfKey(*insights, key);
            };
            if (newModel) {
                pictures_.setMaker(maker);
            } else {
                pictures_.refreshWith(maker);
            }
            Q_EMIT changed(newModel);
            Q_EMIT namesChanged();
        });
}

QString TopicsModel::titleOf(TopicId topic) const {
    return QString::fromStdString(cards_->titleOf(topic));
}

QImage TopicsModel::picture(TopicId topic, int n) {
    QImage crop = pictures_.find(keyOfCrop(topic, n));
    if (crop.isNull() || !insights_->has(topic) ||
        n >= std::ssize(insights_->summary(topic).strongest)) {
        return crop;
    }
    const Photo* photo = session_->catalogue()->find(insights_->summary(topic).strongest[n]);
    return turned(crop, photo != nullptr ? photo->quarterTurns : 0);
}

void TopicsModel::rename(TopicId topic, const QString& name) {
    editNames([snapshot = insights_->snapshot, topic, text = name.simplified().toStdString()](
                  Library& library) { nameTopic(library, *snapshot, topic, text); });
}

void TopicsModel::merge(TopicId topic, TopicId into) {
    editNames([=, insights = insights_](Library& library) {
        mergeTopics(library, *insights, topic, into);
    });
}

void TopicsModel::setHidden(TopicId topic, bool hidden) {
    editNames([=, insights = insights_](Library& library) {
        setTopicHidden(library, *insights, topic, hidden);
    });
}

void TopicsModel::forget(const TopicNames::Name& name) {
    editNames([name](Library& library) { removeName(library, name); });
}

void TopicsModel::editNames(const NameEdit& edit) {
    session_->store([edit](Collection& collection, Job&) { edit(*collection.library()); },
                    [this] { survey(); });
}

} // namespace semblance::ui
