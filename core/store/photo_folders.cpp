#include "core/store/photo_folders.h"

#include "core/media/scan.h"

#include <algorithm>

namespace semblance {

bool liesIn(const std::filesystem::path& path, const std::filesystem::path& folder) {
    return std::ranges::mismatch(folder, path).in1 == folder.end();
}

const Folder* PhotoFolders::find(FolderId id) const {
    const auto found = std::ranges::find(folders_, id, &Folder::id);
    return found != folders_.end() ? &*found : nullptr;
}

std::string PhotoFolders::topOf(const Folder& folder) const {
    return folder.id == folders_.front().id ? "" : folder.path.native();
}

std::string PhotoFolders::pathOf(const Folder& folder, std::string inside) const {
    if (folder.id == folders_.front().id) {
        return inside;
    }
    return inside.empty() ? folder.path.native() : folder.path.native() + '/' + inside;
}

PhotoFolders::Location PhotoFolders::locate(std::string_view path) const {
    if (!path.starts_with('/')) {
        return {&folders_.front(), path};
    }
    for (const Folder& folder : folders_) {
        if (const std::string& top = folder.path.native(); !top.empty() && placeHolds(top, path)) {
            return {&folder, path.substr(std::min(top.size() + 1, path.size()))};
        }
    }
    return {};
}

} // namespace semblance
