#pragma once

#include "core/query/duplicates/clean_up.h"
#include "ui/models/workspace.h"

namespace semblance::ui {

/// Moves the files to the trash in the background, says how it went, and lets Undo bring them back.
void trashWithUndo(Workspace& workspace, const std::vector<Removal>& removals,
                   Companions companions, const std::shared_ptr<const Catalogue>& catalogue);

} // namespace semblance::ui
