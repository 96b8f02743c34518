#pragma once

#include "core/collection/forgotten_libraries.h"
#include "ui/models/preferences.h"

#include <QDialog>
#include <QLabel>
#include <QTreeWidget>

namespace semblance::ui {

/// Each library with the disk space that it takes, and a way to forget one or bring it back. It
/// deletes itself when closed.
class LibrariesDialog : public QDialog {
    Q_OBJECT

public:
    LibrariesDialog(Preferences& preferences, QWidget* parent);

Q_SIGNALS:
    void folderChosen(const std::filesystem::path& folder);

private:
    struct Row {
        LibrarySummary library;
        /// Until it is deleted, if it has been forgotten.
        std::optional<std::chrono::days> left;
    };

    /// Null if none is.
    [[nodiscard]] const Row* selected() const;
    /// Does `change` in the background, lists the libraries again, and then calls `done`.
    void relistAfter(std::function<void(Job&)> change, std::function<void()> done);
    void showRows(std::vector<Row> rows);
    void openOrBringBack(const Row& row);
    void confirmForgetting(const Row& row);

    Preferences* preferences_;
    std::vector<Row> rows_;
    QTreeWidget* list_;
    QLabel* note_;
    Task work_;
};

} // namespace semblance::ui
