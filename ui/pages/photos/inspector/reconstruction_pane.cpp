#include "ui/pages/photos/inspector/reconstruction_pane.h"

#include "core/base/order.h"
#include "core/explain/reconstruction.h"
#include "ui/models/conversions.h"
#include "ui/pages/photos/inspector/charts.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/picture_view.h"
#include "ui/widgets/segments.h"
#include "ui/widgets/topic_bars.h"

#include <QPushButton>

namespace semblance::ui {

struct ReconstructionPane::Drawn {
    std::array<QImage, 4> pictures;
    float error = 0;
    QString nouns;
    std::vector<CountsChart::Word> words;

    Drawn(const Inspection& inspection, int layer, std::span<const TopicPush> changes) {
        const InspectedPicture& subject = inspection.subject;
        const WordAtlas& atlas = inspection.insights->atlas;
        const Reconstruction made =
            reconstructPicture(inspection.insights->snapshot->vocabulary(), inspection.model(),
                               subject.seen.words, layer, changes);
        pictures = {subject.asShown(subject.seen.image),
                    subject.asShown(atlas.redraw(subject.seen.words)),
                    subject.asShown(atlas.redraw(made.words)),
                    subject.asShown(spotlit(subject.seen.image, made.unexpected))};
        error = made.error;
        nouns = commaList(made.nouns);
        const Index patchWords = inspection.model().words().patchWordCount();
        for (const Index word :
             largestFirst(elements(made.observed).first(patchWords), CountsChart::wordsShown)) {
            words.push_back(
                {toQImage(atlas.patch(word)), made.observed[word], made.expected[word]});
        }
    }
};

ReconstructionPane::ReconstructionPane(Workspace& workspace)
    : pictures_{new PictureView(0.68), new PictureView(0.68), new PictureView(0.68),
                new PictureView(0.68)},
      nouns_(paragraph({}, "strong")),
      layer_(new Segments),
      strip_(new ActivationStrip),
      error_(paragraph({}, "strong")),
      counts_(new CountsChart),
      topics_(new TopicBars(workspace, TopicBars::Scale::Absolute,
                            std::bind_front(&ReconstructionPane::topicSwitch, this))),
      search_(button(tr("Search with the result"), "primary")) {
    search_->setObjectName("searchRedrawn");
    connect(search_, &QPushButton::clicked, this, [this, &workspace] {
        Example example = inspection_->example;
        example.changes = changes_;
        workspace.search.begin({example});
    });
    pictures_[2]->setObjectName("reconstruction");
    error_->setObjectName("reconstructionError");
    auto* quartet = new QGridLayout;
    quartet->setVerticalSpacing(3);
    const std::array captions{tr("The photo"), tr("From its visual words"), tr("From its topics"),
                              tr("What it did not expect")};
    for (int i = 0; i < std::ssize(captions); ++i) {
        quartet->addWidget(pictures_.at(i), i / 2 * 2, i % 2);
        QLabel* caption = paragraph(captions.at(i));
        caption->setAlignment(Qt::AlignHCenter | Qt::AlignTop);
        quartet->addWidget(caption, i / 2 * 2 + 1, i % 2);
        quartet->setColumnStretch(i % 2, 1);
    }
    setLayout(column(
        {quartet, nouns_, paragraph(tr("Switch a topic off or up to see what it does.")), layer_,
         strip_, topics_, search_, 6, error_, counts_,
         paragraph(tr("Topics know what is in a photo, but not where. So their picture borrows the "
                      "photo’s layout: each block takes a word that is both likely and close to "
                      "its own."))}));
    connect(layer_, &Segments::changed, this, &ReconstructionPane::showLayer);
}

void ReconstructionPane::setInspection(SharedInspection inspection) {
    inspection_ = std::move(inspection);
    layer_->setChoices(layerNames(static_cast<int>(inspection_->insights->layers.size())));
    showLayer();
}

QWidget* ReconstructionPane::topicSwitch(TopicId topic) {
    auto* choice = new Segments({tr("Off"), tr("On"), tr("Up")});
    choice->setObjectName("topicSwitch");
    choice->setAccessibleName(tr("How much of this topic"));
    choice->setCurrent(1);
    connect(choice, &Segments::changed, this, [this, topic](int chosen) {
        // Its whole card, or the topics that repeat it would stand in for it.
        const std::vector<TopicId> card = inspection_->cards->cardOf(topic);
        std::erase_if(changes_, [&](const TopicPush& change) {
            return std::ranges::count(card, change.topic) > 0;
        });
        for (const TopicId other : card) {
            if (chosen == 0 || (chosen == 2 && other == topic)) {
                changes_.push_back({other, chosen == 2});
            }
        }
        redraw();
    });
    return choice;
}

void ReconstructionPane::showLayer() {
    const int layer = layer_->current();
    changes_.clear();
    strip_->setActivations(inspection_->subject.seen.signature.layers[layer]);
    topics_->setTopics(
        inspection_->cards->heaviest(layer, inspection_->subject.seen.signature.layers[layer], 5));
    redraw();
}

void ReconstructionPane::redraw() {
    search_->setEnabled(!changes_.empty());
    drawing_.start(
        [inspection = inspection_, layer = layer_->current(), changes = changes_](Job&) {
            return Drawn(*inspection, layer, changes);
        },
        [this](Drawn drawn) {
            for (std::size_t i = 0; i < pictures_.size(); ++i) {
                pictures_.at(i)->setImage(drawn.pictures.at(i));
            }
            nouns_->setText(tr("Its topics expect these things: %1.").arg(drawn.nouns));
            nouns_->setVisible(!drawn.nouns.isEmpty());
            error_->setText(
                tr("%L1% of the words are misplaced.").arg(100 * drawn.error, 0, 'f', 1));
            counts_->setWords(std::move(drawn.words));
        });
}

} // namespace semblance::ui
