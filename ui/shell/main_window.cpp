#include "ui/shell/main_window.h"

#include "core/base/error.h"
#include "core/collection/locations.h"
#include "ui/async/background.h"
#include "ui/async/sentence.h"
#include "ui/models/conversions.h"
#include "ui/pages/welcome/welcome_page.h"
#include "ui/shell/collection_view.h"
#include "ui/shell/ignore_dialog.h"
#include "ui/shell/keys_dialog.h"
#include "ui/shell/libraries_dialog.h"
#include "ui/shell/look_menus.h"
#include "ui/shell/recognition_dialog.h"
#include "ui/shell/view_memory.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/file_dialogs.h"
#include "ui/widgets/theme.h"
#include "ui/widgets/toast.h"

#include <QApplication>
#include <QClipboard>
#include <QCloseEvent>
#include <QDropEvent>

namespace semblance::ui {

MainWindow::MainWindow(Preferences& preferences)
    : preferences_(&preferences),
      stack_(new QStackedWidget),
      dropTarget_(withLook(new QFrame(this), "dropTarget")),
      toast_(new Toast),
      folderMenu_(new QMenu(this)),
      mainMenu_(new QMenu(this)) {
    applyAppearance(appearanceIn(preferences));
    setWindowIcon(applicationIcon());
    setAcceptDrops(true);
    setCentralWidget(framed(column({Wide{stack_}, toast_}, 0)));
    dropTarget_->hide();
    resize(1280, 800);
    restoreGeometry(preferences.value("geometry").toByteArray());

    auto* welcome = new WelcomePage(preferences);
    stack_->addWidget(welcome);
    connect(welcome, &WelcomePage::folderDialogRequested, this, &MainWindow::chooseFolder);
    connect(welcome, &WelcomePage::sampleChosen, this, &MainWindow::openSample);
    connect(welcome, &WelcomePage::folderChosen, this,
            [this](const auto& folder) { openFolder({folder}); });
    connect(welcome, &WelcomePage::librariesRequested, this, &MainWindow::showLibraries);
    connect(&reading_, &Task::failed, toast_, &Toast::say);
    connect(folderMenu_, &QMenu::aboutToShow, this, &MainWindow::fillFolderMenu);
    WriteQueue::setLastResort(std::bind_front(&Toast::say, toast_));
    keepDialogFoldersIn(&preferences);
    makeActions();
    makeMainMenu();
}

MainWindow::~MainWindow() {
    WriteQueue::setLastResort({});
    keepDialogFoldersIn(nullptr);
}

void MainWindow::makeActions() {
    open_ = addAction(tr("Open a folder…"), QKeySequence::Open, this, &MainWindow::chooseFolder);
    close_ =
        addAction(tr("Close this folder"), Qt::CTRL | Qt::Key_W, this, &MainWindow::closeFolder);
    mainMenu_->addActions(
        {addAction(tr("Search with a picture…"), Qt::CTRL | Qt::SHIFT | Qt::Key_O, this,
                   &MainWindow::choosePictures),
         addAction(tr("Paste a picture"), QKeySequence::Paste, this,
                   [this] {
                       const QMimeData* data = QApplication::clipboard()->mimeData();
                       take(data != nullptr ? DropData::of(*data) : DropData());
                   }),
         addAction(tr("Look for new photos"), QKeySequence::Refresh, this, [this] {
             if (view_ != nullptr) {
                 view_->workspace().session.update();
             }
         })});
}

void MainWindow::makeMainMenu() {
    mainMenu_->addSeparator();
    mainMenu_->addAction(tr("Recognition…"), this, &MainWindow::chooseRecognition)
        ->setObjectName("editRecognition");
    mainMenu_
        ->addAction(tr("Words in photos…"), this,
                    [this] {
                        if (view_ != nullptr) {
                            Q_EMIT view_->workspace().writingDialogRequested();
                        }
                    })
        ->setObjectName("editWriting");
    mainMenu_
        ->addAction(tr("Ignored files and folders…"), this,
                    [this] {
                        if (view_ != nullptr && view_->workspace().session.collection()) {
                            (new IgnoreDialog(view_->workspace().session, view_))->show();
                        }
                    })
        ->setObjectName("editIgnored");
    addCatalogueMenu();
    mainMenu_->addAction(tr("Libraries…"), this, &MainWindow::showLibraries);
    mainMenu_->addMenu(new AppearanceMenu(*preferences_, *this));
    mainMenu_->addMenu(new ScreenProfileMenu(*preferences_, reading_, *this));
    QAction* keys =
        addAction(tr("Keyboard shortcuts"), this, [this] { (new KeysDialog(this))->show(); });
    keys->setObjectName("showKeys");
    keys->setShortcuts({Qt::Key_F1, Qt::Key_Question});
    mainMenu_->addAction(keys);
    mainMenu_->addSeparator();
    mainMenu_->addAction(addAction(tr("Quit"), Qt::CTRL | Qt::Key_Q, this, &QWidget::close));
}

void MainWindow::addCatalogueMenu() {
    QMenu* menu = mainMenu_->addMenu(tr("Stars, albums and names"));
    menu->addAction(tr("Save them to a file…"), this, [this] {
        askWhereToSave(*view_, tr("Save your stars, albums and names"), "catalogue.json",
                       {"JSON (*.json)"},
                       std::bind_front(&Workspace::exportCatalogue, &view_->workspace()));
    });
    menu->addAction(tr("Restore them from a file…"), this, [this] {
        askForFile(*view_, tr("Restore your stars, albums and names"), "JSON (*.json)",
                   std::bind_front(&Workspace::importCatalogue, &view_->workspace()));
    });
    connect(mainMenu_, &QMenu::aboutToShow, menu,
            [this, menu] { menu->setEnabled(view_ != nullptr); });
}

void MainWindow::fillFolderMenu() {
    folderMenu_->clear();
    folderMenu_->addAction(open_);
    folderMenu_->addAction(tr("Add a folder to this library…"), this,
                           &MainWindow::chooseFolderToAdd);
    folderMenu_->addAction(tr("Try the sample photos"), this, &MainWindow::openSample);
    folderMenu_->addSeparator();
    for (const std::filesystem::path& folder : preferences_->recentFolders()) {
        const QString text = fontMetrics().elidedText(toText(folder), Qt::ElideMiddle, 420);
        folderMenu_->addAction(icon("folder"), plainCaption(text),
                               [this, folder] { openFolder({folder}); });
    }
    folderMenu_->addSeparator();
    folderMenu_->addAction(close_);
}

void MainWindow::chooseFolder() {
    askForFolder(*this, tr("Choose a photo folder"),
                 [this](const auto& folder) { openFolder({folder}); });
}

void MainWindow::chooseFolderToAdd() {
    askForFolder(*view_, tr("Add a folder to this library"),
                 std::bind_front(&Workspace::addFolder, &view_->workspace()));
}

void MainWindow::takeFolders(const std::vector<std::filesystem::path>& folders) {
    const auto addAll = [folders](Workspace& workspace) {
        std::ranges::for_each(folders, std::bind_front(&Workspace::addFolder, &workspace));
    };
    const auto open = [=, this] {
        if (openFolder({folders.front()}) && folders.size() > 1) {
            Workspace* workspace = &view_->workspace();
            connect(&workspace->session, &Session::opened, workspace, [=] { addAll(*workspace); });
        }
    };
    if (view_ == nullptr) {
        open();
        return;
    }
    const auto count = static_cast<int>(folders.size());
    const QString name = plainCaption(toText((folders.front() / "").parent_path().filename()));
    auto* menu = new QMenu(view_);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addAction(count > 1 ? tr("Add %Ln folder(s) to this library", nullptr, count)
                              : tr("Add “%1” to this library").arg(name),
                    this, [=, this] { addAll(view_->workspace()); })
        ->setObjectName("addDropped");
    menu->addAction(count > 1 ? tr("Open %Ln folder(s) instead", nullptr, count)
                              : tr("Open “%1” instead").arg(name),
                    this, open)
        ->setObjectName("openDropped");
    menu->setActiveAction(menu->actions().front());
    menu->popup(underMouse() ? QCursor::pos() : mapToGlobal(rect().center()));
}

bool MainWindow::mayLeave() {
    if (view_ == nullptr || !view_->workspace().exporting.busy() ||
        std::exchange(warnedOfCopying_, true)) {
        warnedOfCopying_ = false;
        return true;
    }
    toast_->say(tr("Files are still being copied or moved. Do that again to stop it and leave."));
    return false;
}

void MainWindow::chooseRecognition() {
    if (view_ != nullptr && view_->workspace().session.collection()) {
        (new RecognitionDialog(view_->workspace().session, view_))->show();
    }
}

void MainWindow::choosePictures() {
    askForPictures(*this, [this](auto files) { take({.files = std::move(files)}); });
}

void MainWindow::openLast() {
    if (const std::optional<FolderChoice> choice = ViewMemory::lastOpen(*preferences_)) {
        openFolder(*choice);
    }
}

void MainWindow::openSample() {
    try {
        openFolder({.folder = samplePhotoFolder(), .sample = true});
    } catch (const Error& error) {
        toast_->say(asSentence(error.what()));
    }
}

bool MainWindow::openFolder(FolderChoice choice) {
    if (!closeFolder()) {
        return false;
    }
    view_ = new CollectionView(*preferences_, std::move(choice), *folderMenu_, *mainMenu_, stack_);
    stack_->setCurrentIndex(stack_->addWidget(view_));
    view_->host(*toast_);
    view_->setFocus();

    const Workspace* workspace = &view_->workspace();
    connect(workspace, &Workspace::message, toast_, &Toast::say);
    connect(workspace, &Workspace::pictureDialogRequested, this, &MainWindow::choosePictures);
    connect(workspace, &Workspace::recognitionDialogRequested, this,
            &MainWindow::chooseRecognition);
    connect(workspace, &Workspace::folderDialogRequested, this, &MainWindow::chooseFolderToAdd);
    connect(&workspace->session, &Session::reopenRequested, this, &MainWindow::reopenFolder);
    connect(&workspace->session, &Session::opened, this, [this, &session = workspace->session] {
        setWindowTitle(toText(session.folder().filename()));
        // A library in another place would not be found again from the folder alone.
        if (!session.choice().sample && !session.choice().library) {
            preferences_->addRecentFolder(session.folder());
        }
    });
    if (!waiting_.empty()) {
        view_->workspace().search.begin(std::exchange(waiting_, {}));
    }
    return true;
}

bool MainWindow::closeFolder() {
    if (!mayLeave()) {
        return false;
    }
    if (CollectionView* closing = std::exchange(view_, nullptr)) {
        // Later, since its own menu button may still be waiting for the menu that asked for this.
        closing->leave();
        ViewMemory::forget(*preferences_);
        centralWidget()->layout()->addWidget(toast_);
        stack_->removeWidget(closing);
        closing->deleteLater();
        setWindowTitle({});
    }
    return true;
}

void MainWindow::showLibraries() {
    auto* dialog = new LibrariesDialog(*preferences_, this);
    connect(dialog, &LibrariesDialog::folderChosen, this,
            [this](const auto& folder) { openFolder({folder}); });
    dialog->show();
}

void MainWindow::reopenFolder(bool rebuild) {
    const CollectionView* closing = view_;
    FolderChoice choice = view_->workspace().session.choice();
    choice.rebuild = rebuild;
    if (closeFolder()) {
        connect(closing, &QObject::destroyed, this, [self = QPointer(this), choice] {
            afterBackgroundWork([=] {
                if (self) {
                    self->openFolder(choice);
                }
            });
        });
    }
}

void MainWindow::take(const DropData& drop) {
    reading_.start(
        [drop](Job& job) { return readDrop(drop, job); },
        [this](DroppedItems items) {
            if (!items.folders.empty()) {
                takeFolders(items.folders);
            } else if (view_ == nullptr) {
                toast_->say(
                    tr("First choose the folder to search in. The picture is kept until then."));
                waiting_ = std::move(items.pictures);
            } else {
                view_->workspace().search.begin(std::move(items.pictures));
            }
            if (!items.problems.isEmpty()) {
                toast_->say(
                    items.problems.first(std::min<qsizetype>(3, items.problems.size())).join('\n'));
            }
        });
}

// Anything is let in, so that what is of no use gets a word of help and not only a barred pointer.
void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    event->setDropAction(Qt::CopyAction);
    event->accept();
    dropTarget_->setGeometry(rect().adjusted(6, 6, -6, -6));
    dropTarget_->raise();
    dropTarget_->setVisible(event->source() == nullptr);
}

void MainWindow::dragLeaveEvent(QDragLeaveEvent* /*event*/) {
    dropTarget_->hide();
}

void MainWindow::dropEvent(QDropEvent* event) {
    dropTarget_->hide();
    event->setDropAction(Qt::CopyAction);
    // Only a copy is owned up to: a source that was told of a move might delete its file.
    event->setAccepted(event->dropAction() == Qt::CopyAction);
    // A photo that is let go over its own grid was only being fumbled.
    const auto* source = qobject_cast<QWidget*>(event->source());
    if (source == nullptr ||
        !source->rect().contains(source->mapFrom(this, event->position().toPoint()))) {
        take(DropData::of(*event->mimeData()));
    }
}

void MainWindow::closeEvent(QCloseEvent* event) {
    event->setAccepted(mayLeave());
    preferences_->set("geometry", saveGeometry());
}

} // namespace semblance::ui
