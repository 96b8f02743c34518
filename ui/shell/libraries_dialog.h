#pragma once

#include "core/store/upkeep.h"
#include "ui/models/preferences.h"

#include <QDialog>
#include <QLabel>
#include <QTreeWidget>

namespace semblance::ui {

/// Each library with the disk space that it takes, and a way to forget one. It deletes itself when
/// closed.
class LibrariesDialog : public QDialog {
    Q_OBJECT

public:
    LibrariesDialog(Preferences& preferences, QWidget* parent);

Q_SIGNALS:
    void folderChosen(const std::filesystem::path& folder);

private:
    /// Null if none is.
    [[nodiscard]] const LibrarySummary* selected() const;
    void showLibraries(std::vector<LibrarySummary> libraries);
    void confirmForgetting(const LibrarySummary& library);

    Preferences* preferences_;
    std::vector<LibrarySummary> libraries_;
    QTreeWidget* list_;
    QLabel* note_;
    Task work_;
};

} // namespace semblance::ui
