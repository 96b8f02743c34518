#include "ui/pages/map/map_page.h"

#include "core/collection/collection.h"
#include "ui/pages/map/map_view.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/grid/keep_current.h"
#include "ui/widgets/grid/photo_grid.h"
#include "ui/widgets/model_notice.h"
#include "ui/widgets/page_parts.h"
#include "ui/widgets/theme.h"
#include "ui/widgets/topic_bars.h"

namespace semblance::ui {

MapPage::MapPage(Workspace& workspace)
    : workspace_(&workspace),
      map_(new MapView(workspace.thumbnails)),
      coloured_(new QCheckBox(tr("Colour by these topics"))),
      side_(new QStackedWidget),
      legendSlot_(column({})),
      selectionTitle_(paragraph({}, "strong")),
      selection_(withLook(new PhotoGrid(workspace), "panel")),
      notice_(new NoticeOr(
          framed(row({Wide{framed(column({makeMapTools(), Wide{map_}}, 0))}, side_}, 0)))) {
    setLayout(row({notice_}));
    setFocusProxy(map_);
    constexpr int sideWidth = 280;
    side_->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Preferred);
    side_->addWidget(
        new SidePanel(column({paragraph(tr("Scroll to zoom, and drag to move. Hold Shift and drag "
                                           "to draw a loop around photos.")),
                              8, coloured_, legendSlot_, Stretch{}},
                             6, {14, 14, 12, 14}),
                      sideWidth));
    QToolButton* deselect = iconButton("close", tr("Clear the selection"));
    connect(deselect, &QToolButton::clicked, map_, [this] { map_->select({}); });
    QWidget* selected =
        framed(column({row({Wide{selectionTitle_}, deselect}, 0, {14, 10, 8, 0}), selection_}, 0),
               "panel");
    // The legend alone sets the width, so that the map stays still when photos are selected.
    selected->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    side_->addWidget(selected);
    selection_->setObjectName("mapSelection");
    selection_->setRowHeight(84);
    keepCurrent(*selection_, workspace);

    connect(coloured_, &QCheckBox::toggled, this,
            [this](bool on) { map_->editMarks([on](MapMarks& marks) { marks.coloured = on; }); });
    coloured_->setChecked(true);
    connect(map_, &MapView::selected, this, &MapPage::showSelection);
    connect(map_, &MapView::opened, this, [this](PhotoId photo) {
        Q_EMIT workspace_->viewerRequested(
            PhotoList::of(workspace_->session.catalogue(), std::span(&photo, 1)), 0);
    });
    connect(&workspace.topics, &TopicsModel::changed, this, &MapPage::layOutIfSeen);
    connect(&workspace.topics, &TopicsModel::namesChanged, this, &MapPage::showRegions);
    connect(&workspace.search, &SearchState::resultsChanged, this, &MapPage::showResults);
    connect(&workspace.session, &Session::stateChanged, this, &MapPage::showState);
    connect(&layingOut_, &Task::progressed, this, [this](const Progress& progress) {
        notice_->showNotice(
            QString::fromStdString(progress.stage),
            tr("%L1% is done. The layout is kept, so you wait for it only once.")
                .arg(100 * progress.done / std::max<std::int64_t>(1, progress.total)),
            tr("Stop"));
    });
    connect(&layingOut_, &Task::noticed, &workspace, &Workspace::message);
    connect(&layingOut_, &Task::failed, this, [this](const QString& why) {
        notice_->showNotice(tr("The photos could not be laid out"), why, tr("Try again"));
    });
    connect(notice_, &NoticeOr::actionChosen, this, [this] {
        if (!hasPhotos()) {
            workspace_->session.resume();
        } else if (layingOut_.busy()) {
            layingOut_.stop();
            notice_->showNotice(tr("Stopped"), tr("The photos were not all laid out."),
                                tr("Lay them out"));
        } else {
            insights_.reset();
            layOutIfSeen();
        }
    });
    showState();
}

QLayout* MapPage::makeMapTools() {
    QToolButton* lasso = iconButton("lasso", tr("Draw a loop around photos"), Qt::Key_L);
    QToolButton* in = iconButton("plus", tr("Zoom in"));
    QToolButton* out = iconButton("minus", tr("Zoom out"));
    QToolButton* all = iconButton("fit", tr("Show everything"), Qt::Key_Home);
    lasso->setCheckable(true);
    connect(lasso, &QToolButton::toggled, map_, &MapView::setLassoing);
    connect(in, &QToolButton::clicked, map_, [this] { map_->zoomBy(1.6); });
    connect(out, &QToolButton::clicked, map_, [this] { map_->zoomBy(1 / 1.6); });
    connect(all, &QToolButton::clicked, map_, &MapView::showAll);
    QWidget* heading = framed(
        pageHeading(tr("Similarity"), tr("Photos that the model finds alike lie close together.")));
    return row({Wide{heading}, lasso, 10, out, in, all}, 2, {16, 12, 8, 4});
}

void MapPage::showEvent(QShowEvent* /*event*/) {
    layOutIfSeen();
}

bool MapPage::hasPhotos() const {
    const auto& insights = workspace_->topics.insights();
    return insights && insights->snapshot->vectors.size() > 0;
}

void MapPage::layOutIfSeen() {
    if (!hasPhotos()) {
        layingOut_.stop();
        insights_.reset();
        showState();
    } else if (isVisible() && insights_ != workspace_->topics.insights()) {
        insights_ = workspace_->topics.insights();
        layingOut_.start(
            [insights = insights_, cards = workspace_->topics.cards(), earlier = map_->scene(),
             library = workspace_->session.collection()->library()](Job& job) {
                return std::make_shared<const MapScene>(
                    MapScene::of(*library, *insights, *cards, *earlier, job));
            },
            std::bind_front(&MapPage::showScene, this));
    }
}

void MapPage::showScene(std::shared_ptr<const MapScene> scene) {
    const std::vector<WeightedTopic> topics = scene->legend;
    const auto colourOf = [topics](TopicId topic) {
        return static_cast<int>(std::ranges::find(topics, topic, &WeightedTopic::topic) -
                                topics.begin());
    };
    auto* legend = new TopicBars(*workspace_, TopicBars::Scale::Shares, [=](TopicId topic) {
        QLabel* swatch = label();
        swatch->setFixedSize(14, 14);
        swatch->setStyleSheet("border-radius: 7px; background: " +
                              seriesColour(colourOf(topic)).name());
        return swatch;
    });
    legend->setTopics(topics);
    connect(legend, &TopicBars::attended, this, [this, colourOf](std::optional<TopicId> topic) {
        map_->editMarks([&](MapMarks& marks) {
            marks.onlyColour = topic ? std::optional(colourOf(*topic)) : std::nullopt;
        });
    });
    clearOut(*legendSlot_);
    legendSlot_->addWidget(legend);
    map_->setScene(std::move(scene));
    showRegions();
    notice_->showContent();
}

void MapPage::showRegions() {
    const TopicsModel& topics = workspace_->topics;
    map_->editMarks([&](MapMarks& marks) {
        marks.regions.clear();
        if (map_->scene()->model != topics.insights()->snapshot->model.id) {
            return;
        }
        for (const std::vector<int>& card : topics.cards()->shown(0)) {
            const TopicId topic{0, card.front()};
            if (const auto place = map_->scene()->placeOf(topics.insights()->summary(topic))) {
                marks.regions.emplace_back(*place, topics.titleOf(topic));
            }
        }
    });
}

void MapPage::showSelection(const std::vector<PhotoId>& photos) {
    selectionTitle_->setText(
        tr("%Ln (is|are) selected.", nullptr, static_cast<int>(photos.size())));
    selection_->setPhotos(PhotoList::of(workspace_->session.catalogue(), photos),
                          PhotoGrid::Scroll::ToTop);
    side_->setCurrentIndex(photos.empty() ? 0 : 1);
}

void MapPage::showResults() {
    static constexpr std::size_t marked = 10;
    map_->editMarks([results = workspace_->search.results()](MapMarks& marks) {
        marks.query.reset();
        marks.results.clear();
        if (results && !results->browses()) {
            if (!results->query.like.empty()) {
                marks.query = results->query.like.front().picture;
            }
            for (std::size_t i = 0; i < std::min(marked, results->matches.size()); ++i) {
                marks.results.push_back(results->matches[i].photo);
            }
        }
    });
}

void MapPage::showState() {
    if (!insights_) {
        explainAbsence(
            *notice_, workspace_->session,
            tr("Once the topics are learned, photos that are alike will lie together here."));
    }
}

} // namespace semblance::ui
