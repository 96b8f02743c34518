#include "core/catalog/photo_json.h"

#include <fmt/chrono.h>

namespace semblance {

Json photoAsJson(const Photo& photo) {
    Json entry{{"id", photo.key.id}};
    setPath(entry, "path", photo.file.path);
    entry["width"] = photo.facts.size.width;
    entry["height"] = photo.facts.size.height;
    entry["bytes"] = photo.file.bytes;
    if (photo.facts.taken) {
        entry["taken"] =
            fmt::format("{:%Y-%m-%dT%H:%M:%S}", fmt::gmtime(std::time_t{*photo.facts.taken}));
    }
    return entry;
}

Json foldersAsJson(const Catalog& catalog) {
    Json folders = Json::array();
    for (const Folder& folder : catalog.folders.all()) {
        Json& entry = folders.emplace_back();
        setPath(entry, "folder", folder.path);
        entry["photos"] = catalog.photosIn(folder);
        entry["offline"] = catalog.offline.contains(folder.id);
    }
    return folders;
}

} // namespace semblance
