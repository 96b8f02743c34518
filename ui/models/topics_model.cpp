#include "ui/models/topics_model.h"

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
    return insights.has(topic) ? toQImage(insights.crop(topic, key % TopicsModel::collageSize))
                               : QImage();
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
            return std::pair(insights, TopicNames::load(*library, *snapshot));
        },
        [this](std::pair<std::shared_ptr<const Insights>, TopicNames> found) {
            if (found.first == insights_) {
                names_ = std::move(found.second);
                Q_EMIT namesChanged();
                return;
            }
            const bool newModel =
                !insights_ || insights_->snapshot->model.id != found.first->snapshot->model.id;
            std::tie(insights_, names_) = std::move(found);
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
    return QString::fromStdString(names_.titleOf(topic));
}

QImage TopicsModel::picture(TopicId topic, int n) {
    return pictures_.find(keyOfCrop(topic, n));
}

void TopicsModel::rename(TopicId topic, const QString& name) {
    editNames([snapshot = insights_->snapshot, topic, text = name.simplified().toStdString()](
                  Library& library) { nameTopic(library, *snapshot, topic, text); });
}

void TopicsModel::forget(const TopicNames::Name& name) {
    editNames([name](Library& library) { removeName(library, name); });
}

void TopicsModel::editNames(const NameEdit& edit) {
    session_->store([edit](Collection& collection, Job&) { edit(*collection.library()); },
                    [this] { survey(); });
}

} // namespace semblance::ui
