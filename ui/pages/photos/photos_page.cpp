#include "ui/pages/photos/photos_page.h"

#include "ui/pages/photos/filter_chips.h"
#include "ui/pages/photos/folder_tree.h"
#include "ui/pages/photos/inspector/inspector.h"
#include "ui/pages/photos/missing_strip.h"
#include "ui/pages/photos/picks_list.h"
#include "ui/pages/photos/query_bar.h"
#include "ui/pages/photos/scrubber.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/details/details_dialog.h"
#include "ui/widgets/grid/photo_grid.h"
#include "ui/widgets/model_notice.h"
#include "ui/widgets/name_prompt.h"
#include "ui/widgets/theme.h"

#include <QListView>
#include <QMenu>
#include <QShortcut>

namespace semblance::ui {

PhotosPage::PhotosPage(Workspace& workspace)
    : workspace_(&workspace),
      folders_(makeFolderPanel()),
      grid_(new PhotoGrid(workspace)),
      scrubber_(new Scrubber(*grid_)),
      notice_(new NoticeOr(framed(row({Wide{grid_}, scrubber_}, 0)))),
      inspector_(new Inspector(workspace)),

      order_(new QComboBox),
      stacking_(
          remembered(iconButton("stack", "Stack copies and bursts"), "stack_results", false)) {
    auto* queryBar = new QueryBar(workspace);
    addWidget(folders_);
    addWidget(framed(column(
        {queryBar, new FilterChips(workspace), new MissingStrip(workspace), Wide{notice_}}, 0)));
    addWidget(inspector_);
    dynamic_cast<QBoxLayout&>(*widget(1)->layout()).insertLayout(1, makeToolRow());
    setHandleWidth(1);
    setChildrenCollapsible(false);
    setStretchFactor(1, 1);
    setSizes({170, 750, 360});
    setFocusProxy(grid_);
    grid_->setObjectName("photos");

    const Session* session = &workspace.session;

    connect(session, &Session::stateChanged, this, &PhotosPage::showState);
    connect(notice_, &NoticeOr::actionChosen, session, &Session::resume);
    connect(&workspace.search, &SearchState::resultsChanged, this, &PhotosPage::relist);
    connect(&workspace.search, &SearchState::progressed, this, [this](const Progress& progress) {
        notice_->showNotice(QString::fromStdString(progress.stage),
                            QString("%L1 of %2. This is done only once; Esc stops it.")
                                .arg(progress.done)
                                .arg(counted(progress.total, "photo")));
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
    workspace.reportFailuresOf(listing_);
    workspace.search.adjust([this](Query& query) {
        query.order = static_cast<PhotoOrder>(order_->currentIndex());
        query.stack = stacking_->isChecked();
    });
    showState();
}

QWidget* PhotosPage::makeFolderPanel() {
    QPushButton* add = button("Add a folder", "quiet");
    add->setObjectName("addFolder");
    add->setIcon(icon("plus"));
    add->setToolTip("Browse and search another folder together with these");
    connect(add, &QPushButton::clicked, workspace_, &Workspace::folderDialogRequested);
    return framed(column({6, new PicksList(*workspace_), Wide{new FolderTree(*workspace_)},
                          row({add, Stretch{}}, 0, {8, 4, 8, 8})},
                         0),
                  "panel");
}

QLayout* PhotosPage::makeToolRow() {
    order_->setObjectName("order");
    order_->setAccessibleName("Order");
    order_->addItems({"Newest first", "Oldest first", "By name", "Best rated", "Last added",
                      "Largest files", "Album’s order"});
    order_->setCurrentIndex(std::clamp(workspace_->preferences->value("order").toInt(), 0,
                                       static_cast<int>(PhotoOrder::Largest)));
    connect(order_, &QComboBox::currentIndexChanged, this, [this](int order) {
        if (static_cast<PhotoOrder>(order) != PhotoOrder::Album) {
            workspace_->preferences->set("order", order);
        }
        workspace_->search.adjust(
            [=](Query& query) { query.order = static_cast<PhotoOrder>(order); });
    });
    connect(stacking_, &QToolButton::toggled, this, [this](bool on) {
        unstacked_.clear();
        workspace_->search.adjust([=](Query& query) { query.stack = on; });
    });
    return row({panelToggle(folders_, iconButton("sidebar", "Albums and folders", Qt::Key_F9),
                            "show_folders"),
                new FilterButton(*workspace_), Stretch{}, order_, stacking_, makeSaveButton(),
                makeExportButton(), makeSizeSlider(),
                panelToggle(inspector_, iconButton("inspector", "Inspector", Qt::CTRL | Qt::Key_I),
                            "show_inspector")},
               4, {10, 0, 12, 0});
}

QWidget* PhotosPage::makeSaveButton() {
    QToolButton* save = iconButton("bookmark", "Save this search");
    save->setObjectName("saveSearch");
    save->setEnabled(false);
    connect(&workspace_->search, &SearchState::queryChanged, save, [this, save] {
        const Query& query = workspace_->search.query();
        save->setEnabled(!query.browses() || !query.text.empty() || !query.filter.passesAll());
    });
    connect(save, &QToolButton::clicked, this, [this] {
        const Query query = workspace_->search.query();
        askForName(
            *this, "A name for this search", QString::fromStdString(query.text),
            [this, query](const std::string& name) { workspace_->picks.saveSearch(name, query); });
    });
    return save;
}

QWidget* PhotosPage::makeSizeSlider() {
    auto* slider = new QSlider(Qt::Horizontal);
    slider->setObjectName("sizeSlider");
    slider->setAccessibleName("Thumbnail size");
    slider->setToolTip(slider->accessibleName());
    slider->setRange(60, 400);
    slider->setSingleStep(10);
    slider->setPageStep(40);
    slider->setFixedWidth(84);
    connect(slider, &QSlider::valueChanged, this, [this](int height) {
        grid_->setRowHeight(height);
        workspace_->preferences->set("thumbnail_size", height);
    });
    slider->setValue(workspace_->preferences->value("thumbnail_size", 130).toInt());
    new QShortcut(QKeySequence::ZoomIn, this,
                  [=] { slider->triggerAction(QSlider::SliderPageStepAdd); });
    new QShortcut(QKeySequence::ZoomOut, this,
                  [=] { slider->triggerAction(QSlider::SliderPageStepSub); });
    return slider;
}

QWidget* PhotosPage::makeExportButton() {
    QToolButton* result = iconButton("share", "Copy or export");
    auto* menu = new QMenu(result);
    result->setMenu(menu);
    result->setPopupMode(QToolButton::InstantPopup);
    connect(menu, &QMenu::aboutToShow, this, [this, menu] {
        PhotoActions* actions = &grid_->photoActions();
        const SharedPhotoList selected = grid_->selectedPhotos();
        const bool any = !selected->tiles.empty();
        const SharedPhotoList listed = any ? selected : grid_->photos();
        menu->clear();
        menu->addAction(any ? "Copy " + selected->countText() + " to a folder…"
                            : "Select photos to copy them to a folder",
                        [=] { actions->copyToFolder(selected); })
            ->setEnabled(any);
        menu->addAction("Export " + listed->countText() + " as CSV or JSON…",
                        [=] { actions->exportList(listed); })
            ->setEnabled(!listed->tiles.empty());
    });
    return result;
}

QToolButton* PhotosPage::remembered(QToolButton* toggle, const QString& key, bool atFirst) {
    toggle->setObjectName(key);
    toggle->setCheckable(true);
    toggle->setChecked(workspace_->preferences->value(key, atFirst).toBool());
    connect(toggle, &QToolButton::toggled, this,
            [this, key](bool on) { workspace_->preferences->set(key, on); });
    return toggle;
}

QToolButton* PhotosPage::panelToggle(QWidget* panel, QToolButton* toggle, const QString& key) {
    panel->setHidden(!remembered(toggle, key, true)->isChecked());
    connect(toggle, &QToolButton::toggled, panel, &QWidget::setVisible);
    return toggle;
}

// Back and Forward bring a query's filters along.
void PhotosPage::showQuery() {
    const Query query = workspace_->search.query();

    if (settled_ && settled_ != query) {
        remember(*settled_, grid_->place());
        settled_.reset();
    }
    dynamic_cast<QListView&>(*order_->view())
        .setRowHidden(static_cast<int>(PhotoOrder::Album), query.filter.album.empty());
    order_->setCurrentIndex(static_cast<int>(query.order));
    stacking_->setChecked(query.stack);
    showState();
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
    order_->setVisible(!searching);
    stacking_->setVisible(searching);
    if (!workspace_->search.query().like.empty() && !session.snapshot()) {
        explainAbsence(*notice_, session,
                       "The results will appear as soon as the topics are learned.");
    } else if (!shown_ || shown_->catalogue->photos.empty()) {
        explainAbsence(*notice_, session, "Photos appear here as they are read.");
    } else if (grid_->photos()->tiles.empty() &&
               (!shown_->query.filter.passesAll() || !shown_->query.text.empty())) {
        notice_->showNotice("No photo fits",
                            shown_->query.filter == Filter{.album = shown_->query.filter.album} &&
                                    shown_->query.text.empty()
                                ? "Select photos and press B, or drag them onto the album."
                                : "Try other words, or remove a filter.");
    } else {
        notice_->showContent();
    }
}

} // namespace semblance::ui
