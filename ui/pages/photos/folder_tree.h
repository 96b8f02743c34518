#pragma once

#include "ui/models/workspace.h"

#include <QTreeWidget>

namespace semblance::ui {

/// The library's folders and those inside them that hold photos, for choosing one. With a single
/// folder it starts from those inside.
class FolderTree : public QTreeWidget {
    Q_OBJECT

public:
    explicit FolderTree(Workspace& workspace);

protected:
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    void showFolders(const Catalogue& catalogue, const std::vector<std::string>& subFolders);
    void showChoice();

    Workspace* workspace_;
    /// What the items were made for.
    PhotoFolders folders_;
    /// Every item but the one for all photos, by its Filter::subFolder.
    std::map<std::string, QTreeWidgetItem*> items_;
    Task listing_;
};

} // namespace semblance::ui
