#include "core/query/filter.h"

#include <fnmatch.h>

#include <cstring>
#include <set>

namespace semblance {
namespace {

bool liesIn(std::string_view path, std::string_view folder) {
    while (folder.starts_with("./")) {
        folder.remove_prefix(2);
    }
    while (folder.ends_with('/')) {
        folder.remove_suffix(1);
    }
    return folder.empty() || folder == "." ||
           (path.starts_with(folder) && path.substr(folder.size()).starts_with('/'));
}

} // namespace

bool ResultFilter::accepts(const std::string& path) const {
    const char* fileName = &path[path.rfind('/') + 1];
    return liesIn(path, subFolder) &&
           (name.find_first_of("*?") == std::string::npos
                ? strcasestr(fileName, name.c_str()) != nullptr
                : fnmatch(name.c_str(), fileName, FNM_CASEFOLD | FNM_NOESCAPE) == 0);
}

std::vector<Match> filtered(std::span<const Match> matches, const Catalog& catalog,
                            const ResultFilter& filter) {
    // Reading each path of a million results would hold up their listing.
    const bool passesAll = filter == ResultFilter();
    std::vector<Match> passed;
    std::ranges::copy_if(matches, std::back_inserter(passed), [&](const Match& match) {
        const Photo* photo = catalog.find(match.photo);
        return photo != nullptr && (passesAll || filter.accepts(photo->file.path));
    });
    return passed;
}

std::vector<std::string> subFoldersOf(const Catalog& catalog) {
    std::set<std::string_view> folders;
    for (const Photo& photo : catalog.photos) {
        const std::string_view path = photo.file.path;
        for (auto slash = path.find('/'); slash != std::string_view::npos;
             slash = path.find('/', slash + 1)) {
            folders.insert(path.substr(0, slash));
        }
    }
    return {folders.begin(), folders.end()};
}

} // namespace semblance
