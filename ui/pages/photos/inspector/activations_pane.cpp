#include "ui/pages/photos/inspector/activations_pane.h"

#include "ui/widgets/controls.h"
#include "ui/widgets/picture_view.h"
#include "ui/widgets/topic_bars.h"

namespace semblance::ui {

ActivationsPane::ActivationsPane(Workspace& workspace)
    : workspace_(&workspace), picture_(new PictureView(0.6)), layersSlot_(column({})) {
    picture_->setObjectName("inspectedPicture");
    setLayout(column({picture_, layersSlot_,
                      paragraph(tr("Point at a topic to see where it is in the photo."))}));
}

void ActivationsPane::setInspection(SharedInspection inspection) {
    inspection_ = std::move(inspection);
    QBoxLayout* sections = column({}, 8);
    for (int layer = 0; layer < std::ssize(inspection_->insights->layers); ++layer) {
        sections->addLayout(layerSection(layer));
    }
    clearOut(*layersSlot_);
    layersSlot_->addWidget(framed(sections));
    light(std::nullopt);
}

QLayout* ActivationsPane::layerSection(int layer) {
    const bool isTop = layer + 1 == std::ssize(inspection_->insights->layers);
    const QString upper = isTop ? tr("Its broadest topics") : tr("Its broader topics");
    QLabel* title = label(layer == 0 ? tr("What it shows") : upper, "strong");
    title->setToolTip(tr("These topics are from layer %L1 of the model.").arg(layer + 1));
    return column({title, topicsIn(layer)}, 2);
}

QWidget* ActivationsPane::topicsIn(int layer) {
    const std::vector<WeightedTopic> topics =
        inspection_->cards->in(inspection_->subject.seen.signature, layer, layer == 0 ? 5 : 3);
    if (topics.empty()) {
        return paragraph(tr("None of these topics fits it."));
    }
    auto* bars = new TopicBars(*workspace_, TopicBars::Scale::Absolute,
                               std::bind_front(&ActivationsPane::pushButtons, this));
    bars->setTopics(topics);
    connect(bars, &TopicBars::attended, this, &ActivationsPane::light);
    return bars;
}

QWidget* ActivationsPane::pushButtons(TopicId topic) {
    SearchState* search = &workspace_->search;
    QBoxLayout* buttons = row({}, 0);
    QWidget* holder = framed(buttons);
    for (const TopicPush push : {TopicPush{topic, true}, TopicPush{topic, false}}) {
        QToolButton* pusher = push.more
                                  ? iconButton("plus", tr("More of this topic in the results"))
                                  : iconButton("minus", tr("Less of this topic in the results"));
        pusher->setIconSize({14, 14});
        pusher->setCheckable(true);
        buttons->addWidget(pusher);
        const auto showState = [=] {
            pusher->setVisible(search->searching());
            pusher->setChecked(std::ranges::count(search->query().pushes, push) > 0);
        };
        showState();
        connect(search, &SearchState::queryChanged, pusher, showState);
        connect(pusher, &QToolButton::clicked, search, [=] { search->push(push); });
    }
    return holder;
}

void ActivationsPane::light(std::optional<TopicId> topic) {
    lighting_.start(
        [inspection = inspection_, topic](Job&) {
            const InspectedPicture& subject = inspection->subject;
            return topic ? subject.lit(heatOf(inspection->model(), subject.seen.words, *topic))
                         : subject.asShown(subject.shown);
        },
        std::bind_front(&PictureView::setImage, picture_));
}

} // namespace semblance::ui
