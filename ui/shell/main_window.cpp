#include "ui/shell/main_window.h"

#include "core/base/error.h"
#include "core/collection/locations.h"
#include "ui/async/background.h"
#include "ui/models/conversions.h"
#include "ui/models/screen_profile.h"
#include "ui/pages/welcome/welcome_page.h"
#include "ui/shell/collection_view.h"
#include "ui/shell/ignore_dialog.h"
#include "ui/shell/keys_dialog.h"
#include "ui/shell/libraries_dialog.h"
#include "ui/shell/recognition_dialog.h"
#include "ui/shell/view_memory.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/file_dialogs.h"
#include "ui/widgets/theme.h"
#include "ui/widgets/toast.h"

#include <QActionGroup>
#include <QApplication>
#include <QClipboard>
#include <QCloseEvent>
#include <QColorSpace>
#include <QDropEvent>

namespace semblance::ui {
namespace {

const QStringList& appearanceNames() {
    static const QStringList names{"System", "Light", "Dark"};
    return names;
}

Appearance appearanceIn(const Preferences& preferences) {
    const auto index = appearanceNames().indexOf(preferences.value("appearance").toString());
    return static_cast<Appearance>(std::max<qsizetype>(0, index));
}

} // namespace

MainWindow::MainWindow(Preferences& preferences)
    : preferences_(&preferences),
      stack_(new QStackedWidget),
      dropTarget_(withLook(new QFrame(this), "dropTarget")),
      toast_(new Toast(this)),
      folderMenu_(new QMenu(this)),
      mainMenu_(new QMenu(this)) {
    applyAppearance(appearanceIn(preferences));
    setWindowIcon(applicationIcon());
    setAcceptDrops(true);
    setCentralWidget(stack_);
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
    open_ = addAction("Open a folder…", QKeySequence::Open, this, &MainWindow::chooseFolder);
    close_ = addAction("Close this folder", Qt::CTRL | Qt::Key_W, this, &MainWindow::closeFolder);
    mainMenu_->addActions({addAction("Search with a picture…", Qt::CTRL | Qt::SHIFT | Qt::Key_O,
                                     this, &MainWindow::choosePictures),
                           addAction("Paste a picture", QKeySequence::Paste, this,
                                     [this] {
                                         const QMimeData* data =
                                             QApplication::clipboard()->mimeData();
                                         take(data != nullptr ? DropData::of(*data) : DropData());
                                     }),
                           addAction("Look for new photos", QKeySequence::Refresh, this, [this] {
                               if (view_ != nullptr) {
                                   view_->workspace().session.update();
                               }
                           })});
}

void MainWindow::makeMainMenu() {
    mainMenu_->addSeparator();
    mainMenu_->addAction("Recognition…", this, &MainWindow::chooseRecognition)
        ->setObjectName("editRecognition");
    mainMenu_
        ->addAction("Words in photos…", this,
                    [this] {
                        if (view_ != nullptr) {
                            Q_EMIT view_->workspace().writingDialogRequested();
                        }
                    })
        ->setObjectName("editWriting");
    mainMenu_
        ->addAction("Ignored files and folders…", this,
                    [this] {
                        if (view_ != nullptr && view_->workspace().session.collection()) {
                            (new IgnoreDialog(view_->workspace().session, view_))->show();
                        }
                    })
        ->setObjectName("editIgnored");
    addCatalogueMenu();
    mainMenu_->addAction("Libraries…", this, &MainWindow::showLibraries);
    QMenu* appearance = mainMenu_->addMenu("Appearance");
    auto* choices = new QActionGroup(appearance);
    for (const QString& name : appearanceNames()) {
        QAction* choice = choices->addAction(appearance->addAction(name, [this, name] {
            preferences_->set("appearance", name);
            applyAppearance(appearanceIn(*preferences_));
        }));
        choice->setCheckable(true);
    }
    choices->actions().at(static_cast<int>(appearanceIn(*preferences_)))->setChecked(true);
    addScreenProfileMenu();
    QAction* keys = addAction("Keys", this, [this] { (new KeysDialog(this))->show(); });
    keys->setShortcuts({Qt::Key_F1, Qt::Key_Question});
    mainMenu_->addAction(keys);
    mainMenu_->addSeparator();
    mainMenu_->addAction(addAction("Quit", Qt::CTRL | Qt::Key_Q, this, &QWidget::close));
}

void MainWindow::addCatalogueMenu() {
    QMenu* menu = mainMenu_->addMenu("Stars, albums and names");
    menu->addAction("Export to a file…", this, [this] {
        askWhereToSave(*view_, "Export the catalogue", "catalogue.json", {"JSON (*.json)"},
                       std::bind_front(&Workspace::exportCatalogue, &view_->workspace()));
    });
    menu->addAction("Import from a file…", this, [this] {
        askForFile(*view_, "Import a catalogue", "JSON (*.json)",
                   std::bind_front(&Workspace::importCatalogue, &view_->workspace()));
    });
    connect(mainMenu_, &QMenu::aboutToShow, menu,
            [this, menu] { menu->setEnabled(view_ != nullptr); });
}

void MainWindow::fillFolderMenu() {
    folderMenu_->clear();
    folderMenu_->addAction(open_);
    folderMenu_->addAction("Add a folder to this library…", this, &MainWindow::chooseFolderToAdd);
    folderMenu_->addAction("Try the sample photos", this, &MainWindow::openSample);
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
    askForFolder(*this, "Choose a photo folder",
                 [this](const auto& folder) { openFolder({folder}); });
}

void MainWindow::chooseFolderToAdd() {
    askForFolder(*view_, "Add a folder to this library",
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
    const QString what =
        folders.size() > 1
            ? counted(std::ssize(folders), "folder")
            : "“" + plainCaption(toText((folders.front() / "").parent_path().filename())) + "”";
    auto* menu = new QMenu(view_);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addAction("Add " + what + " to this library", this,
                    [=, this] { addAll(view_->workspace()); })
        ->setObjectName("addDropped");
    menu->addAction("Open " + what + " instead", this, open)->setObjectName("openDropped");
    menu->setActiveAction(menu->actions().front());
    menu->popup(underMouse() ? QCursor::pos() : mapToGlobal(rect().center()));
}

bool MainWindow::mayLeave() {
    if (view_ == nullptr || !view_->workspace().exporting.busy() ||
        std::exchange(warnedOfCopying_, true)) {
        warnedOfCopying_ = false;
        return true;
    }
    toast_->say("Files are still being copied or moved. Do that again to stop it and leave.");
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

void MainWindow::addScreenProfileMenu() {
    QMenu* menu = mainMenu_->addMenu("The viewer’s colours");
    using enum ScreenProfile::Choice;
    const auto choose = [this](ScreenProfile::Choice choice, const std::filesystem::path& file) {
        ScreenProfile::choose(*preferences_, choice, file);
    };
    auto* choices = new QActionGroup(menu);
    choices->addAction(menu->addAction("As the desktop has it", [=] { choose(Desktop, {}); }));
    choices->addAction(menu->addAction("For an sRGB screen", [=] { choose(Srgb, {}); }));
    choices->addAction(menu->addAction("For an ICC profile…", [this, choose] {
        askForFile(*this, "The screen’s profile", "ICC profiles (*.icc *.icm)",
                   [this, choose](const std::filesystem::path& file) {
                       reading_.start(
                           [file](Job&) {
                               Image trial({1, 1});
                               ScreenProfile{.file = file}.applyTo(trial);
                           },
                           [=] { choose(File, file); });
                   });
    }));
    for (QAction* choice : choices->actions()) {
        choice->setCheckable(true);
    }
    connect(menu, &QMenu::aboutToShow, this, [this, choices] {
        choices->actions()
            .at(static_cast<int>(ScreenProfile::choiceIn(*preferences_)))
            ->setChecked(true);
    });
}

void MainWindow::openSample() {
    try {
        openFolder({.folder = samplePhotoFolder(), .sample = true});
    } catch (const Error& error) {
        toast_->say(QString::fromUtf8(error.what()));
    }
}

bool MainWindow::openFolder(FolderChoice choice) {
    if (!closeFolder()) {
        return false;
    }
    view_ = new CollectionView(*preferences_, std::move(choice), *folderMenu_, *mainMenu_);
    stack_->setCurrentIndex(stack_->addWidget(view_));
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
                    "First choose the folder to search in. The picture is kept until then.");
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
