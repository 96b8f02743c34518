#include "ui/pages/photos/inspector/match_pane.h"

#include "ui/widgets/controls.h"
#include "ui/widgets/picture_view.h"
#include "ui/widgets/topic_bars.h"

namespace semblance::ui {

MatchPane::MatchPane(Workspace& workspace)
    : query_(new PictureView),
      result_(new PictureView),
      score_(label({}, "strong")),
      topics_(new TopicBars(workspace, TopicBars::Scale::Parts)),
      rest_(label({}, "caption")) {
    score_->setObjectName("topicScore");
    rest_->setAlignment(Qt::AlignRight);
    const auto captioned = [](PictureView* picture, const QString& text) {
        QLabel* caption = label(text, "caption");
        caption->setAlignment(Qt::AlignHCenter);
        caption->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        return column({picture, caption}, 3);
    };
    QLayout* below = column(
        {score_,
         paragraph("Each topic that both pictures have adds its part; point at one to see where. "
                   "The score in the results also counts the visual words."),
         topics_, rest_, Stretch{}},
        8, {14, 0, 14, 14});
    setLayout(column({row({captioned(query_, "The query"), captioned(result_, "This result")}, 6,
                          {14, 0, 14, 0}),
                      Wide{scrolling(below)}}));
    connect(topics_, &TopicBars::attended, this, &MatchPane::light);
}

void MatchPane::setInspection(SharedInspection inspection) {
    const std::optional<InspectedPicture>& query = inspection->query;
    if (!query) {
        return;
    }
    shared_ = sharedTopics(query->seen.signature, inspection->subject.seen.signature, 8);
    inspection_ = std::move(inspection);
    score_->setText(QString("Topic score %1").arg(shared_.score(), 0, 'f', 3));
    topics_->setTopics(shared_.leading);
    rest_->setText(QString("and %1 from the other %2")
                       .arg(std::max(0.0F, shared_.rest), 0, 'f', 3)
                       .arg(counted(shared_.parts.size() - std::ssize(shared_.leading), "topic")));
    light(std::nullopt);
}

void MatchPane::light(std::optional<TopicId> topic) {
    const Vector emphasis =
        topic ? Vector(Vector::Unit(shared_.parts.size(), topic->index)) : shared_.parts;
    lighting_.start(
        [inspection = inspection_, emphasis](Job&) {
            const auto top = static_cast<int>(inspection->insights->layers.size()) - 1;
            const auto lit = [&](const InspectedPicture& specimen) {
                return specimen.lit(
                    heatOf(inspection->model(), specimen.seen.words, top, emphasis));
            };
            return std::pair(lit(inspection->query.value()), lit(inspection->subject));
        },
        [this](const std::pair<QImage, QImage>& images) {
            query_->setImage(images.first);
            result_->setImage(images.second);
        });
}

} // namespace semblance::ui
