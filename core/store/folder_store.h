#pragma once

#include "core/store/database.h"
#include "core/store/photo_folders.h"

namespace semblance {

/// A library's folders. Its edits are short and need no UpdateLock: what they mean for the photos
/// is left to settle().
class FolderStore {
public:
    explicit FolderStore(Database& catalogue) : catalogue_(&catalogue) {}

    /// In the order that they were added.
    [[nodiscard]] std::vector<Folder> all() const;

    /// It takes the place of any folders inside it, as one does that is moved.
    void add(const std::filesystem::path& path,
             const std::vector<std::filesystem::path>& sources = {});
    /// One that is moved into another becomes a part of that.
    void move(FolderId folder, const std::filesystem::path& path);
    void remove(FolderId folder);
    void setSources(FolderId folder, const std::vector<std::filesystem::path>& sources);

    /// Gives the photos of each removed folder to the folder that now holds it, or else lets them
    /// depart. The caller holds the UpdateLock.
    void settle();

private:
    Database* catalogue_;
};

} // namespace semblance
