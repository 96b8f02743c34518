#include "ui/widgets/topic_bars.h"

#include "ui/widgets/controls.h"
#include "ui/widgets/painting.h"
#include "ui/widgets/theme.h"

#include <QEvent>
#include <QLocale>

namespace semblance::ui {
namespace {

constexpr int topicPictureSide = 36;
constexpr int topicTitleLeft = topicPictureSide + 12;
/// Wider controls stand under their bar, or they would leave its title no room.
constexpr int widestBesideABar = 80;

} // namespace

TopicBar::TopicBar(Workspace& workspace, TopicId topic, float length, QString value)
    : workspace_(&workspace), topic_(topic), length_(length), value_(std::move(value)) {
    setAttribute(Qt::WA_Hover);
    setCursor(Qt::PointingHandCursor);
    setFocusPolicy(Qt::TabFocus);
    QSizePolicy policy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    policy.setHeightForWidth(true);
    setSizePolicy(policy);
    setAccessibleName(workspace.topics.titleOf(topic) + ", " + value_);
    connect(&workspace.topics, &TopicsModel::picturesArrived, this, qOverload<>(&QWidget::update));
    connect(&workspace.topics, &TopicsModel::namesChanged, this, [this] {
        updateGeometry();
        update();
    });
    connect(this, &QAbstractButton::clicked, [this] { Q_EMIT workspace_->topicRequested(topic_); });
}

bool TopicBar::event(QEvent* event) {
    if (event->type() == QEvent::Enter || event->type() == QEvent::FocusIn) {
        Q_EMIT attended(true);
    } else if (event->type() == QEvent::Leave || event->type() == QEvent::FocusOut) {
        Q_EMIT attended(false);
    }
    return QAbstractButton::event(event);
}

int TopicBar::titleWidthIn(int width) const {
    return width - topicTitleLeft - fontMetrics().horizontalAdvance(value_) - 12;
}

int TopicBar::heightForWidth(int width) const {
    const QRect title = fontMetrics().boundingRect({0, 0, titleWidthIn(width), 0}, Qt::TextWordWrap,
                                                   workspace_->topics.titleOf(topic_));
    return sizeHint().height() + std::max(0, title.height() - fontMetrics().height());
}

void TopicBar::paintEvent(QPaintEvent* /*event*/) {
    constexpr int inset = 3;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    if (underMouse() || hasFocus()) {
        painter.setBrush(withAlpha(colours().accent, 0.14));
        painter.drawRoundedRect(rect(), 7, 7);
    }
    drawTile(painter, QRect(inset, inset, topicPictureSide, topicPictureSide),
             workspace_->topics.picture(topic_));

    const QRect text(topicTitleLeft, inset, width() - topicTitleLeft - 6, height() - 20);
    QRectF bar(text.left(), height() - 13, text.width(), 5);
    painter.setBrush(colours().line);
    painter.drawRoundedRect(bar, 2.5, 2.5);
    bar.setWidth(std::max(5.0, bar.width() * length_));
    painter.setBrush(colours().accent);
    painter.drawRoundedRect(bar, 2.5, 2.5);

    painter.setPen(colours().text);
    painter.drawText(QRect(text.topLeft(), QSize(titleWidthIn(width()), text.height())),
                     Qt::AlignVCenter | Qt::TextWordWrap, workspace_->topics.titleOf(topic_));
    painter.setPen(colours().muted);
    painter.setFont(smaller(font()));
    painter.drawText(text, Qt::AlignVCenter | Qt::AlignRight, value_);
}

TopicBars::TopicBars(Workspace& workspace, Scale scale, Extras extras)
    : workspace_(&workspace), scale_(scale), extras_(std::move(extras)) {
    setLayout(column({}));
}

void TopicBars::setTopics(std::span<const WeightedTopic> topics) {
    QBoxLayout* rows = column({}, 0);
    for (const auto& [topic, weight] : topics) {
        const float full = scale_ == Scale::Shares
                               ? std::ranges::max(topics, {}, &WeightedTopic::weight).weight
                               : 1;
        const QString value =
            scale_ == Scale::Absolute ? QLocale().toString(weight, 'f', 2) : percent(weight);
        auto* bar = new TopicBar(*workspace_, topic, weight / full, value);
        connect(bar, &TopicBar::attended, this, [this, bar](bool on) {
            Q_EMIT attended(on ? std::optional(bar->topic()) : std::nullopt);
        });
        QWidget* extras = extras_ ? extras_(topic) : nullptr;
        if (extras == nullptr) {
            rows->addWidget(bar);
        } else if (extras->sizeHint().width() <= widestBesideABar) {
            rows->addLayout(row({Wide{bar}, extras}, 2));
        } else {
            rows->addLayout(column({bar, row({topicTitleLeft, extras, Stretch{}}, 0), 6}, 0));
        }
    }
    clearOut(*layout());
    layout()->addWidget(framed(rows));
}

} // namespace semblance::ui
