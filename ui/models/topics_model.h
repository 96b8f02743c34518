#pragma once

#include "core/collection/insights.h"
#include "core/collection/topic_cards.h"
#include "core/collection/topic_names.h"
#include "ui/async/image_cache.h"

namespace semblance::ui {

class Session;

/// The current model's topics with their names and pictures, for every view that shows one.
class TopicsModel : public QObject {
    Q_OBJECT

public:
    /// How many pictures each topic has.
    static constexpr int collageSize = 4;

    explicit TopicsModel(Session& session);

    /// Null until the first model has been looked over. It may lag behind the session's Snapshot,
    /// so views of topics use the one inside it.
    [[nodiscard]] const std::shared_ptr<const Insights>& insights() const { return insights_; }
    /// Of those insights. Never null.
    [[nodiscard]] const std::shared_ptr<const TopicCards>& cards() const { return cards_; }
    [[nodiscard]] const TopicNames& names() const { return cards_->names(); }
    [[nodiscard]] QString titleOf(TopicId topic) const;

    /// Where the topic fires in its nth strongest photo. Null until it has been made.
    [[nodiscard]] QImage picture(TopicId topic, int n = 0);

    /// An empty name removes the one that it has.
    void rename(TopicId topic, const QString& name);
    void merge(TopicId topic, TopicId into);
    void setHidden(TopicId topic, bool hidden);
    void forget(const TopicNames::Name& name);

Q_SIGNALS:
    /// `newModel` if topic ids from before mean nothing any more.
    void changed(bool newModel);
    void namesChanged();
    void picturesArrived();
    void failed(const QString& message);

private:
    using NameEdit = std::function<void(Library&)>;

    void survey();
    void editNames(const NameEdit& edit);

    Session* session_;
    std::shared_ptr<const Insights> insights_;
    std::shared_ptr<const TopicCards> cards_ = std::make_shared<TopicCards>();
    ImageCache pictures_{96};

    Task surveying_;
};

} // namespace semblance::ui
