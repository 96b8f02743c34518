#include "ui/pages/photos/inspector/activations_pane.h"

#include "ui/pages/photos/inspector/charts.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/picture_view.h"
#include "ui/widgets/topic_bars.h"

namespace semblance::ui {

ActivationsPane::ActivationsPane(Workspace& workspace)
    : workspace_(&workspace), picture_(new PictureView(0.6)), layersSlot_(column({})) {
    picture_->setObjectName("inspectedPicture");
    setLayout(column(
        {row({picture_}, 0, {14, 0, 14, 0}),
         Wide{scrolling(column(
             {paragraph(
                  "A full bar is a topic’s strongest photo. Point at one to see where it fires."),
              layersSlot_, Stretch{}},
             8, {14, 0, 14, 14}))}}));
}

void ActivationsPane::setInspection(SharedInspection inspection) {
    inspection_ = std::move(inspection);
    QBoxLayout* sections = column({}, 14);
    for (int layer = 0; layer < std::ssize(inspection_->insights->layers); ++layer) {
        sections->addLayout(layerSection(layer));
    }
    clearOut(*layersSlot_);
    layersSlot_->addWidget(framed(sections));
    light(std::nullopt);
}

QLayout* ActivationsPane::layerSection(int layer) {
    const Vector& activations = inspection_->subject.seen.signature.layers[layer];
    const QString title =
        layer == 0 ? "Layer 1: parts" : QString("Layer %1: mixtures").arg(layer + 1);
    return column({row({label(title, "strong"), Wide{new ActivationStrip(activations)}}, 12),
                   topicsIn(layer)},
                  4);
}

QWidget* ActivationsPane::topicsIn(int layer) {
    const std::vector<WeightedTopic> topics =
        inspection_->cards->in(inspection_->subject.seen.signature, layer, layer == 0 ? 5 : 3);
    if (topics.empty()) {
        return paragraph("No topic of this layer fits it.");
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
        QToolButton* pusher = push.more ? iconButton("plus", "More of this topic in the results")
                                        : iconButton("minus", "Less of this topic in the results");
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
