#include "ui/pages/topics/topic_view.h"

#include "core/explain/heat.h"
#include "core/explain/topic_detail.h"
#include "core/search/ranking.h"
#include "ui/models/conversions.h"
#include "ui/pages/topics/word_patches.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/grid/photo_grid.h"
#include "ui/widgets/topic_bars.h"

namespace semblance::ui {

struct TopicView::Detail {
    SharedPhotoList photos;
    TopicWords words;
    std::vector<WeightedTopic> related;
    std::vector<WeightedTopic> parts;

    Detail(const Insights& insights, TopicId topic, std::shared_ptr<const Catalog> catalog,
           const Job& job)
        : words(insights.snapshot->topics(), insights.snapshot->vectors, *insights.snapshot->photos,
                topic, job) {
        const PhotoVectors& vectors = insights.snapshot->vectors;
        photos = PhotoList::of(
            std::move(catalog),
            bestMatches(vectors, vectors.topicActivation(topic.layer, topic.index), vectors.size()),
            PhotoList::Captions::Score);
        related = relatedTopics(vectors, insights.layers[topic.layer], topic, 5);
        if (topic.layer > 0) {
            parts = partsOfTopic(insights.snapshot->topics(), insights.layers[topic.layer - 1],
                                 topic, 5);
        }
    }
};

TopicView::TopicView(Workspace& workspace)
    : workspace_(&workspace),
      name_(withLook(new QLineEdit, "heading")),
      share_(label({}, "muted")),
      heat_(new QCheckBox("Show where it fires")),
      grid_(new PhotoGrid(workspace)),
      patches_(new WordPatches),
      distinctive_(new QSlider(Qt::Horizontal)),
      related_(new TopicBars(workspace)),
      parts_(new TopicBars(workspace, TopicBars::Scale::Shares)),
      partsSection_(framed(column({10, label("Made of", "strong"), parts_}, 4))) {
    QToolButton* back = iconButton("left", "All topics", Qt::Key_Escape);
    QLayout* header = row({back, Wide{name_}, share_, 12, heat_}, 6, {8, 10, 16, 0});
    setLayout(row({Wide{framed(column({header, grid_}, 0))}, makeSidePanel()}, 0));
    setFocusProxy(grid_);
    connect(back, &QToolButton::clicked, this, &TopicView::closed);

    name_->setObjectName("topicName");
    name_->setAccessibleName("The topic's name");
    name_->setMaxLength(longestTopicName);
    connect(name_, &QLineEdit::editingFinished, this, [this] {
        if (name_->isModified() && insights_ == workspace_->topics.insights()) {
            name_->setModified(false);
            workspace_->topics.rename(topic_, name_->text());
        }
    });
    connect(&workspace.topics, &TopicsModel::namesChanged, this, &TopicView::showName);

    grid_->setObjectName("topicPhotos");
    grid_->setSubstitute(
        [this](PhotoId photo) { return heat_->isChecked() ? litPhotos_.find(photo) : QImage(); });
    heat_->setChecked(true);
    connect(heat_, &QCheckBox::toggled, grid_->viewport(), qOverload<>(&QWidget::update));
    connect(&litPhotos_, &ImageCache::arrived, grid_->viewport(), qOverload<>(&QWidget::update));
    workspace.reportFailuresOf(loading_);
}

QWidget* TopicView::makeSidePanel() {
    distinctive_->setObjectName("distinctiveSlider");
    distinctive_->setAccessibleName("From frequent to distinctive words");
    distinctive_->setRange(0, 20);
    distinctive_->setValue(12);
    connect(distinctive_, &QSlider::valueChanged, this, &TopicView::showWords);
    QWidget* panel = scrolling(
        column({label("Its visual words", "strong"),
                paragraph("Patches of your photos. Frequent ones are common in this topic; "
                          "distinctive ones are rare without it."),
                patches_,
                row({label("Frequent", "caption"), distinctive_, label("Distinctive", "caption")}),
                partsSection_, 10, label("Often comes with", "strong"), related_, Stretch{}},
               6, {14, 14, 12, 14}),
        "panel");
    panel->setFixedWidth(320);
    return panel;
}

void TopicView::setTopic(TopicId topic) {
    name_->clearFocus();
    topic_ = topic;
    insights_ = workspace_->topics.insights();
    words_.reset();
    showName();
    share_->setText("in " + percent(insights_->summary(topic).share) + " of the photos");
    grid_->setPhotos(std::make_shared<PhotoList>(), PhotoGrid::Scroll::ToTop);
    litPhotos_.setMaker([snapshot = insights_->snapshot, topic](PhotoId photo) {
        return toQImage(
            spotlit(snapshot->photos->workingImage(photo),
                    heatOf(snapshot->topics(), snapshot->photos->wordMap(photo), topic)));
    });
    loading_.start([insights = insights_, topic, catalog = workspace_->session.catalog()](
                       Job& job) { return Detail(*insights, topic, catalog, job); },
                   std::bind_front(&TopicView::showDetail, this));
}

void TopicView::showDetail(const Detail& detail) {
    grid_->setPhotos(detail.photos, PhotoGrid::Scroll::ToTop);
    related_->setTopics(detail.related);
    parts_->setTopics(detail.parts);
    partsSection_->setVisible(!detail.parts.empty());
    words_ = detail.words;
    showWords();
}

void TopicView::showName() {
    if (!name_->isModified()) {
        const TopicsModel& book = workspace_->topics;
        name_->setText(book.names().placed.contains(topic_) ? book.titleOf(topic_) : QString());
        name_->setPlaceholderText(QString::fromStdString(TopicNames().titleOf(topic_)) +
                                  " – give it a name");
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
