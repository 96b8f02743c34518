#pragma once

#include "ui/models/workspace.h"
#include "ui/shell/sidebar/page.h"

#include <QMenu>
#include <QPointer>
#include <QStackedWidget>

namespace semblance::ui {

class Sidebar;
class StatusBar;
class Toast;
class Viewer;
class ViewMemory;

/// One open folder: the sidebar with its pages, the viewer and the status bar.
class CollectionView : public QWidget {
    Q_OBJECT

public:
    using Page = ui::Page;

    /// The menus are the window's, for the buttons at the top of the sidebar.
    CollectionView(Preferences& preferences, FolderChoice choice, QMenu& folderMenu,
                   QMenu& mainMenu, QWidget* parent);
    ~CollectionView() override;

    [[nodiscard]] Workspace& workspace() { return workspace_; }
    void showPage(Page page);
    /// Gives the window's messages a place in the status bar.
    void host(Toast& toast);
    /// Keeps where the person is for next time, and stops all work.
    void leave();

protected:
    bool focusNextPrevChild(bool next) override;

private:
    /// Another page, and the step of the search that it opened the Photos page with.
    struct Origin {
        Page page;
        std::size_t step;
    };

    [[nodiscard]] QWidget* makeStudies();
    void showPhotos();
    void returnToOrigin(std::size_t fromStep);
    void openViewer(const SharedPhotoList& photos, int position, int panes);
    void closeViewer();

    Workspace workspace_;
    Sidebar* sidebar_;
    QStackedWidget* pages_;
    Viewer* viewer_;
    /// The sidebar with the pages, or the viewer.
    QStackedWidget* stage_;
    StatusBar* status_;
    QPointer<QWidget> focusBeforeViewer_;
    std::unique_ptr<ViewMemory> memory_;
    std::optional<Origin> origin_;
};

} // namespace semblance::ui
