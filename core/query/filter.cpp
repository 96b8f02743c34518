#include "core/query/filter.h"

#include <cstring>
#include <fnmatch.h>
#include <set>

namespace semblance {

PhotoTest::PhotoTest(const Filter& filter, const Catalog& catalog)
    : catalog_(&catalog), name_(filter.name), anywhere_(filter.subFolder.empty()) {
    const std::filesystem::path home = "/" / catalog.folders.home();
    const std::filesystem::path wanted =
        (home / filter.subFolder / "").lexically_normal().parent_path();
    anywhere_ = anywhere_ || (wanted == "/" && home != "/");
    absolute_ = wanted;
    if (liesIn(home, wanted)) {
        relative_ = "";
    } else if (liesIn(wanted, home)) {
        relative_ = wanted.lexically_relative(home);
    }
}

bool PhotoTest::liesInFolder(const std::string& path) const {
    const auto liesBelow = [&](const std::string& place) {
        return placeHolds(place, path) && place != path;
    };
    return path.starts_with('/') ? liesBelow(absolute_) : relative_ && liesBelow(*relative_);
}

bool PhotoTest::passes(const Photo& photo) const {
    const PhotoId shown = catalog_->pairs.shownFor(photo.key.id);
    const std::string& path = (shown == photo.key.id ? &photo : catalog_->find(shown))->file.path;
    if (!anywhere_ && !liesInFolder(path)) {
        return false;
    }
    if (name_.empty()) {
        return true;
    }
    const char* fileName = &path[path.rfind('/') + 1];
    return name_.find_first_of("*?") == std::string::npos
               ? strcasestr(fileName, name_.c_str()) != nullptr
               : fnmatch(name_.c_str(), fileName, FNM_CASEFOLD | FNM_NOESCAPE) == 0;
}

std::vector<std::string> subFoldersOf(const Catalog& catalog) {
    std::set<std::string_view> folders;
    std::string_view last;
    for (const Photo& photo : catalog.photos) {
        std::string_view folder = placeAbove(photo.file.path);
        if (std::exchange(last, folder) != folder) {
            while (!catalog.folders.locate(folder).inside.empty() &&
                   folders.insert(folder).second) {
                folder = placeAbove(folder);
            }
        }
    }
    return {folders.begin(), folders.end()};
}

} // namespace semblance
