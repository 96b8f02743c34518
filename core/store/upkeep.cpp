#include "core/store/upkeep.h"

#include "core/base/translate.h"
#include "core/store/cache_mending.h"
#include "core/store/library.h"
#include "core/store/library_files.h"
#include "core/store/migration.h"
#include "core/store/outline.h"

#include <fmt/format.h>
#include <thread>

namespace semblance {
namespace {

namespace fs = std::filesystem;

std::uintmax_t bytesOnDisk(const fs::path& library) {
    std::uintmax_t total = 0;
    for (const fs::path& file : libraryFiles(library)) {
        std::error_code gone;
        const std::uintmax_t size = fs::file_size(file, gone);
        total += gone ? 0 : size;
    }
    return total;
}

FileLock keepOthersOut(const fs::path& library) {
    if (!Library::existsIn(library)) {
        throw Error(translate("there is no library in {}", library.string()));
    }
    FileLock lock(library / openLockName);
    // A thread that is just finishing with the library gets a moment.
    for (int attempt = 0; !lock.tryAcquire(FileLock::Kind::Exclusive); ++attempt) {
        if (attempt == 50) {
            throw Error(
                translate("the library {} is open in a window or a command; close that first",
                          library.string()));
        }
        std::this_thread::sleep_for(std::chrono::milliseconds(20));
    }
    return lock;
}

/// Calls `look` with the catalogue's outline, or else with its backup's. Returns why the catalogue
/// cannot be read, if it cannot.
std::string withOutline(const fs::path& library,
                        const std::function<void(const LibraryOutline&)>& look) {
    std::string problem;
    for (const char* name : {catalogueName, editsBackupName, backupNames[0]}) {
        try {
            look(LibraryOutline(library / name));
            break;
        } catch (const Error& error) {
            problem = problem.empty() ? error.what() : problem;
        }
    }
    return problem;
}

/// Returns once the disk has the copies. The catalogue comes last, since it is what makes a folder
/// a library.
void copyCatalogue(const fs::path& from, const fs::path& to) try {
    if (create_directories(to)) {
        makePrivate(to);
    }
    const std::string log = std::string(catalogueName) + "-wal";
    for (const char* name : {log.c_str(), editsBackupName, backupNames[0], catalogueName}) {
        if (exists(from / name)) {
            const fs::path draft = to / (std::string(draftPrefix) + catalogueName);
            copy_file(from / name, draft, fs::copy_options::overwrite_existing);
            makePrivate(draft);
            flushToDisk(draft);
            fs::rename(draft, to / name);
        }
    }
    flushToDisk(to);
} catch (const fs::filesystem_error& error) {
    throw Error(translate("cannot copy the catalogue in {} to {}: {}", from.string(), to.string(),
                          error.code().message()));
}

bool isThere(const fs::path& folder) {
    std::error_code unknown;
    return is_directory(folder, unknown);
}

} // namespace

std::int64_t LibrarySummary::photos() const {
    std::int64_t total = 0;
    for (const PhotoFolder& folder : folders) {
        total += folder.photos;
    }
    return total;
}

LibrarySummary summariseLibrary(const fs::path& library) {
    LibrarySummary summary{.library = library, .bytes = bytesOnDisk(library)};
    summary.problem = withOutline(library, [&](const LibraryOutline& outline) {
        outline.check();
        summary.folders.clear();
        for (const Folder& folder : outline.folders()) {
            summary.folders.push_back(
                {folder.path, outline.photoCount(folder), !isThere(folder.path)});
        }
    });
    return summary;
}

std::vector<fs::path> foldersOfLibrary(const fs::path& library) {
    std::vector<fs::path> paths;
    withOutline(library, [&](const LibraryOutline& outline) {
        std::ranges::transform(outline.folders(), std::back_inserter(paths), &Folder::path);
    });
    return paths;
}

std::uintmax_t removeLibrary(const fs::path& library, const fs::path& keptIn) {
    const FileLock alone = keepOthersOut(library);
    std::uintmax_t freed = bytesOnDisk(library);
    if (!keptIn.empty()) {
        copyCatalogue(library, keptIn);
        freed -= std::min(freed, bytesOnDisk(keptIn));
    }
    std::error_code error;
    for (const fs::path& file : libraryFiles(library)) {
        if (fs::remove(file, error); error) {
            throw Error(translate("cannot delete {}: {}", file.string(), error.message()));
        }
    }
    fs::remove(fs::canonical(library, error), error); // Unless it holds more.
    return freed;
}

void restoreLibrary(const fs::path& keptIn, const fs::path& library) {
    copyCatalogue(keptIn, library);
    removeLibrary(keptIn, {});
}

RebuildReport rebuildFiles(const fs::path& library, Job& job) {
    job.begin(translate("Rebuilding the library"));
    const FileLock alone = keepOthersOut(library);
    try {
        // That gives a library of one file a cache, which can then be kept.
        migrateCatalogue(library, job);
    } catch (const NewerLibrary&) {
        throw;
    } catch (const Error& error) {
        job.notify(error.what());
    }
    const DraftFile catalogue(library / catalogueName);
    RebuildReport report{salvage(library, catalogue.path(), job)};
    mendCache(library, job);
    report.replaced = nextReplacedFile(library);
    std::ranges::for_each(libraryFiles(library), makePrivate);
    catalogue.commit(report.replaced);
    markAsRetired(report.replaced);

    std::vector<std::string> notices = report.losses;
    notices.push_back(
        fmt::format("{} {} {} {} {}", translateCount("Kept {} album(s).", report.albums),
                    translateCount("Kept the stars or hearts of {} photo(s).", report.markedPhotos),
                    translateCount("Kept {} topic name(s).", report.topicNames),
                    translateCount("Kept {} run(s) of Tune.", report.runs),
                    translate("The old catalogue is now {}", report.replaced.string())));
    for (const std::string& notice : notices) {
        job.notify(notice);
    }
    return report;
}

} // namespace semblance
