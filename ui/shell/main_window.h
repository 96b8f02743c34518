#pragma once

#include "ui/models/drop.h"
#include "ui/models/preferences.h"
#include "ui/models/session.h"

#include <QMainWindow>
#include <QMenu>
#include <QStackedWidget>

namespace semblance::ui {

class CollectionView;
class Toast;

/// The welcome page or an open folder, and all the ways in: drops, pastes, dialogs and menus.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    explicit MainWindow(Preferences& preferences);
    ~MainWindow() override;

    /// It and closeFolder() return false if mayLeave() does.
    bool openFolder(FolderChoice choice);
    void openSample();
    /// The one that was open when the program last ended, if one was.
    void openLast();
    /// Opens its folders, or searches with its pictures.
    void take(const DropData& drop);
    /// Null while no folder is open.
    [[nodiscard]] CollectionView* collectionView() const { return view_; }

protected:
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dragLeaveEvent(QDragLeaveEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    void closeEvent(QCloseEvent* event) override;

private:
    void makeActions();
    void makeMainMenu();
    void fillFolderMenu();
    void chooseFolder();
    void choosePictures();
    void chooseRecognition();
    void addCatalogueMenu();
    bool closeFolder();
    void showLibraries();
    /// Closes the folder, and opens it again once nothing holds its library any more.
    void reopenFolder(bool rebuild);
    void chooseFolderToAdd();
    /// With a library open, it asks whether they join that.
    void takeFolders(const std::vector<std::filesystem::path>& folders);
    /// Says once that leaving would stop the copying of photos. Returns whether to leave all the
    /// same.
    [[nodiscard]] bool mayLeave();

    Preferences* preferences_;
    QStackedWidget* stack_;
    CollectionView* view_ = nullptr;
    QWidget* dropTarget_;
    Toast* toast_;
    QMenu* folderMenu_;
    QMenu* mainMenu_;
    QAction* open_ = nullptr;
    QAction* close_ = nullptr;
    /// Pictures that came before there was a folder to search in.
    std::vector<Example> waiting_;
    bool warnedOfCopying_ = false;
    Task reading_;
};

} // namespace semblance::ui
