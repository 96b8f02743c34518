#include "ui/shell/collection_view.h"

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
#include "ui/shell/sidebar/sidebar.h"
#include "ui/shell/status_bar.h"
#include "ui/shell/tree_offer.h"
#include "ui/shell/view_memory.h"
#include "ui/shell/viewer/viewer.h"
#include "ui/shell/writing_dialog.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/segments.h"

#include <QShortcut>

namespace semblance::ui {
namespace {

/// The window gives it its height. Qt's own would measure the text of every page whenever anything
/// on one of them appears.
class PageStack : public QStackedWidget {
public:
    [[nodiscard]] bool hasHeightForWidth() const override { return false; }
};

} // namespace

CollectionView::CollectionView(Preferences& preferences, FolderChoice choice, QMenu& folderMenu,
                               QMenu& mainMenu, QWidget* parent)
    : QWidget(parent),
      workspace_(preferences, std::move(choice)),
      sidebar_(new Sidebar(workspace_, folderMenu, mainMenu)),
      pages_(new PageStack),
      viewer_(new Viewer(workspace_)),
      stage_(new PageStack),
      status_(new StatusBar(workspace_)) {
    // Qt styles a widget anew whenever it gets another ancestor, so the pages come after their
    // frame.
    QBoxLayout* beside = column({Wide{pages_}}, 0);
    stage_->addWidget(framed(row({sidebar_, Wide{framed(beside)}}, 0)));
    setLayout(column({Wide{stage_}}, 0));

    auto* photos = new PhotosPage(workspace_);
    memory_ = std::make_unique<ViewMemory>(workspace_, *sidebar_, *photos);
    auto* topics = new TopicsPage(workspace_);
    auto* people = new PeoplePage(workspace_);
    for (QWidget* widget : std::initializer_list<QWidget*>{
             photos, topics, people, new PlacesPage(workspace_), new DuplicatesPage(workspace_),
             new NetworkPage(workspace_), new TunePage(workspace_), makeStudies(),
             new MapPage(workspace_)}) {
        const int page = pages_->addWidget(widget);
        new QShortcut(QString("Ctrl+%1").arg(page + 1), this,
                      [this, page] { showPage(static_cast<Page>(page)); });
    }
    // An offer can appear while a person types, and from below it moves nothing.
    beside->addWidget(new RecognitionOffer(workspace_));
    beside->addWidget(new TreeOffer(workspace_));
    stage_->addWidget(viewer_);
    layout()->addWidget(status_);
    setFocusProxy(photos);

    connect(sidebar_, &Sidebar::pageChanged, this, [this](Page page) {
        origin_.reset();
        pages_->setCurrentIndex(static_cast<int>(page));
        // Else the focus lands on the page's first control, which then looks chosen.
        if (pages_->isAncestorOf(focusWidget())) {
            pages_->currentWidget()->setFocus();
        }
    });
    connect(sidebar_, &Sidebar::chosenAgain, this, [topics](Page page) {
        if (page == Page::Topics) {
            topics->showOverview();
        }
    });
    connect(&workspace_.search, &SearchState::begun, this, [this] {
        // A picture that is dropped on the Network page is meant for that.
        sidebar_->page() == Page::Network ? showPage(Page::Network) : showPhotos();
    });
    connect(&workspace_, &Workspace::photosRequested, this, &CollectionView::showPhotos);
    connect(&workspace_.search, &SearchState::wentBack, this, &CollectionView::returnToOrigin);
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
    connect(&workspace_, &Workspace::slideshowRequested, this,
            [this](const SharedPhotoList& list, int position) {
                if (position < list->size()) {
                    openViewer(list, position, 1);
                    viewer_->startSlideshow();
                }
            });
    connect(&workspace_, &Workspace::comparisonRequested, this,
            [this](const SharedPhotoList& list) {
                openViewer(list, 0, std::min(list->size(), Viewer::mostPanes));
            });
    connect(&workspace_, &Workspace::writingDialogRequested, this, [this] {
        if (workspace_.session.collection()) {
            (new WritingDialog(workspace_, this))->open();
        }
    });
    connect(viewer_, &Viewer::fullScreenChanged, status_, &StatusBar::setWithdrawn);
    new QShortcut(QKeySequence::Find, this, [this] {
        showPage(Page::Photos);
        Q_EMIT workspace_.searchFieldRequested();
    });
    new QShortcut(Qt::CTRL | Qt::SHIFT | Qt::Key_F, this, [this] {
        showPage(Page::Photos);
        Q_EMIT workspace_.filterMenuRequested();
    });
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

// Qt also stops at each page, which hands the focus back to its photos, and so goes round in a
// circle.
bool CollectionView::focusNextPrevChild(bool next) {
    const QWidget* start = focusWidget() != nullptr ? focusWidget() : this;
    const auto step = next ? &QWidget::nextInFocusChain : &QWidget::previousInFocusChain;
    for (QWidget* stop = (start->*step)(); stop != start; stop = (stop->*step)()) {
        if (stop->focusProxy() == nullptr && (stop->focusPolicy() & Qt::TabFocus) != 0 &&
            stop->isVisible() && stop->isEnabled() && stop->window() == window()) {
            window()->setAttribute(Qt::WA_KeyboardFocusChange);
            stop->setFocus(next ? Qt::TabFocusReason : Qt::BacktabFocusReason);
            return true;
        }
    }
    return false;
}

void CollectionView::host(Toast& toast) {
    status_->host(toast);
}

QWidget* CollectionView::makeStudies() {
    auto* choice = new Segments({tr("Topic models"), tr("Binary codes")});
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
    sidebar_->setPage(page);
    pages_->currentWidget()->setFocus();
}

void CollectionView::showPhotos() {
    const Page before = sidebar_->page();
    showPage(Page::Photos);
    if (before != Page::Photos) {
        origin_ = {before, workspace_.search.step()};
    }
}

void CollectionView::returnToOrigin(std::size_t fromStep) {
    if (origin_ && origin_->step == fromStep) {
        showPage(origin_->page);
    }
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
