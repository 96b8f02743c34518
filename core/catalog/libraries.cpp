#include "core/catalog/libraries.h"

#include "core/base/error.h"
#include "core/catalog/locations.h"
#include "core/settings/presets.h"
#include "core/store/library.h"

#include <fmt/core.h>

namespace semblance {
namespace {

bool isUsablePreset(const std::string& text) {
    try {
        checkCombination(fromPreset(text));
        return true;
    } catch (const UsageError&) {
        return false;
    }
}

} // namespace

std::vector<LibrarySummary> listLibraries() {
    std::vector<LibrarySummary> libraries;
    std::error_code noneYet;
    for (const auto& entry : std::filesystem::directory_iterator(librariesFolder(), noneYet)) {
        if (Library::existsIn(entry.path())) {
            libraries.push_back(summariseLibrary(entry.path()));
        }
    }
    std::ranges::sort(libraries, {}, &LibrarySummary::photoFolder);
    return libraries;
}

RebuildReport rebuildLibrary(const std::filesystem::path& photoFolder,
                             const std::optional<std::filesystem::path>& chosenLibrary, Job& job) {
    if (std::error_code unknown; !is_directory(photoFolder, unknown)) {
        throw Error(
            fmt::format("{} is not there, so its library cannot be rebuilt", photoFolder.string()));
    }
    return rebuildDatabase(libraryFolderOf(photoFolder, chosenLibrary), isUsablePreset, job);
}

} // namespace semblance
