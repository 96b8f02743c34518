#include "core/collection/forgotten_libraries.h"

#include "core/base/translate.h"
#include "core/platform/user_folders.h"
#include "core/store/library.h"
#include "core/store/library_files.h"

#include <fmt/format.h>

namespace semblance {
namespace {

namespace fs = std::filesystem;

fs::path forgottenFolder() {
    return userDataFolder() / "forgotten";
}

/// The latest first.
std::vector<fs::path> forgottenPlaces() {
    std::vector<fs::path> places;
    std::error_code noneYet;
    std::ranges::copy_if(fs::directory_iterator(forgottenFolder(), noneYet),
                         std::back_inserter(places), Library::existsIn);
    std::ranges::sort(places, std::greater());
    return places;
}

fs::file_time_type::duration timeLeftOf(const fs::path& place) {
    // A damaged library may have only its backups.
    for (const char* name : {catalogueName, editsBackupName, backupNames[0]}) {
        std::error_code absent;
        if (const auto copied = last_write_time(place / name, absent); !absent) {
            return copied + retiredKeptFor - fs::file_time_type::clock::now();
        }
    }
    return retiredKeptFor;
}

} // namespace

std::uintmax_t forgetLibrary(const fs::path& library, Forgetting how) {
    if (how == Forgetting::ForGood) {
        return removeLibrary(library, {});
    }
    const auto now = std::chrono::system_clock::now().time_since_epoch();
    return removeLibrary(library, forgottenFolder() / fmt::format("{:020}", now.count()));
}

std::vector<ForgottenLibrary> forgottenLibraries() {
    dropExpiredLibraries();
    std::vector<ForgottenLibrary> libraries;
    for (const fs::path& place : forgottenPlaces()) {
        libraries.push_back(
            {summariseLibrary(place), std::chrono::ceil<std::chrono::days>(timeLeftOf(place))});
    }
    return libraries;
}

std::vector<fs::path> forgottenLibrariesOf(const fs::path& folder) {
    std::vector<fs::path> places = forgottenPlaces();
    std::erase_if(places, [&](const fs::path& place) {
        return std::ranges::count(foldersOfLibrary(place), folder) == 0;
    });
    return places;
}

void tellOfForgottenLibrary(const fs::path& folder, const Job& job) {
    if (!forgottenLibrariesOf(folder).empty()) {
        job.notify(translate("{0} had a library that was forgotten; `semblance forget {0} --undo` "
                             "brings back its stars and albums",
                             folder.string()));
    }
}

void dropExpiredLibraries() try {
    for (const fs::path& place : forgottenPlaces()) {
        if (timeLeftOf(place).count() < 0) {
            removeLibrary(place, {});
        }
    }
} catch (const Error&) {
    return; // There may be no data folder. Whatever is left has its turn the next time.
}

} // namespace semblance
