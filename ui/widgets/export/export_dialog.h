#pragma once

#include "ui/models/workspace.h"

#include <QWidget>

namespace semblance::ui {

/// Asks what to make of the photos and where to put it, and then exports them in the background.
/// `album` is empty unless the list is that album's.
void askToExport(Workspace& workspace, const SharedPhotoList& photos, const std::string& album,
                 QWidget& parent);

} // namespace semblance::ui
