#include "ui/pages/photos/photos_page.h"

#include "ui/pages/photos/empty_state.h"
#include "ui/pages/photos/inspector/inspector.h"
#include "ui/pages/photos/missing_strip.h"
#include "ui/pages/photos/photo_tools.h"
#include "ui/pages/photos/query_bar.h"
#include "ui/pages/photos/scrubber.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/details/details_dialog.h"
#include "ui/widgets/model_notice.h"

#include <QApplication>
#include <QKeyEvent>
#include <QScrollBar>

namespace semblance::ui {

PhotosPage::PhotosPage(Workspace& workspace)
    : workspace_(&workspace),
      grid_(new PhotoGrid(workspace)),
      scrubber_(new Scrubber(*grid_)),
      notice_(new NoticeOr(framed(row({Wide{grid_}, scrubber_}, 0)))),
      inspector_(new Inspector(workspace)),
      tools_(new PhotoTools(workspace, *grid_)) {
    auto* queryBar = new QueryBar(workspace);
    addWidget(framed(column({queryBar, tools_, new MissingStrip(workspace), Wide{notice_}}, 0)));
    addWidget(inspector_);
    inspector_->hide();
    setHandleWidth(1);
    setChildrenCollapsible(false);
    setStretchFactor(0, 1);
    setFocusProxy(grid_);
    grid_->setObjectName("photos");
    inspectorDelay_.setSingleShot(true);
    inspectorDelay_.setInterval(QApplication::doubleClickInterval());
    inspectorDelay_.callOnTimeout(this, &PhotosPage::openInspectorWhenAtRest);

    const Session* session = &workspace.session;

    connect(session, &Session::stateChanged, this, &PhotosPage::showState);
    connect(notice_, &NoticeOr::actionChosen, session, &Session::resume);
    connect(&workspace.search, &SearchState::resultsChanged, this, &PhotosPage::relist);
    connect(&workspace.search, &SearchState::progressed, this, [this](const Progress& progress) {
        notice_->showNotice(
            QString::fromStdString(progress.stage),
            tr("%L1 of %Ln photo(s) (is|are) done. This is needed only once, and Esc stops it.",
               nullptr, static_cast<int>(progress.total))
                .arg(progress.done));
    });
    connect(&workspace.search, &SearchState::failed, this, &PhotosPage::showState);
    connect(&workspace.search, &SearchState::queryChanged, this, &PhotosPage::showQuery);
    connect(&workspace.search, &SearchState::begun, this, [this] {
        unstacked_.clear();
        grid_->clearSelection();
    });
    connect(queryBar, &QueryBar::pictureClicked, grid_, &PhotoGrid::clearSelection);

    connect(queryBar, &QueryBar::fieldLeft, grid_, qOverload<>(&QWidget::setFocus));
    connect(grid_, &PhotoGrid::choiceChanged, this, [this] {
        const std::optional<PhotoId> photo = grid_->chosenPhoto();
        inspectChosen();
        if (photo) {
            Q_EMIT workspace_->photoChosen(*photo);
        }
    });
    connect(inspector_, &Inspector::editRequested, this, [this](PhotoId photo) {
        new DetailsDialog(
            *workspace_, grid_->chosenPhoto() ? grid_->selectedPhotos()->ids() : std::vector{photo},
            this);
    });
    connect(grid_, &PhotoGrid::stackChosen, this, [this](PhotoId top) {
        unstacked_.insert(top);
        relist();
    });
    connect(tools_, &PhotoTools::stackingChanged, this, [this] { unstacked_.clear(); });
    connect(tools_, &PhotoTools::inspectorToggled, this, [this] {
        setInspectorOpen(inspectorHasNews());
        if (tools_->wantsInspector() && inspector_->isHidden()) {
            Q_EMIT workspace_->message(tr("The inspector opens when you click a photo."));
        }
    });
    workspace.reportFailuresOf(listing_);
    showState();
}

bool PhotosPage::event(QEvent* event) {
    // Esc closes the inspector before it ends the search.
    if (event->type() == QEvent::ShortcutOverride &&
        dynamic_cast<QKeyEvent&>(*event).key() == Qt::Key_Escape && grid_->hasFocus() &&
        grid_->selectionModel()->hasSelection()) {
        event->accept();
        return true;
    }
    return QSplitter::event(event);
}

void PhotosPage::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape) {
        grid_->clearSelection();
    } else {
        QSplitter::keyPressEvent(event);
    }
}

void PhotosPage::showQuery() {
    if (settled_ && settled_ != workspace_->search.query()) {
        remember(*settled_, grid_->place());
        settled_.reset();
    }
    placeInspector();
    showState();
}

bool PhotosPage::inspectorHasNews() const {
    return tools_->wantsInspector() &&
           (grid_->chosenPhoto() || !workspace_->search.query().like.empty());
}

void PhotosPage::placeInspector() {
    if (!inspectorHasNews()) {
        // A list that the person comes back to brings its chosen photo along.
        if (settled_) {
            setInspectorOpen(false);
        }
    } else if (workspace_->search.query().like.empty()) {
        // It moves the photos as it opens, so it lets a double click land first.
        inspectorDelay_.start();
    } else {
        setInspectorOpen(true);
    }
}

void PhotosPage::openInspectorWhenAtRest() {
    const bool isSelecting = QApplication::mouseButtons() != Qt::NoButton ||
                             QApplication::activePopupWidget() != nullptr;
    if (isSelecting) {
        inspectorDelay_.start();
    } else if (grid_->selectionModel()->selection().size() == 1 &&
               grid_->selectionModel()->selection().front().height() == 1) {
        setInspectorOpen(inspectorHasNews());
    }
}

void PhotosPage::setInspectorOpen(bool open) {
    // Beside a search by picture it is always there, so the rows are made for the room that is
    // left.
    const bool borrows = open && workspace_->search.query().like.empty();
    if (open == inspector_->isVisibleTo(this) && borrows == grid_->lendsWidth()) {
        return;
    }
    const QModelIndex chosen = grid_->currentIndex();
    const QRect before = grid_->visualRect(chosen);
    inspector_->setVisible(open);
    refresh();
    grid_->setLentWidth(borrows ? width() - widget(0)->width() : 0);
    // The chosen photo stays at its height, although the rows above it shrink or grow.
    if (before.intersects(grid_->viewport()->rect())) {
        QScrollBar& bar = *grid_->verticalScrollBar();
        bar.setValue(bar.value() + grid_->visualRect(chosen).top() - before.top());
    }
}

void PhotosPage::relist() {
    const std::shared_ptr<const Results>& results = workspace_->search.results();
    listing_.start([results, spread = unstacked_](Job&) { return PhotoList::of(*results, spread); },
                   std::bind_front(&PhotosPage::showList, this, results));
}

void PhotosPage::showList(const std::shared_ptr<const Results>& results, SharedPhotoList photos) {
    // With only other photos or marks, the view stays put.
    const bool same = shown_ && shown_->query == results->query;
    // What was selected would lie out of sight among the new results.
    if (shown_ && !results->query.refines(shown_->query)) {
        grid_->clearSelection();
    }
    shown_ = results;
    const bool dated = !photos->months.empty();
    scrubber_->setVisible(dated);
    grid_->setVerticalScrollBarPolicy(dated ? Qt::ScrollBarAlwaysOff : Qt::ScrollBarAlwaysOn);
    grid_->setPhotos(std::move(photos), same ? PhotoGrid::Scroll::Stay : PhotoGrid::Scroll::ToTop);
    scrubber_->update();
    // The chosen video may have matched by another frame now.
    inspectChosen();
    showState();
    settle();
}

void PhotosPage::inspectChosen() {
    const std::optional<PhotoId> photo = grid_->chosenPhoto();
    std::optional<PictureHash> frame;
    if (photo) {
        const PhotoList::Tile& tile = grid_->photos()->tiles.at(grid_->currentIndex().row());
        if (tile.shownKey() != tile.photo->key) {
            frame = tile.shownKey().picture;
        }
    }
    inspector_->setPhoto(photo, frame);
    placeInspector();
}

void PhotosPage::remember(const Query& query, const GridPlace& place) {
    constexpr std::size_t mostPlaces = 50;
    places_.emplace_front(query, place);
    places_.resize(std::min(places_.size(), mostPlaces));
}

void PhotosPage::settle() {
    const SearchState& search = workspace_->search;
    if (settled_ || !shown_ || shown_->query != search.query()) {
        return;
    }
    const auto known =
        std::ranges::find(places_, search.query(), &decltype(places_)::value_type::first);
    // The first results may not reach as far as the place.
    grid_->parentWidget()->layout()->activate();
    if (!search.returning() || known == places_.end() || grid_->goTo(known->second) ||
        (!search.busy() && shown_ == search.results() && !shown_->catalogue->photos.empty())) {
        settled_ = search.query();
        placeInspector();
    }
}

void PhotosPage::returnTo(const Query& query, const GridPlace& place) {
    workspace_->search.show(query, true);
    remember(query, place);
    if (settled_ == query) {
        grid_->goTo(place);
    }
}

void PhotosPage::showState() {
    const Session& session = workspace_->session;
    const bool searching = workspace_->search.searching() &&
                           (!shown_ || !shown_->browses() || shown_->query.text.empty());
    tools_->setRanked(searching);
    if (!workspace_->search.query().like.empty() && !session.snapshot()) {
        explainAbsence(*notice_, session,
                       tr("The results will appear as soon as the topics are learned."));
    } else if (!shown_ || shown_->catalogue->photos.empty()) {
        explainAbsence(*notice_, session, tr("Photos appear here as they are read."));
    } else if (grid_->photos()->tiles.empty() &&
               (!shown_->query.filter.passesAll() || !shown_->query.text.empty() ||
                shown_->needsDownload)) {
        const auto [title, advice] = emptyStateOf(*shown_, *workspace_);
        notice_->showNotice(title, advice);
    } else {
        notice_->showContent();
    }
}

} // namespace semblance::ui
