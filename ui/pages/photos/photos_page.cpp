#include "ui/pages/photos/photos_page.h"

#include "ui/pages/photos/folder_tree.h"
#include "ui/pages/photos/inspector/inspector.h"
#include "ui/pages/photos/query_bar.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/grid/photo_grid.h"
#include "ui/widgets/model_notice.h"
#include "ui/widgets/theme.h"

#include <QMenu>
#include <QShortcut>

namespace semblance::ui {

PhotosPage::PhotosPage(Workspace& workspace)
    : workspace_(&workspace),
      folders_(makeFolderPanel()),
      grid_(new PhotoGrid(workspace)),
      notice_(new NoticeOr(grid_)),
      inspector_(new Inspector(workspace)),
      nameFilter_(new QLineEdit),
      order_(new QComboBox),
      stacking_(
          remembered(iconButton("stack", "Stack copies and bursts"), "stack_results", false)) {
    auto* queryBar = new QueryBar(workspace);
    addWidget(folders_);
    addWidget(framed(column({queryBar, Wide{notice_}}, 0)));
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
    connect(&workspace.search, &SearchState::queryChanged, this, &PhotosPage::showQuery);
    connect(&workspace.search, &SearchState::begun, this, [this] {
        unstacked_.clear();
        grid_->clearSelection();
    });
    connect(queryBar, &QueryBar::pictureClicked, grid_, &PhotoGrid::clearSelection);

    connect(grid_, &PhotoGrid::choiceChanged, this,
            [this] { inspector_->setPhoto(grid_->chosenPhoto()); });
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
    return framed(
        column({Wide{new FolderTree(*workspace_)}, row({add, Stretch{}}, 0, {8, 4, 8, 8})}, 0),
        "panel");
}

QLayout* PhotosPage::makeToolRow() {
    nameFilter_->setObjectName("nameFilter");
    nameFilter_->setPlaceholderText("Filter by file name");
    nameFilter_->setClearButtonEnabled(true);
    nameFilter_->setMaximumWidth(220);
    connect(nameFilter_, &QLineEdit::textChanged, this, [this](const QString& text) {
        workspace_->search.adjust(
            [&](Query& query) { query.filter.name = text.trimmed().toStdString(); });
    });
    new QShortcut(QKeySequence::Find, this, [this] { nameFilter_->setFocus(); });

    order_->setObjectName("order");
    order_->setAccessibleName("Order");
    order_->addItems({"Newest first", "Oldest first", "By name"});
    order_->setCurrentIndex(std::clamp(workspace_->preferences->value("order").toInt(), 0, 2));
    connect(order_, &QComboBox::currentIndexChanged, this, [this](int order) {
        workspace_->preferences->set("order", order);
        workspace_->search.adjust(
            [=](Query& query) { query.order = static_cast<PhotoOrder>(order); });
    });
    connect(stacking_, &QToolButton::toggled, this, [this](bool on) {
        unstacked_.clear();
        workspace_->search.adjust([=](Query& query) { query.stack = on; });
    });
    return row({panelToggle(folders_, iconButton("sidebar", "Folders", Qt::Key_F9), "show_folders"),
                Wide{nameFilter_}, Stretch{}, order_, stacking_, makeExportButton(),
                makeSizeSlider(),
                panelToggle(inspector_, iconButton("inspector", "Inspector", Qt::CTRL | Qt::Key_I),
                            "show_inspector")},
               8, {10, 0, 12, 0});
}

QWidget* PhotosPage::makeSizeSlider() {
    auto* slider = new QSlider(Qt::Horizontal);
    slider->setObjectName("sizeSlider");
    slider->setAccessibleName("Thumbnail size");
    slider->setToolTip(slider->accessibleName());
    slider->setRange(60, 400);
    slider->setSingleStep(10);
    slider->setPageStep(40);
    slider->setFixedWidth(96);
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
        menu->addAction(any ? "Copy " + counted(selected->size(), "photo") + " to a folder…"
                            : "Select photos to copy them to a folder",
                        [=] { actions->copyToFolder(selected); })
            ->setEnabled(any);
        menu->addAction("Export " + counted(listed->size(), "photo") + " as CSV or JSON…",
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
    if (const QString name = QString::fromStdString(query.filter.name);
        nameFilter_->text().trimmed() != name) {
        nameFilter_->setText(name);
    }
    order_->setCurrentIndex(static_cast<int>(query.order));
    stacking_->setChecked(query.stack);
    showState();
}

void PhotosPage::relist() {
    const std::shared_ptr<const Results>& results = workspace_->search.results();
    listing_.start([results, spread = unstacked_](Job&) { return PhotoList::of(*results, spread); },
                   [this, results](SharedPhotoList photos) {
                       // With only other photos or marks, the view stays put.
                       const bool same = shown_ && shown_->query == results->query;
                       shown_ = results;
                       grid_->setPhotos(std::move(photos),
                                        same ? PhotoGrid::Scroll::Stay : PhotoGrid::Scroll::ToTop);
                       showState();
                   });
}

void PhotosPage::showState() {
    const Session& session = workspace_->session;
    const bool searching = workspace_->search.searching();
    order_->setVisible(!searching);
    stacking_->setVisible(searching);
    if (searching && !session.snapshot()) {
        explainAbsence(*notice_, session,
                       "The results will appear as soon as the topics are learned.");
    } else if (!shown_ || shown_->catalog->photos.empty()) {
        explainAbsence(*notice_, session, "Photos appear here as they are read.");
    } else if (grid_->photos()->tiles.empty() && !shown_->query.filter.passesAll()) {
        notice_->showNotice("No photo fits",
                            "Change the file name filter, or choose another folder.");
    } else {
        notice_->showContent();
    }
}

} // namespace semblance::ui
