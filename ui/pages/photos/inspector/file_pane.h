#pragma once

#include "ui/models/workspace.h"

#include <QLabel>

namespace semblance::ui {

/// A photo's file, and how its camera was set.
class FilePane : public QWidget {
    Q_OBJECT

public:
    explicit FilePane(Workspace& workspace);

    /// It is hidden while there is none.
    void setPhoto(std::optional<PhotoId> photo);

private:
    void refresh();

    Workspace* workspace_;
    std::optional<PhotoId> photo_;
    QLabel* path_;
    QLabel* facts_;
};

} // namespace semblance::ui
