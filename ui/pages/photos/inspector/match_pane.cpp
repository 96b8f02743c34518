#include "ui/pages/photos/inspector/match_pane.h"

#include "core/explain/text_heat.h"
#include "core/query/match_sheet.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/picture_view.h"
#include "ui/widgets/topic_bars.h"

namespace semblance::ui {

MatchPane::MatchPane(Workspace& workspace)
    : workspace_(&workspace),
      query_(new PictureView),
      result_(new PictureView),
      sentence_(paragraph({}, "strong")),
      topics_(new TopicBars(workspace, TopicBars::Scale::Parts)),
      rest_(paragraph()) {
    sentence_->setObjectName("matchSentence");
    result_->setObjectName("matchedPicture");
    const auto captioned = [](PictureView* picture, const QString& text) {
        QLabel* caption = label(text, "caption");
        caption->setAlignment(Qt::AlignHCenter);
        caption->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        return framed(column({picture, caption}, 3));
    };
    querySide_ = captioned(query_, "The query");
    setLayout(column(
        {row({Wide{querySide_}, Wide{captioned(result_, "This result")}}, 6, {14, 0, 14, 0}),
         Wide{scrolling(column({sentence_, topics_, rest_, Stretch{}}, 8, {14, 0, 14, 14}))}}));
    connect(topics_, &TopicBars::attended, this, &MatchPane::light);
    workspace.reportFailuresOf(reasoning_);
    workspace.reportFailuresOf(lighting_);
}

void MatchPane::setInspection(SharedInspection inspection) {
    inspection_ = std::move(inspection);
    querySide_->setVisible(inspection_->query.has_value());
    result_->setImage(inspection_->subject.asShown(inspection_->subject.shown));
    if (inspection_->query) {
        reasoning_.start(
            [inspection = inspection_](Job&) {
                return inspection->cards->reasonsFor(inspection->query.value().seen.signature,
                                                     inspection->subject.seen.signature);
            },
            std::bind_front(&MatchPane::showReasons, this));
        light(std::nullopt);
        return;
    }
    reasoning_.stop();
    topics_->setTopics({});
    sentence_->setText("The lit part fits “" + QString::fromStdString(inspection_->text) +
                       "” best.");
    rest_->setText("The photo is ranked as a whole. Some part of it is lit even if it does not "
                   "show what you typed.");
    lighting_.start(
        [inspection = inspection_](Job& job) {
            const InspectedPicture& subject = inspection->subject;
            return subject.lit(heatOfText(subject.seen.image, subject.seen.words, inspection->text,
                                          *inspection->textSpace, job));
        },
        std::bind_front(&PictureView::setImage, result_));
}

void MatchPane::showReasons(const MatchReasons& reasons) {
    sentence_->setText(QString::fromStdString(inspection_->cards->inWords(reasons)));
    std::vector<WeightedTopic> shares = reasons.shared;
    // What the other ways of differing take away can leave less than the reasons' sum.
    const float whole = reasons.cosine - std::min(0.0F, reasons.rest);
    for (WeightedTopic& topic : shares) {
        topic.weight /= whole;
    }
    topics_->setTopics(shares);
    rest_->setText(
        (shares.empty()
             ? QString()
             : "Each bar is a topic’s share of their similarity; point at one to see where. " +
                   percent(std::max(0.0F, reasons.rest) / whole) + " has no topic. ") +
        besidesTopics());
}

QString MatchPane::besidesTopics() const {
    const auto& results = workspace_->search.results();
    const auto* photo = std::get_if<PhotoId>(&inspection_->example.picture);
    if (!results || photo == nullptr) {
        return {};
    }
    if (const auto match = std::ranges::find(results->matches, *photo, &Match::photo);
        match != results->matches.end() && match->mark != Mark::None) {
        return match->mark == Mark::Copy ? "It was moved up because it is a copy of the query."
                                         : "It was moved up because its details line up with the "
                                           "query’s: it is the same scene.";
    }
    const Query& query = results->query;
    return query.like.size() + query.unlike.size() + query.pushes.size() > 1 || !query.text.empty()
               ? "Its place also follows the rest of your search."
               : "A photo also rises if the other good results are like it.";
}

void MatchPane::light(std::optional<TopicId> topic) {
    lighting_.start(
        [inspection = inspection_, topic](Job&) {
            const InspectedPicture& query = inspection->query.value();
            const InspectedPicture& result = inspection->subject;
            const auto [inQuery, inResult] =
                topic ? std::pair(heatOf(inspection->model(), query.seen.words, *topic),
                                  heatOf(inspection->model(), result.seen.words, *topic))
                      : sharedHeats(*inspection->insights, query.seen.words, result.seen.words);
            return std::pair(query.lit(inQuery), result.lit(inResult));
        },
        [this](const std::pair<QImage, QImage>& images) {
            query_->setImage(images.first);
            result_->setImage(images.second);
        });
}

} // namespace semblance::ui
