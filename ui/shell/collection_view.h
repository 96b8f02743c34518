#pragma once

#include "ui/models/workspace.h"

#include <QMenu>
#include <QPointer>
#include <QStackedWidget>

namespace semblance::ui {

class Segments;
class Viewer;
class ViewMemory;

/// One open folder: its pages under their tabs, the viewer and the status bar.
class CollectionView : public QWidget {
    Q_OBJECT

public:
    enum class Page : std::uint8_t {
        Photos,
        Places,
        People,
        Topics,
        Similarity,
        Duplicates,
        Tune,
        Compare,
        Network
    };

    /// The menus are the window's, for the buttons at the two ends of the tabs.
    CollectionView(Preferences& preferences, FolderChoice choice, QMenu& folderMenu,
                   QMenu& mainMenu);
    ~CollectionView() override;

    [[nodiscard]] Workspace& workspace() { return workspace_; }
    void showPage(Page page);
    /// Keeps where the person is for next time, and stops all work.
    void leave();

private:
    [[nodiscard]] QWidget* makeHeader(QMenu& folderMenu, QMenu& mainMenu);
    [[nodiscard]] QWidget* makeStudies();
    void openViewer(const SharedPhotoList& photos, int position, int panes);
    void closeViewer();

    Workspace workspace_;
    Segments* tabs_;
    QStackedWidget* pages_;
    Viewer* viewer_;
    /// The header with the pages, or the viewer.
    QStackedWidget* stage_;
    QPointer<QWidget> focusBeforeViewer_;
    std::unique_ptr<ViewMemory> memory_;
};

} // namespace semblance::ui
