#pragma once

#include "ui/models/workspace.h"

#include <QTimer>

namespace semblance::ui {

class PhotosPage;
class Sidebar;

/// Keeps the open library, its page, its search and the place in it among the preferences, and goes
/// back to those if that library is the next to be opened.
class ViewMemory : public QObject {
public:
    ViewMemory(Workspace& workspace, Sidebar& sidebar, PhotosPage& photos);

    /// The library that was open when the program last ended, if one was.
    [[nodiscard]] static std::optional<FolderChoice> lastOpen(const Preferences& preferences);
    /// For when the person closes it.
    static void forget(Preferences& preferences);
    void save();

private:
    void restore();

    Workspace* workspace_;
    Sidebar* sidebar_;
    PhotosPage* photos_;
    /// Until then, saving would replace what is to be restored.
    bool restored_ = false;
    QTimer later_;
    Task restoring_;
};

} // namespace semblance::ui
