#pragma once

#include "ui/models/workspace.h"
#include "ui/shell/sidebar/page.h"

#include <QBoxLayout>
#include <QFrame>
#include <QMenu>

namespace semblance::ui {

class FolderTree;
class PicksList;
class SidebarList;

/// The way to every page, album and folder. It folds to a column of icons.
class Sidebar : public QFrame {
    Q_OBJECT

public:
    /// The menus are the window's, for the buttons at its top.
    Sidebar(Workspace& workspace, QMenu& folderMenu, QMenu& mainMenu);

    [[nodiscard]] Page page() const { return page_; }
    void setPage(Page page);

Q_SIGNALS:
    void pageChanged(semblance::ui::Page page);
    /// The person has clicked the page that is on show, to get to its start.
    void chosenAgain(semblance::ui::Page page);

private:
    [[nodiscard]] QBoxLayout* makeHeader(QMenu& folderMenu, QMenu& mainMenu);
    [[nodiscard]] SidebarList* makePageList(const QString& name, const QString& purpose, Page first,
                                            Page last);
    [[nodiscard]] QWidget* makeHeading(const QString& title, QWidget* button = nullptr);
    void choose(Page page);
    void showMarks();
    void showWidth();

    Workspace* workspace_;
    Page page_ = Page::Photos;
    /// Each with the page of its first row.
    std::vector<std::pair<SidebarList*, Page>> pageLists_;
    PicksList* favourites_;
    PicksList* albums_;
    FolderTree* folders_;
    /// What the column of icons has no room for.
    std::vector<QWidget*> wideOnly_;
    QBoxLayout* header_;
};

} // namespace semblance::ui
