#include "ui/pages/photos/query_bar.h"

#include "ui/pages/photos/chip.h"
#include "ui/pages/photos/filter_chips.h"
#include "ui/pages/photos/region_dialog.h"
#include "ui/pages/photos/search_field.h"
#include "ui/pages/photos/sketch_pad.h"
#include "ui/pages/photos/text_coverage.h"
#include "ui/widgets/controls.h"

#include <QPushButton>

namespace semblance::ui {
namespace {

constexpr int sliderSteps = 20;

} // namespace

QueryBar::QueryBar(Workspace& workspace)
    : workspace_(&workspace),
      back_(iconButton("left", tr("Back to where you were"), QKeySequence::Back)),
      forward_(iconButton("right", tr("Forward to the next search"), QKeySequence::Forward)),
      picture_(new RegionPicker(false)),
      slider_(new QSlider(Qt::Horizontal)),
      chips_(row({}, 6)),
      hint_(paragraph()),
      escape_(new QShortcut(Qt::Key_Escape, this,
                            [this] {
                                const Query& query = workspace_->search.query();
                                query.browses() && query.text.empty()
                                    ? workspace_->search.browse({})
                                    : workspace_->search.clear();
                            })),
      editor_(makeEditor()),
      sketching_(iconButton("brush", tr("Search with a sketch"))),
      pad_(new SketchPad(workspace)) {
    setLayout(
        column({makeFieldRow(), new TextCoverage(workspace), editor_, pad_}, 8, {8, 10, 12, 6}));
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);

    const SearchState* search = &workspace.search;
    connect(back_, &QToolButton::clicked, search, &SearchState::goBack);
    connect(forward_, &QToolButton::clicked, search, &SearchState::goForward);
    connect(search, &SearchState::queryChanged, this, &QueryBar::showQuery);
    connect(&workspace.thumbnails, &Thumbnails::arrived, this, &QueryBar::showPicture);
    connect(&workspace.topics, &TopicsModel::picturesArrived, this, qOverload<>(&QWidget::update));
    showQuery();
}

QWidget* QueryBar::makeFieldRow() {
    auto* places = new QGridLayout;
    QWidget* head = framed(places);
    auto* field = new SearchField(*workspace_, *head);
    connect(field, &SearchField::left, this, &QueryBar::fieldLeft);
    connect(workspace_, &Workspace::searchFieldRequested, field, [field] {
        field->setFocus();
        field->selectAll();
    });
    QToolButton* choose = iconButton("picture", tr("Search with a picture…"));
    connect(choose, &QToolButton::clicked, workspace_, &Workspace::pictureDialogRequested);
    sketching_->setObjectName("sketching");
    sketching_->setCheckable(true);
    connect(sketching_, &QToolButton::toggled, pad_, &QWidget::setVisible);
    connect(sketching_, &QToolButton::clicked, this, [this](bool on) {
        if (const Query& query = workspace_->search.query();
            on ? !query.like.empty() : query.sketch != nullptr) {
            workspace_->search.clear();
        }
    });
    pad_->hide();
    places->setContentsMargins({});
    places->setHorizontalSpacing(8);
    places->setVerticalSpacing(0);
    places->addLayout(row({back_, forward_}, 0), 0, 0);
    places->addWidget(field, 0, 1);
    places->addLayout(row({choose, sketching_}, 0), 0, 2);
    places->addWidget(new FilterChips(*workspace_), 1, 1, 1, 2);
    places->setColumnStretch(1, 1);
    return head;
}

QWidget* QueryBar::makeEditor() {
    picture_->setFixedSize(124, 100);
    connect(picture_, &RegionPicker::clicked, this, &QueryBar::pictureClicked);
    QPushButton* pick = button(tr("Pick a part…"), "link");
    pick->setObjectName("pickRegion");
    connect(pick, &QPushButton::clicked, this,
            [this] { (new RegionDialog(*workspace_, this))->show(); });
    connect(picture_, &RegionPicker::dragged, pick, &QPushButton::click);

    slider_->setObjectName("kindSlider");
    slider_->setAccessibleName(tr("From same thing to same kind"));
    slider_->setRange(0, sliderSteps);
    slider_->setPageStep(sliderSteps / 4);
    slider_->setMaximumWidth(240);
    slider_->setMinimumWidth(70);
    connect(slider_, &QSlider::valueChanged, this, [this](int step) {
        workspace_->search.adjust(
            [=](Query& query) { query.kindShare = static_cast<float>(step) / sliderSteps; });
    });

    QToolButton* close = iconButton("close", tr("End this search (Esc)"));
    connect(close, &QToolButton::clicked, &workspace_->search, &SearchState::clear);

    QWidget* chipStrip = scrollingSideways(row({chips_, Wide{hint_}}, 0), 46);

    pictureControls_ =
        framed(column({row({Wide{paragraph(tr("Photos like this"), "strong")}, pick, close}),
                       row({label(tr("Same thing"), "caption"), Wide{slider_},
                            label(tr("Same kind"), "caption"), Stretch{}},
                           6)},
                      2));
    return framed(row({picture_, column({pictureControls_, chipStrip}, 2)}, 12, {4, 0, 0, 0}));
}

void QueryBar::showQuery() {
    const SearchState& search = workspace_->search;
    const Query& query = search.query();
    back_->setEnabled(search.canGoBack());
    forward_->setEnabled(search.canGoForward());
    escape_->setEnabled(!query.like.empty() || !query.text.empty() || query.sketch ||
                        !query.filter.passesAll());
    sketching_->setChecked(query.sketch || (sketching_->isChecked() && query.like.empty()));
    editor_->setVisible(!query.browses() && !query.sketch &&
                        query.like.size() + query.unlike.size() + query.pushes.size() > 0);
    picture_->setVisible(!query.like.empty());
    pictureControls_->setVisible(!query.like.empty());
    if (!query.like.empty()) {
        const QSignalBlocker quiet(slider_);
        slider_->setValue(qRound(query.kindShare * sliderSteps));
        picture_->setRegion(query.like.front().region);
        showPicture();
    }
    if (std::tie(chipped_.like, chipped_.unlike, chipped_.pushes) !=
        std::tie(query.like, query.unlike, query.pushes)) {
        showChips(query);
    }
}

void QueryBar::showPicture() {
    if (const Query& query = workspace_->search.query(); !query.like.empty()) {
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
    if (!query.like.empty() && query.like.front().region) {
        addChip(tr("This part"), true, thumbnailOf(query.like.front()),
                [](Query& next) { next.like.front().region.reset(); });
    }
    if (!query.like.empty() && !query.like.front().changes.empty()) {
        addChip(tr("Redrawn"), true, thumbnailOf(query.like.front()),
                [](Query& next) { next.like.front().changes.clear(); });
    }
    for (const Example& example : std::span(query.like).subspan(query.like.empty() ? 0 : 1)) {
        addChip(tr("More"), true, thumbnailOf(example),
                [=](Query& next) { std::erase(next.like, example); });
    }
    for (const Example& example : query.unlike) {
        addChip(tr("Less"), false, thumbnailOf(example),
                [=](Query& next) { std::erase(next.unlike, example); });
    }
    for (const TopicPush& push : query.pushes) {
        addChip((push.more ? tr("More of “%1”") : tr("Less of “%1”"))
                    .arg(workspace_->topics.titleOf(push.topic)),
                push.more, [this, push] { return workspace_->topics.picture(push.topic); },
                [=](Query& next) { std::erase(next.pushes, push); });
    }
    hint_->setText(chips_->count() > 0 ? ""
                                       : tr("Press + or − on a result for more or less like it."));
}

void QueryBar::addChip(const QString& text, bool wanted, std::function<QImage()> picture,
                       const std::function<void(Query&)>& removal) {
    auto* chip = new Chip(text, wanted, std::move(picture));
    connect(chip, &Chip::clicked, this, [this, removal] { workspace_->search.refine(removal); });
    chips_->addWidget(chip);
}

} // namespace semblance::ui
