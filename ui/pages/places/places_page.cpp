#include "ui/pages/places/places_page.h"

#include "ui/pages/places/trip_list.h"
#include "ui/pages/places/world_view.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/grid/keep_current.h"
#include "ui/widgets/grid/photo_grid.h"
#include "ui/widgets/model_notice.h"

#include <QShortcut>

namespace semblance::ui {
namespace {

bool narrows(const Query& query) {
    return !query.browses() || !query.text.empty() || !query.filter.passesAll();
}

Query withoutArea(Query query) {
    query.filter.area.reset();
    return query;
}

QString summaryOf(const PlacedPhotos& placed, const Query& query) {
    const auto shown = static_cast<int>(placed.photos.size());
    const QString words = QString::fromStdString(query.text).simplified();
    QStringList sentences;
    if (shown == 0) {
        sentences << (query.filter.area
                          ? PlacesPage::tr("Nothing was found in the area that you drew.")
                          : PlacesPage::tr(
                                "Your search found nothing that can be shown on the map."));
    } else if (query.filter.area) {
        sentences << PlacesPage::tr("%Ln photo(s) (is|are) in the area that you drew.", nullptr,
                                    shown);
    } else if (!words.isEmpty()) {
        sentences
            << PlacesPage::tr("The map shows %Ln photo(s) for “%1”.", nullptr, shown).arg(words);
    } else if (narrows(query)) {
        sentences << PlacesPage::tr("The map shows %Ln photo(s) from your search.", nullptr, shown);
    } else {
        sentences << PlacesPage::tr("The map shows %Ln photo(s).", nullptr, shown);
    }
    if (placed.unplaced > 0) {
        sentences << PlacesPage::tr(
            "%Ln photo(s) (does|do) not say where (it was|they were) taken.", nullptr,
            static_cast<int>(placed.unplaced));
    }
    return sentences.join(' ');
}

} // namespace

PlacesPage::PlacesPage(Workspace& workspace)
    : workspace_(&workspace),
      world_(new WorldView(workspace.thumbnails)),
      lasso_(iconButton("lasso", tr("Draw around an area to see only its photos"), Qt::Key_L)),
      summary_(paragraph({}, "muted")),
      removeArea_(button(tr("Remove the area"), "link")),
      everything_(button(tr("Show all photos"), "link")),
      browse_(button(tr("Open in Photos"), "link")),
      trips_(new TripList(workspace.session, workspace.thumbnails)),
      noTrips_(paragraph()),
      choiceTitle_(paragraph({}, "strong")),
      choiceNote_(paragraph()),
      browseTrip_(button(tr("Open these days in Photos"), "link")),
      grid_(withLook(new PhotoGrid(workspace), "panel")),
      choice_(makeChoice()),
      notice_(new NoticeOr(
          framed(row({Wide{framed(column({Wide{world_}, makeTools()}, 0))}, makeSide()}, 0)))) {
    QLabel* title = label(tr("Places"), "heading");
    // It is as high as the links beside it, so that the map stays put when those come and go.
    title->setMinimumHeight(browse_->sizeHint().height());
    setLayout(
        column({row({title, Stretch{}, removeArea_, everything_, browse_}, 2, {16, 12, 12, 6}),
                Wide{notice_}},
               0));
    setFocusProxy(world_);
    new QShortcut(Qt::Key_Escape, this, [this] { escape(); });
    connect(world_, &WorldView::chosen, this, &PlacesPage::showCluster);
    connect(world_, &WorldView::nothingChosen, this, &PlacesPage::clearChoice);
    connect(world_, &WorldView::areaDrawn, this, [this](const Area& area) {
        lasso_->setChecked(false);
        workspace_->search.refilter([&](Filter& filter) { filter.area = area; });
    });
    connect(trips_, &TripList::chosen, this, &PlacesPage::showTrip);
    connect(&workspace.search, &SearchState::resultsChanged, this, &PlacesPage::placeIfSeen);
    connect(&workspace.search, &SearchState::queryChanged, this, &PlacesPage::showQuery);
    connect(&workspace.session, &Session::stateChanged, this, &PlacesPage::showState);
    connect(notice_, &NoticeOr::actionChosen, &workspace.session, &Session::resume);
    workspace.reportFailuresOf(placing_);
    workspace.reportFailuresOf(listing_);
    showQuery();
    showState();
}

QWidget* PlacesPage::makeTools() {
    QToolButton* in = iconButton("plus", tr("Zoom in (+)"));
    QToolButton* out = iconButton("minus", tr("Zoom out (−)"));
    QToolButton* all = iconButton("fit", tr("Show the whole map of your photos (Home)"));
    // The list and the grid have their own use for that key.
    auto* home = new QShortcut(Qt::Key_Home, world_, [this] { world_->showAll(); });
    home->setContext(Qt::WidgetShortcut);
    lasso_->setCheckable(true);
    removeArea_->setObjectName("removeArea");
    everything_->setObjectName("allPlaces");
    browse_->setObjectName("browsePlaces");
    connect(lasso_, &QToolButton::toggled, world_, &WorldView::setDrawing);
    connect(in, &QToolButton::clicked, world_, [this] { world_->zoomBy(2); });
    connect(out, &QToolButton::clicked, world_, [this] { world_->zoomBy(0.5); });
    connect(all, &QToolButton::clicked, world_, &WorldView::showAll);
    connect(removeArea_, &QPushButton::clicked, this,
            [this] { workspace_->search.refilter([](Filter& filter) { filter.area.reset(); }); });
    connect(everything_, &QPushButton::clicked, this, [this] { workspace_->search.browse({}); });
    connect(browse_, &QPushButton::clicked, this, [this] {
        workspace_->search.repeat();
        Q_EMIT workspace_->photosRequested();
    });
    return framed(row({lasso_, 10, out, in, all, 12, Wide{summary_}}, 2, {8, 5, 8, 5}), "foot");
}

QWidget* PlacesPage::makeChoice() {
    QToolButton* close = iconButton("close", tr("Close (Esc)"));
    connect(close, &QToolButton::clicked, this, &PlacesPage::clearChoice);
    browseTrip_->setObjectName("browseTrip");
    connect(browseTrip_, &QPushButton::clicked, this, [this] {
        if (const Trip* trip = trips_->chosenTrip()) {
            workspace_->search.refilter([&](Filter& filter) { filter.taken = trip->period; });
            Q_EMIT workspace_->photosRequested();
        }
    });
    choiceTitle_->setObjectName("placeTitle");
    grid_->setObjectName("placePhotos");
    grid_->setRowHeight(84);
    keepCurrent(*grid_, *workspace_);
    QWidget* choice =
        framed(column({row({Wide{framed(column({choiceTitle_, choiceNote_}, 1))}, close}, 4,
                           {14, 12, 8, 0}),
                       row({browseTrip_, Stretch{}}, 0, {7, 0, 0, 0}), Wide{grid_}},
                      0),
               "foot");
    choice->hide();
    return choice;
}

QWidget* PlacesPage::makeSide() {
    noTrips_->setContentsMargins(14, 0, 14, 0);
    QBoxLayout* parts =
        column({row({label(tr("Trips"), "strong")}, 0, {14, 12, 14, 6}), noTrips_}, 0);
    parts->addWidget(trips_, 2);
    parts->addWidget(choice_, 3);
    QWidget* side = framed(parts, "panel");
    side->setFixedWidth(300);
    return side;
}

void PlacesPage::showEvent(QShowEvent* /*event*/) {
    placeIfSeen();
}

// Results that come faster than they can be placed wait their turn, or none would ever be shown.
void PlacesPage::placeIfSeen() {
    const std::shared_ptr<const Results>& results = workspace_->search.results();
    if (!isVisible() || !results || placing_.busy() || asked_.lock() == results) {
        return;
    }
    asked_ = results;
    placing_.start(
        [results, earlier = world_->photos()](Job& job) {
            return std::make_shared<const PlacedPhotos>(PlacedPhotos::of(*results, *earlier, job));
        },
        [this, query = results->query](std::shared_ptr<const PlacedPhotos> placed) {
            showPlaced(query, std::move(placed));
            placeIfSeen();
        });
}

void PlacesPage::showPlaced(const Query& query, std::shared_ptr<const PlacedPhotos> placed) {
    const Query before = std::exchange(shown_, query);
    summary_->setText(summaryOf(*placed, query));
    trips_->setTrips(placed->trips);
    noTrips_->setText(placed->allTrips.empty()
                          ? tr("Days that you spent far from home appear here. They are found from "
                               "the dates and places of your photos.")
                          : tr("No trip has any of the photos that you searched for. “Show all "
                               "photos” brings back every trip."));
    noTrips_->setVisible(placed->trips.empty());
    const bool hasPins = !placed->photos.empty();
    world_->setPhotos(std::move(placed));
    if (!query.refines(before)) {
        clearChoice();
    }
    // The map stays put for an area, which was drawn on it.
    if (hasPins && !withoutArea(query).refines(withoutArea(before))) {
        world_->showAll();
    }
    showState();
}

void PlacesPage::showQuery() {
    const Query& query = workspace_->search.query();
    world_->setArea(query.filter.area);
    removeArea_->setVisible(query.filter.area.has_value());
    everything_->setVisible(narrows(withoutArea(query)));
    browse_->setVisible(narrows(query));
}

void PlacesPage::showState() {
    const Session& session = workspace_->session;
    const PlacedPhotos& placed = *world_->photos();
    if (placed.hasPositions) {
        const bool appears = !world_->isVisible();
        notice_->showContent();
        if (appears && isVisible()) {
            world_->setFocus();
        }
    } else if (placed.catalogue->photos.empty()) {
        explainAbsence(*notice_, session, tr("Photos appear here on a map of the world."));
    } else if (session.state() == Session::State::Working) {
        notice_->showNotice(tr("Still reading your photos"),
                            tr("So far, none of them says where it was taken. Those that do will "
                               "appear here on a map of the world."));
    } else {
        notice_->showNotice(
            tr("No photo says where it was taken"),
            tr("Phones and some cameras note the place in each photo. Such photos appear here on a "
               "map of the world, with your trips.") +
                "\n\n" +
                tr("To give photos a place yourself, select them on the Photos page and press E."));
    }
}

void PlacesPage::showCluster(const PointCluster& cluster) {
    trips_->clearSelection();
    listing_.start(
        [placed = world_->photos(), cluster](Job&) {
            const std::vector<PhotoId> photos = placed->photosIn(cluster);
            return std::pair(placed->nameFor(photos),
                             SharedPhotoList(PhotoList::of(placed->catalogue, photos)));
        },
        [this](const std::pair<std::string, SharedPhotoList>& found) {
            const auto& [name, photos] = found;
            showChoice(name.empty() ? tr("At sea") : QString::fromStdString(name),
                       photos->countText(), photos);
        });
}

void PlacesPage::showTrip(const Trip& trip) {
    listing_.stop();
    world_->clearChoice();
    world_->showBox(trip.box);
    const SharedPhotoList photos = PhotoList::of(world_->photos()->catalogue, trip.photos);
    showChoice(QString::fromStdString(trip.name), daysOf(trip) + " · " + photos->countText(),
               photos);
    // The list has just become shorter.
    choice_->parentWidget()->layout()->activate();
    trips_->scrollToItem(trips_->currentItem());
}

void PlacesPage::showChoice(const QString& title, const QString& note, SharedPhotoList photos) {
    choiceTitle_->setText(title);
    choiceNote_->setText(note);
    browseTrip_->setVisible(trips_->chosenTrip() != nullptr);
    grid_->setPhotos(std::move(photos), PhotoGrid::Scroll::ToTop);
    choice_->show();
}

void PlacesPage::clearChoice() {
    if (choice_->isAncestorOf(focusWidget())) {
        world_->setFocus();
    }
    listing_.stop();
    trips_->clearSelection();
    world_->clearChoice();
    choice_->hide();
    grid_->setPhotos(std::make_shared<PhotoList>(), PhotoGrid::Scroll::ToTop);
}

void PlacesPage::escape() {
    if (lasso_->isChecked()) {
        lasso_->setChecked(false);
    } else if (choice_->isVisible()) {
        clearChoice();
    } else if (removeArea_->isVisible()) {
        removeArea_->click();
    } else if (everything_->isVisible()) {
        everything_->click();
    }
}

} // namespace semblance::ui
