#pragma once

#include "ui/models/session.h"

#include <QTreeWidget>

namespace semblance::ui {

/// The sub-folders that hold photos, for choosing one.
class FolderTree : public QTreeWidget {
    Q_OBJECT

public:
    explicit FolderTree(const Session& session);

    /// Relative to the photo folder; empty for all of it.
    [[nodiscard]] const std::string& chosen() const { return chosen_; }

Q_SIGNALS:
    void chosenChanged();

private:
    void showFolders(std::vector<std::string> folders);

    std::string chosen_;
    /// Every item but the one for all photos, by path.
    std::map<std::string, QTreeWidgetItem*> items_;
    Task listing_;
};

} // namespace semblance::ui
