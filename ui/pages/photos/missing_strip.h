#pragma once

#include "ui/models/workspace.h"

#include <QLabel>
#include <QListWidget>
#include <QPushButton>

namespace semblance::ui {

/// The photos of the album in view, or the favourites, whose files are gone. Each can be linked to
/// a file, or let go. It is hidden while there are none.
class MissingStrip : public QFrame {
    Q_OBJECT

public:
    explicit MissingStrip(Workspace& workspace);

    /// Gives the chosen photo's stars and albums to the photo with this file.
    void linkTo(const std::filesystem::path& file);

private:
    void refresh();
    void loadPictures();
    void removeChosen();

    Workspace* workspace_;
    QLabel* heading_;
    QListWidget* list_;
    QPushButton* link_;
    /// One for each row.
    std::vector<PhotoId> photos_;
    Task loading_;
    Task finding_;
};

} // namespace semblance::ui
