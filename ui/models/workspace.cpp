#include "ui/models/workspace.h"

#include "core/catalog/locations.h"
#include "core/catalog/membership.h"
#include "ui/models/conversions.h"

namespace semblance::ui {

void Workspace::addFolder(const std::filesystem::path& folder) {
    session.storeAndUpdate([folder](Collection& collection, Job& job) {
        semblance::addFolder(collection, folder, std::nullopt, job);
    });
}

void Workspace::save(const std::filesystem::path& file, std::function<Bytes()> content) {
    session.store(
        [file, content = std::move(content)](Collection& collection, Job&) {
            checkOutsidePhotoFolders(file, collection.storedFolders());
            writeFile(file, content());
        },
        [this, file] { Q_EMIT message("Saved to " + toText(file)); });
}

} // namespace semblance::ui
