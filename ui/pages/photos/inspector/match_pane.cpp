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
      where_(new QCheckBox(tr("Show where it matches"))),
      topics_(new TopicBars(workspace, TopicBars::Scale::Parts)),
      rest_(paragraph()) {
    sentence_->setObjectName("matchSentence");
    result_->setObjectName("matchedPicture");
    const auto captioned = [](PictureView* picture, const QString& text) {
        QLabel* caption = paragraph(text);
        caption->setAlignment(Qt::AlignHCenter);
        return framed(column({picture, caption}, 3));
    };
    querySide_ = captioned(query_, tr("Your picture"));
    setLayout(column({row({Wide{querySide_}, Wide{captioned(result_, tr("This result"))}}, 6),
                      sentence_, where_, topics_, rest_}));
    where_->setObjectName("showWhere");
    connect(where_, &QCheckBox::toggled, this, [this] { light(std::nullopt); });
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
    } else {
        reasoning_.stop();
        topics_->setTopics({});
        showWhyTheTextFits();
    }
    light(std::nullopt);
}

const Match* MatchPane::inspectedMatch() const {
    const auto& results = workspace_->search.results();
    const auto* photo = std::get_if<PhotoId>(&inspection_->example.picture);
    if (!results || photo == nullptr) {
        return nullptr;
    }
    const auto match = std::ranges::find(results->matches, *photo, &Match::photo);
    return match != results->matches.end() ? &*match : nullptr;
}

void MatchPane::showWhyTheTextFits() {
    const std::map<Group, QString> foundBy{
        {Group::FileName, tr("“%1” is in its file’s name.")},
        {Group::FolderName, tr("“%1” is in its folder’s name.")},
        {Group::TopicName, tr("“%1” is in the name of one of its topics.")},
        {Group::Keyword, tr("“%1” is in one of its keywords, or in a person’s name.")},
        {Group::Details, tr("“%1” is in its title, caption, camera or lens.")},
        {Group::Writing, tr("“%1” is written in it. Open the photo to see where.")}};
    const Match* match = inspectedMatch();
    const auto found = foundBy.find(match != nullptr ? match->group : Group::None);
    const bool isByLooks = found == foundBy.end();
    sentence_->setText((isByLooks ? tr("It was ranked by how well it fits “%1”.") : found->second)
                           .arg(QString::fromStdString(inspection_->text)));
    rest_->setText(
        isByLooks
            ? tr("The photo is ranked as a whole. Some part of it always fits best, even if it "
                 "does not show what you typed.")
            : tr("Photos that are found in this way are ordered by how well they fit your words."));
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
    QString bars = tr("Each bar is a topic’s share of their likeness, even if the topic is faint "
                      "in one of them. Point at a bar to see where it is.");
    constexpr float worthMentioning = 0.005F;
    if (const float rest = reasons.rest / whole; rest > worthMentioning) {
        bars += ' ' + tr("%1 of their likeness has no topic.").arg(percent(rest));
    }
    rest_->setText(shares.empty() ? besidesTopics() : bars + ' ' + besidesTopics());
}

QString MatchPane::besidesTopics() const {
    const auto& results = workspace_->search.results();
    if (!results || !std::holds_alternative<PhotoId>(inspection_->example.picture)) {
        return {};
    }
    if (const Match* match = inspectedMatch(); match != nullptr && match->mark != Mark::None) {
        return match->mark == Mark::Copy
                   ? tr("It was moved up because it is a copy of your picture.")
                   : tr("It was moved up because it shows the same scene as your picture.");
    }
    const Query& query = results->query;
    return query.like.size() + query.unlike.size() + query.pushes.size() > 1 || !query.text.empty()
               ? tr("Its place also follows the rest of your search.")
               : tr("A photo also rises if the other good results are like it.");
}

void MatchPane::light(std::optional<TopicId> topic) {
    lighting_.start(
        [inspection = inspection_, topic, lit = topic || where_->isChecked()](Job& job) {
            const InspectedPicture& result = inspection->subject;
            if (!inspection->query) {
                return std::pair(QImage(), lit ? result.lit(heatOfText(
                                                     result.seen.image, result.seen.words,
                                                     inspection->text, *inspection->textSpace, job))
                                               : result.asShown(result.shown));
            }
            const InspectedPicture& query = *inspection->query;
            if (!lit) {
                return std::pair(query.asShown(query.shown), result.asShown(result.shown));
            }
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
