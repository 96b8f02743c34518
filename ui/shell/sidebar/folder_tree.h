#pragma once

#include "ui/models/workspace.h"

#include <QTreeWidget>

namespace semblance::ui {

/// The library's folders and those inside them that hold photos, for choosing one.
class FolderTree : public QTreeWidget {
    Q_OBJECT

public:
    explicit FolderTree(Workspace& workspace);

    /// The query's folder is marked only while its photos are the page on show.
    void setMarking(bool marking);

Q_SIGNALS:
    void chosen();

protected:
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    void showFolders(const Catalogue& catalogue, const std::vector<std::string>& subFolders);
    void showChoice();

    Workspace* workspace_;
    /// What the items were made for.
    PhotoFolders folders_;
    /// Every item, by its Filter::subFolder.
    std::map<std::string, QTreeWidgetItem*> items_;
    bool marking_ = true;
    Task listing_;
};

} // namespace semblance::ui
