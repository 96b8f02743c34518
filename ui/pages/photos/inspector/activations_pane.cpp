#include "ui/pages/photos/inspector/activations_pane.h"

#include "ui/models/conversions.h"
#include "ui/pages/photos/inspector/charts.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/picture_view.h"
#include "ui/widgets/topic_bars.h"

namespace semblance::ui {

ActivationsPane::ActivationsPane(Workspace& workspace)
    : workspace_(&workspace), picture_(new PictureView(0.68)), layersSlot_(column({})) {
    picture_->setObjectName("inspectedPicture");
    setLayout(column({row({picture_}, 0, {14, 0, 14, 0}),
                      Wide{scrolling(column({paragraph("Point at a topic to see where it fires."),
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
    auto* bars = new TopicBars(*workspace_, TopicBars::Scale::Absolute,
                               std::bind_front(&ActivationsPane::pushButtons, this));
    bars->setTopics(heaviestTopics(
        layer, onlyLive(activations, inspection_->insights->layers[layer]), layer == 0 ? 5 : 3));
    connect(bars, &TopicBars::attended, this, &ActivationsPane::light);
    const QString title =
        layer == 0 ? "Layer 1: parts" : QString("Layer %1: mixtures").arg(layer + 1);
    return column({row({label(title, "strong"), Wide{new ActivationStrip(activations)}}, 12), bars},
                  4);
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
            const std::optional<Query>& query = search->query();
            pusher->setVisible(query.has_value());
            pusher->setChecked(query && std::ranges::count(query->pushes, push) > 0);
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
                         : toQImage(subject.shown);
        },
        std::bind_front(&PictureView::setImage, picture_));
}

} // namespace semblance::ui
