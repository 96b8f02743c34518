#pragma once

#include "core/query/photo_export.h"
#include "ui/models/workspace.h"

namespace semblance::ui {

/// All that the person has chosen in the export dialog.
struct ExportRequest {
    SharedPhotoList photos;
    /// Empty unless the photos are an album's.
    std::string album;
    std::filesystem::path folder;
    ExportOptions options;
    /// If there is one, a list that is called `listName` takes the place of the photos.
    std::optional<ListFormat> list;
    std::string listName;
};

/// Whether the list, which is of that album, has all of its photos that are not missing.
[[nodiscard]] bool isWholeAlbum(const PhotoList& photos, const std::string& album,
                                const Picks& picks);

/// Exports in the background, where the status bar shows it and can stop it, and then tells the
/// person what came of it.
void startExport(Workspace& workspace, const ExportRequest& request);

} // namespace semblance::ui
