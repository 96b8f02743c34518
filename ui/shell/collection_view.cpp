#include "ui/shell/collection_view.h"

#include "ui/models/conversions.h"
#include "ui/pages/compare/compare_page.h"
#include "ui/pages/compare/hashing_page.h"
#include "ui/pages/duplicates/duplicates_page.h"
#include "ui/pages/map/map_page.h"
#include "ui/pages/network/network_page.h"
#include "ui/pages/people/people_page.h"
#include "ui/pages/photos/photos_page.h"
#include "ui/pages/places/places_page.h"
#include "ui/pages/topics/topics_page.h"
#include "ui/pages/tune/tune_page.h"
#include "ui/shell/recognition_offer.h"
#include "ui/shell/status_bar.h"
#include "ui/shell/tree_offer.h"
#include "ui/shell/view_memory.h"
#include "ui/shell/viewer/viewer.h"
#include "ui/shell/writing_dialog.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/segments.h"
#include "ui/widgets/theme.h"

#include <QShortcut>

namespace semblance::ui {

CollectionView::CollectionView(Preferences& preferences, FolderChoice choice, QMenu& folderMenu,
                               QMenu& mainMenu)
    : workspace_(preferences, std::move(choice)),
      tabs_(new Segments({"Photos", "Places", "People", "Topics", "Similarity", "Duplicates",
                          "Tune", "Compare", "Network"})),
      pages_(new QStackedWidget),
      viewer_(new Viewer(workspace_)),
      stage_(new QStackedWidget) {
    auto* topics = new TopicsPage(workspace_);
    auto* photos = new PhotosPage(workspace_);
    pages_->addWidget(photos);
    memory_ = std::make_unique<ViewMemory>(workspace_, *tabs_, *photos);
    pages_->addWidget(new PlacesPage(workspace_));
    auto* people = new PeoplePage(workspace_);
    pages_->addWidget(people);
    pages_->addWidget(topics);
    pages_->addWidget(new MapPage(workspace_));
    pages_->addWidget(new DuplicatesPage(workspace_));
    pages_->addWidget(new TunePage(workspace_));
    pages_->addWidget(makeStudies());
    pages_->addWidget(new NetworkPage(workspace_));
    stage_->addWidget(
        framed(column({makeHeader(folderMenu, mainMenu), new RecognitionOffer(workspace_),
                       new TreeOffer(workspace_), Wide{pages_}},
                      0)));
    stage_->addWidget(viewer_);
    auto* status = new StatusBar(workspace_);
    setLayout(column({Wide{stage_}, status}, 0));
    setFocusProxy(pages_->widget(0));

    connect(tabs_, &Segments::changed, this, [this](int page) {
        pages_->setCurrentIndex(page);
        // Else the focus lands on the page's first control, which then looks chosen.
        if (pages_->isAncestorOf(focusWidget())) {
            pages_->currentWidget()->setFocus();
        }
    });
    connect(&workspace_.search, &SearchState::begun, this, [this] {
        // A picture that is dropped on the Network page is meant for that.
        const bool staysOnNetwork = tabs_->current() == static_cast<int>(Page::Network);
        showPage(staysOnNetwork ? Page::Network : Page::Photos);
    });
    connect(&workspace_, &Workspace::photosRequested, this, [this] { showPage(Page::Photos); });
    connect(&workspace_, &Workspace::topicRequested, this, [this, topics](TopicId topic) {
        showPage(Page::Topics);
        topics->open(topic);
    });
    connect(&workspace_, &Workspace::personRequested, this, [this, people](std::int64_t person) {
        showPage(Page::People);
        people->open(person);
    });
    connect(&workspace_, &Workspace::viewerRequested, this,
            [this](const SharedPhotoList& list, int position) { openViewer(list, position, 1); });
    connect(&workspace_, &Workspace::comparisonRequested, this,
            [this](const SharedPhotoList& list) {
                openViewer(list, 0, std::min(list->size(), Viewer::mostPanes));
            });
    connect(&workspace_, &Workspace::writingDialogRequested, this, [this] {
        if (workspace_.session.collection()) {
            (new WritingDialog(workspace_, this))->open();
        }
    });
    connect(viewer_, &Viewer::fullScreenChanged, status, &QWidget::setHidden);
    new QShortcut(QKeySequence::Undo, this, [this] { workspace_.picks.undo(); });
    new QShortcut(Qt::CTRL | Qt::SHIFT | Qt::Key_Z, this, [this] { workspace_.picks.redo(); });
    connect(viewer_, &Viewer::closed, this, &CollectionView::closeViewer);
}

CollectionView::~CollectionView() {
    // A name that is being typed is stored when its field loses the focus.
    if (QWidget* focused = focusWidget()) {
        focused->clearFocus();
    }
    if (memory_) {
        memory_->save();
    }
    memory_.reset();
    // The widgets use the workspace, so they must go before it.
    qDeleteAll(findChildren<QWidget*>(Qt::FindDirectChildrenOnly));
}

QWidget* CollectionView::makeHeader(QMenu& folderMenu, QMenu& mainMenu) {
    const std::filesystem::path& path = workspace_.session.folder();
    const QString name =
        toText(path.has_filename() ? path.filename() : path.parent_path().filename());
    QPushButton* folder =
        button(" " + plainCaption(fontMetrics().elidedText(name, Qt::ElideMiddle, 200)) + "     ",
               "quiet");
    folder->setIcon(icon("folder"));
    folder->setToolTip(plainToolTip(toText(path)));
    folder->setMenu(&folderMenu);
    QToolButton* more = iconButton("menu", "Menu", Qt::Key_F10);
    more->setMenu(&mainMenu);
    more->setPopupMode(QToolButton::InstantPopup);
    tabs_->setObjectName("pageTabs");
    // A page keeps its key when another is put before it.
    constexpr std::array digits{1, 2, 9, 3, 4, 5, 6, 7, 8};
    for (int page = 0; page < pages_->count(); ++page) {
        const QString key = QString("Ctrl+%1").arg(digits.at(page));
        new QShortcut(key, this, [this, page] { showPage(static_cast<Page>(page)); });
        tabs_->choice(page)->setToolTip(key);
    }
    const auto side = [](QLayout* content) {
        QWidget* holder = framed(content);
        holder->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        return Wide{holder};
    };
    return framed(row({side(row({folder, Stretch{}})), tabs_, side(row({Stretch{}, more}))}, 8,
                      {8, 7, 10, 7}),
                  "bar");
}

QWidget* CollectionView::makeStudies() {
    auto* choice = new Segments({"Topic models", "Binary codes"});
    choice->setObjectName("studyTabs");
    auto* studies = new QStackedWidget;
    studies->addWidget(new ComparePage(workspace_));
    studies->addWidget(new HashingPage(workspace_));
    connect(choice, &Segments::changed, studies, &QStackedWidget::setCurrentIndex);
    QWidget* page = framed(
        column({framed(row({choice, Stretch{}}, 0, {14, 6, 14, 6}), "bar"), Wide{studies}}, 0));
    page->setFocusProxy(studies->widget(0));
    return page;
}

void CollectionView::leave() {
    memory_->save();
    memory_.reset();
    workspace_.session.stop();
}

void CollectionView::showPage(Page page) {
    stage_->setCurrentIndex(0);
    tabs_->setCurrent(static_cast<int>(page));
    pages_->currentWidget()->setFocus();
}

void CollectionView::openViewer(const SharedPhotoList& photos, int position, int panes) {
    if (position < photos->size()) {
        focusBeforeViewer_ = focusWidget();
        viewer_->open(photos, position, panes);
        stage_->setCurrentWidget(viewer_);
        viewer_->setFocus();
    }
}

void CollectionView::closeViewer() {
    stage_->setCurrentIndex(0);
    // An edit in the viewer may have changed what the page shows.
    const bool isStillThere = !focusBeforeViewer_.isNull() && focusBeforeViewer_->isVisible();
    (isStillThere ? focusBeforeViewer_.data() : pages_->currentWidget())->setFocus();
}

} // namespace semblance::ui
