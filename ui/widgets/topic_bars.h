#pragma once

#include "core/explain/topic_detail.h"
#include "ui/models/workspace.h"

#include <QAbstractButton>

namespace semblance::ui {

/// A topic's picture and name beside a bar. Clicking it opens the topic.
class TopicBar : public QAbstractButton {
    Q_OBJECT

public:
    /// `length` runs from 0 to 1, and `value` is written at its end.
    TopicBar(Workspace& workspace, TopicId topic, float length, QString value);

    [[nodiscard]] TopicId topic() const { return topic_; }
    [[nodiscard]] QSize sizeHint() const override { return {120, 42}; }
    [[nodiscard]] int heightForWidth(int width) const override;

Q_SIGNALS:
    /// The pointer or the keyboard's focus has come, or gone.
    void attended(bool attended);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    /// What the title has of that width.
    [[nodiscard]] int titleWidthIn(int width) const;

    Workspace* workspace_;
    TopicId topic_;
    float length_;
    QString value_;
};

/// A column of TopicBars.
class TopicBars : public QWidget {
    Q_OBJECT

public:
    enum class Scale : std::uint8_t {
        /// Weights run from 0 to 1.
        Absolute,
        /// Weights are small shares, and the largest fills its bar.
        Shares,
        /// Weights are shares of a whole, which would fill a bar.
        Parts
    };
    /// Makes the controls that stand beside a topic's bar.
    using Extras = std::function<QWidget*(TopicId)>;

    explicit TopicBars(Workspace& workspace, Scale scale = Scale::Absolute, Extras extras = {});

    void setTopics(std::span<const WeightedTopic> topics);

Q_SIGNALS:
    /// Absent when no bar has the person's attention any more.
    void attended(std::optional<semblance::TopicId> topic);

private:
    Workspace* workspace_;
    Scale scale_;
    Extras extras_;
};

} // namespace semblance::ui
