#include "ui/pages/topics/topic_view.h"

#include "core/collection/topic_photos.h"
#include "core/explain/heat.h"
#include "core/explain/topic_detail.h"
#include "ui/models/conversions.h"
#include "ui/pages/topics/topic_card_list.h"
#include "ui/pages/topics/word_patches.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/grid/keep_current.h"
#include "ui/widgets/grid/photo_grid.h"
#include "ui/widgets/theme.h"
#include "ui/widgets/topic_bars.h"

#include <QMenu>
#include <QPushButton>

namespace semblance::ui {

struct TopicView::Detail {
    SharedPhotoList photos;
    TopicWords words;
    std::vector<WeightedTopic> related;
    std::vector<WeightedTopic> parts;
    std::vector<WeightedTopic> folded;

    Detail(const Insights& insights, const TopicCards& cards, TopicId topic,
           std::shared_ptr<const Catalogue> catalogue, const Job& job)
        : photos(PhotoList::of(std::move(catalogue),
                               photosOf(topic, cards.names(), *insights.snapshot, job),
                               PhotoList::Captions::None)),
          words(insights.snapshot->topics(), insights.snapshot->vectors, *insights.snapshot->photos,
                topic, job) {
        Vector together = relatedness(insights.snapshot->vectors, topic);
        for (const TopicId other : cards.cardOf(topic)) {
            if (other != topic) {
                folded.push_back({other, std::max(0.0F, std::exchange(together[other.index], 0))});
            }
        }
        std::ranges::stable_sort(folded, std::greater(), &WeightedTopic::weight);
        related = cards.heaviest(topic.layer, together, 5);
        if (topic.layer > 0) {
            parts =
                cards.heaviest(topic.layer - 1,
                               partsOfTopic(insights.snapshot->topics(), insights.snapshot->vectors,
                                            insights.summary(topic)),
                               5);
        }
    }
};

TopicView::TopicView(Workspace& workspace)
    : workspace_(&workspace),
      parent_(button({}, "link")),
      childCards_(new CardGrid(
          148,
          [this](int card, int n) { return workspace_->topics.picture(children_.at(card), n); })),
      nouns_(paragraph({}, "")),
      nounsSection_(
          framed(column({paragraph(tr("What Semblance sees in it"), "strong"), nouns_, 10}, 4))),
      name_(withLook(new QLineEdit, "heading")),
      count_(paragraph({}, "muted")),
      heat_(new QCheckBox(tr("Outline it in each photo"))),
      details_(button(tr("More about this topic"), "quiet")),
      grid_(new PhotoGrid(workspace)),
      patches_(new WordPatches),
      distinctive_(new QSlider(Qt::Horizontal)),
      related_(new TopicBars(workspace)),
      parts_(new TopicBars(workspace, TopicBars::Scale::Shares)),
      partsSection_(framed(column({10, paragraph(tr("It is made of"), "strong"), parts_}, 4))),
      folded_(new TopicBars(workspace)),
      relatedSection_(
          framed(column({10, paragraph(tr("It often comes with"), "strong"), related_}, 4))),
      foldedSection_(framed(
          column({10, paragraph(tr("It takes in these similar topics"), "strong"), folded_}, 4))) {
    QToolButton* back = iconButton("left", tr("All topics"), Qt::Key_Escape);
    QWidget* panel = makeSidePanel();
    details_->setObjectName("topicDetails");
    details_->setCheckable(true);
    connect(details_, &QPushButton::toggled, panel, &QWidget::setVisible);
    connect(details_, &QPushButton::toggled, this, &TopicView::showRelatives);
    QWidget* photos = framed(column({row({childCards_}, 0, {6, 4, 0, 0}), Wide{grid_}}, 0));
    setLayout(column({row({back, parent_, Wide{name_}, makeActions()}, 6, {8, 8, 16, 0}),
                      row({Wide{count_}, heat_, details_}, 12, {16, 2, 16, 4}),
                      Wide{framed(row({Wide{photos}, panel}, 0))}},
                     0));
    panel->hide();
    setFocusProxy(grid_);
    connect(back, &QToolButton::clicked, this, &TopicView::closed);

    parent_->setObjectName("parentTopic");
    parent_->setToolTip(tr("Go up to the topic that this one is in"));
    connect(parent_, &QPushButton::clicked, this, [this] {
        if (const std::optional<TopicId> parent = workspace_->topics.cards()->parentOf(topic_)) {
            setTopic(*parent);
        }
    });
    childCards_->setObjectName("childTopics");
    childCards_->setAccessibleName(tr("The topics in this one"));
    childCards_->setMostRows(1.25);
    connect(childCards_, &CardGrid::opened, this,
            [this](int card) { setTopic(children_.at(card)); });
    connect(&workspace.topics, &TopicsModel::picturesArrived, childCards_->viewport(),
            qOverload<>(&QWidget::update));

    name_->setObjectName("topicName");
    name_->setAccessibleName(tr("The topic’s name"));
    name_->setToolTip(tr("Type here to give this topic a name of your own."));
    QAction* rename = name_->addAction(icon("edit"), QLineEdit::TrailingPosition);
    rename->setText(tr("Rename this topic"));
    rename->setShortcut(Qt::Key_F2);
    connect(rename, &QAction::triggered, this, [this] {
        name_->setFocus();
        name_->selectAll();
    });
    name_->setMaxLength(longestTopicName);
    connect(name_, &QLineEdit::editingFinished, this, [this] {
        if (name_->isModified() && insights_ == workspace_->topics.insights()) {
            name_->setModified(false);
            workspace_->topics.rename(topic_, name_->text());
        }
    });
    connect(&workspace.topics, &TopicsModel::namesChanged, this, [this] {
        showName();
        if (insights_ && insights_ == workspace_->topics.insights()) {
            showRelatives();
            if (listed_ != workspace_->topics.names().namesakesOf(topic_)) {
                load();
            }
        }
    });

    grid_->setObjectName("topicPhotos");
    keepCurrent(*grid_, *workspace_);
    grid_->setSubstitute(
        [this](PhotoId photo) { return heat_->isChecked() ? litPhotos_.find(photo) : QImage(); });
    heat_->setObjectName("outlineTopic");
    heat_->setToolTip(tr("Draws a line around the part of each photo that shows this topic."));
    connect(heat_, &QCheckBox::toggled, grid_->viewport(), qOverload<>(&QWidget::update));
    connect(&litPhotos_, &ImageCache::arrived, grid_->viewport(), qOverload<>(&QWidget::update));
    workspace.reportFailuresOf(loading_);
}

QLayout* TopicView::makeActions() {
    QPushButton* within = button(tr("Search in this topic"));
    within->setObjectName("filterByTopic");
    within->setToolTip(tr("Browse and search only the photos that have this topic"));
    connect(within, &QPushButton::clicked, this, [this] {
        workspace_->search.refilter([this](Filter& filter) {
            std::erase(filter.topics, topic_);
            filter.topics.push_back(topic_);
        });
        Q_EMIT workspace_->photosRequested();
    });
    QToolButton* more = iconButton("menu", tr("Merge or hide this topic"));
    auto* menu = new QMenu(more);
    more->setMenu(menu);
    more->setPopupMode(QToolButton::InstantPopup);
    QMenu* merging = menu->addMenu(tr("Merge into"));
    merging->setObjectName("mergeMenu");
    connect(merging, &QMenu::aboutToShow, this, [this, merging] { fillMergeMenu(*merging); });
    menu->addAction(tr("Hide this topic"), this,
                    [this] {
                        workspace_->topics.setHidden(topic_, true);
                        Q_EMIT closed();
                    })
        ->setObjectName("hideTopic");
    return row({within, more}, 4);
}

void TopicView::fillMergeMenu(QMenu& menu) {
    menu.clear();
    for (const WeightedTopic& other : mergeable_) {
        menu.addAction(plainCaption(workspace_->topics.titleOf(other.topic)), this,
                       [this, into = other.topic] { workspace_->topics.merge(topic_, into); });
    }
    menu.addAction(tr("To merge it with any other topic, give it the same name."))
        ->setEnabled(false);
}

QWidget* TopicView::makeSidePanel() {
    distinctive_->setObjectName("distinctiveSlider");
    distinctive_->setAccessibleName(tr("From common to distinctive pieces"));
    distinctive_->setRange(0, 20);
    distinctive_->setValue(12);
    connect(distinctive_, &QSlider::valueChanged, this, &TopicView::showWords);
    QWidget* panel = scrolling(
        column({nounsSection_, paragraph(tr("What it is recognised by"), "strong"),
                paragraph(tr("These are small pieces of your photos. Common ones are often seen in "
                             "this topic, and distinctive ones are rare outside it.")),
                patches_,
                row({label(tr("Common"), "caption"), distinctive_,
                     label(tr("Distinctive"), "caption")}),
                partsSection_, relatedSection_, foldedSection_, Stretch{}},
               6, {14, 14, 12, 14}),
        "panel");
    panel->setFixedWidth(300);
    return panel;
}

void TopicView::setTopic(TopicId topic) {
    name_->clearFocus();
    topic_ = topic;
    insights_ = workspace_->topics.insights();
    words_.reset();
    showName();
    showRelatives();
    count_->clear();
    mergeable_.clear();
    grid_->setPhotos(std::make_shared<PhotoList>(), PhotoGrid::Scroll::ToTop);
    litPhotos_.setMaker([snapshot = insights_->snapshot, topic](PhotoId photo) {
        return toQImage(
            spotlit(snapshot->photos->workingImage(photo),
                    heatOf(snapshot->topics(), snapshot->photos->wordMap(photo), topic)));
    });
    load();
}

void TopicView::load() {
    listed_ = workspace_->topics.names().namesakesOf(topic_);
    loading_.start([insights = insights_, cards = workspace_->topics.cards(), topic = topic_,
                    catalogue = workspace_->session.catalogue()](
                       Job& job) { return Detail(*insights, *cards, topic, catalogue, job); },
                   std::bind_front(&TopicView::showDetail, this));
}

void TopicView::showDetail(const Detail& detail) {
    grid_->setPhotos(detail.photos, PhotoGrid::Scroll::ToTop);
    count_->setText(detail.photos->countText());
    mergeable_ = detail.related;
    folded_->setTopics(detail.folded);
    foldedSection_->setVisible(!detail.folded.empty());
    related_->setTopics(detail.related);
    relatedSection_->setVisible(!detail.related.empty());
    parts_->setTopics(detail.parts);
    partsSection_->setVisible(!detail.parts.empty());
    words_ = detail.words;
    showWords();
}

void TopicView::showRelatives() {
    const TopicsModel& book = workspace_->topics;
    const std::optional<TopicId> parent = book.cards()->parentOf(topic_);
    parent_->setVisible(parent.has_value());
    parent_->setText(parent ? plainCaption(fontMetrics().elidedText(book.titleOf(*parent),
                                                                    Qt::ElideRight, 280)) +
                                  "  ›"
                            : "");
    children_ = book.cards()->childrenOf(topic_);
    childCards_->setCards(cardsFor(children_, book));
    // An only child has much the same photos, and so counts as a detail.
    childCards_->setVisible(children_.size() > (details_->isChecked() ? 0U : 1U));
    const std::vector<std::string>& nouns = insights_->summary(topic_).nouns;
    nouns_->setText(commaList(nouns));
    nounsSection_->setVisible(!nouns.empty());
}

void TopicView::showName() {
    if (!name_->isModified()) {
        const TopicsModel& book = workspace_->topics;
        name_->setText(book.names().placed.contains(topic_) ? book.titleOf(topic_) : QString());
        const QString suggested =
            insights_ ? QString::fromStdString(insights_->summary(topic_).suggested) : "";
        name_->setPlaceholderText(suggested.isEmpty() ? tr("Name this topic") : suggested);
    }
}

void TopicView::showWords() {
    if (!words_) {
        return;
    }
    const auto share =
        static_cast<float>(distinctive_->value()) / static_cast<float>(distinctive_->maximum());
    std::vector<QImage> patches;
    for (const WordGroup& group : insights_->snapshot->topics().words().groups) {
        const Index rows = group.first == 0 ? 3 : 1;
        for (const Index word : words_->mostRelevant(group, share, rows * WordPatches::columns)) {
            patches.push_back(toQImage(words_->patch(word)));
        }
    }
    patches_->setPatches(std::move(patches));
}

} // namespace semblance::ui
