#include "ui/pages/photos/query_bar.h"

#include "ui/pages/photos/chip.h"
#include "ui/widgets/controls.h"

#include <QScrollArea>

namespace semblance::ui {
namespace {

constexpr int sliderSteps = 20;

} // namespace

QueryBar::QueryBar(Workspace& workspace)
    : workspace_(&workspace),
      back_(iconButton("left", "Back to the search before", QKeySequence::Back)),
      forward_(iconButton("right", "Forward to the next search", QKeySequence::Forward)),
      picture_(new RegionPicker),
      slider_(new QSlider(Qt::Horizontal)),
      chips_(row({}, 6)),
      hint_(paragraph()),
      invitation_(makeInvitation()),
      editor_(makeEditor()) {
    QBoxLayout* history = column({row({back_, forward_}, 0), Stretch{}}, 0, {0, 8, 0, 0});
    setLayout(row({history, Wide{invitation_}, Wide{editor_}}, 8, {8, 10, 12, 10}));
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);

    const SearchState* search = &workspace.search;
    connect(back_, &QToolButton::clicked, search, &SearchState::goBack);
    connect(forward_, &QToolButton::clicked, search, &SearchState::goForward);
    connect(search, &SearchState::queryChanged, this, &QueryBar::showQuery);
    connect(&workspace.thumbnails, &Thumbnails::arrived, this, &QueryBar::showPicture);
    connect(&workspace.topics, &TopicsModel::picturesArrived, this, qOverload<>(&QWidget::update));
    showQuery();
}

QWidget* QueryBar::makeInvitation() {
    QPushButton* choose = button("choose one…", "link");
    connect(choose, &QPushButton::clicked, workspace_, &Workspace::pictureDialogRequested);
    auto* words = new ElidedLabel("muted");
    words->setText("Drop a picture here to find photos like it, paste one, or");
    QWidget* zone = framed(row({Stretch{}, words, choose, Stretch{}}, 0, {8, 8, 8, 8}), "dropZone");
    zone->setStyleSheet("*[look=dropZone] { border-radius: 10px; }");
    return zone;
}

QWidget* QueryBar::makeEditor() {
    picture_->setFixedSize(168, 118);
    connect(picture_, &RegionPicker::clicked, this, &QueryBar::pictureClicked);
    connect(picture_, &RegionPicker::regionPicked, this, [this](const Region& region) {
        workspace_->search.refine([&](Query& query) { query.like.front().region = region; });
    });

    slider_->setObjectName("kindSlider");
    slider_->setAccessibleName("From same thing to same kind");
    slider_->setRange(0, sliderSteps);
    slider_->setPageStep(sliderSteps / 4);
    slider_->setMaximumWidth(240);
    connect(slider_, &QSlider::valueChanged, this, [this](int step) {
        workspace_->search.adjust(
            [=](Query& query) { query.kindShare = static_cast<float>(step) / sliderSteps; });
    });

    QToolButton* close = iconButton("close", "End this search", Qt::Key_Escape);
    connect(close, &QToolButton::clicked, &workspace_->search, &SearchState::clear);

    auto* chipStrip = new QScrollArea;
    chipStrip->setWidget(framed(row({chips_, Wide{hint_}}, 0)));
    chipStrip->widget()->setAutoFillBackground(false);
    chipStrip->viewport()->setAutoFillBackground(false);
    chipStrip->setWidgetResizable(true);
    chipStrip->setFocusPolicy(Qt::NoFocus);
    chipStrip->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    chipStrip->setFixedHeight(50);

    QBoxLayout* controls = column(
        {row({label("Photos like this", "heading"), Stretch{}, close}),
         row({label("Same thing"), Wide{slider_}, label("Same kind"), Stretch{}}), chipStrip},
        6);
    return framed(row({picture_, controls}, 16));
}

void QueryBar::showQuery() {
    const SearchState& search = workspace_->search;
    const Query& query = search.query();
    back_->setEnabled(search.canGoBack());
    forward_->setEnabled(search.canGoForward());
    invitation_->setVisible(query.browses());
    editor_->setVisible(!query.browses());
    if (!query.browses()) {
        const QSignalBlocker quiet(slider_);
        slider_->setValue(qRound(query.kindShare * sliderSteps));
        picture_->setRegion(query.like.front().region);
        showPicture();
        if (std::tie(chipped_.like, chipped_.unlike, chipped_.pushes) !=
            std::tie(query.like, query.unlike, query.pushes)) {
            showChips(query);
        }
    }
}

void QueryBar::showPicture() {
    if (const Query& query = workspace_->search.query(); !query.browses()) {
        picture_->setImage(workspace_->thumbnails.find(query.like.front().picture,
                                                       picture_->size() * devicePixelRatio()));
        update();
    }
}

void QueryBar::showChips(const Query& query) {
    chipped_ = query;
    clearOut(*chips_);
    const auto thumbnailOf = [this](const Example& example) {
        return [this, picture = example.picture] {
            return workspace_->thumbnails.find(picture, {64, 64});
        };
    };
    if (query.like.front().region) {
        addChip("This part", true, thumbnailOf(query.like.front()),
                [](Query& next) { next.like.front().region.reset(); });
    }
    for (const Example& example : std::span(query.like).subspan(1)) {
        addChip("More", true, thumbnailOf(example),
                [=](Query& next) { std::erase(next.like, example); });
    }
    for (const Example& example : query.unlike) {
        addChip("Less", false, thumbnailOf(example),
                [=](Query& next) { std::erase(next.unlike, example); });
    }
    for (const TopicPush& push : query.pushes) {
        addChip((push.more ? "More " : "Less ") + workspace_->topics.titleOf(push.topic), push.more,
                [this, push] { return workspace_->topics.picture(push.topic); },
                [=](Query& next) { std::erase(next.pushes, push); });
    }
    hint_->setText(chips_->count() > 0 ? ""
                                       : "Drag on the picture to search for a part of it. Press + "
                                         "or − on a result for more or less like it.");
}

void QueryBar::addChip(const QString& text, bool wanted, std::function<QImage()> picture,
                       const std::function<void(Query&)>& removal) {
    auto* chip = new Chip(text, wanted, std::move(picture));
    connect(chip, &Chip::clicked, this, [this, removal] { workspace_->search.refine(removal); });
    chips_->addWidget(chip);
}

} // namespace semblance::ui
