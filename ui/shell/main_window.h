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

    void openFolder(FolderChoice choice);
    void openSample();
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
    void closeFolder();
    void showLibraries();
    /// Closes the folder, and opens it again once nothing holds its library any more.
    void rebuildLibrary();
    void take(const DropData& drop);

    Preferences* preferences_;
    QStackedWidget* stack_;
    CollectionView* view_ = nullptr;
    QWidget* dropTarget_;
    Toast* toast_;
    QMenu* folderMenu_;
    QMenu* mainMenu_;
    QAction* open_ = nullptr;
    QAction* close_ = nullptr;
    Task reading_;
};

} // namespace semblance::ui
