#include "core/store/upkeep.h"

#include "core/base/error.h"
#include "core/store/library.h"
#include "core/store/library_files.h"
#include "core/store/salvage.h"

#include <fmt/core.h>

#include <thread>

namespace semblance {
namespace {

namespace fs = std::filesystem;

std::vector<fs::path> ownFiles(const fs::path& library) {
    std::vector<fs::path> files;
    std::error_code unreadable;
    for (const fs::path& file : fs::directory_iterator(library, unreadable)) {
        const std::string stem = file.stem();
        const auto isPartOf = [&](const std::string& database) {
            return std::ranges::any_of(databaseSuffixes, [&](const char* suffix) {
                return file.filename() == database + suffix;
            });
        };
        if (isPartOf(databaseName) || isPartOf(rebuiltName) ||
            (stem.starts_with(replacedPrefix) && isPartOf(stem + ".sqlite")) ||
            file.filename() == openLockName || file.filename() == writerLockName) {
            files.push_back(file);
        }
    }
    return files;
}

std::uintmax_t bytesOnDisk(const fs::path& library) {
    std::uintmax_t total = 0;
    for (const fs::path& file : ownFiles(library)) {
        std::error_code gone;
        const std::uintmax_t size = fs::file_size(file, gone);
        total += gone ? 0 : size;
    }
    return total;
}

FileLock keepOthersOut(const fs::path& library) {
    if (!Library::existsIn(library)) {
        throw Error(fmt::format("there is no library in {}", library.string()));
    }
    FileLock lock(library / openLockName);
    // A thread that is just finishing with the library gets a moment.
    for (int attempt = 0; !lock.tryAcquire(FileLock::Kind::Exclusive); ++attempt) {
        if (attempt == 50) {
            throw Error(
                fmt::format("the library {} is open in a window or a command; close that first",
                            library.string()));
        }
        std::this_thread::sleep_for(std::chrono::milliseconds(20));
    }
    return lock;
}

void moveDatabase(const fs::path& from, const fs::path& to) {
    for (const char* suffix : databaseSuffixes) {
        if (const fs::path part = from.native() + suffix; exists(part)) {
            fs::rename(part, to.native() + suffix);
        }
    }
}

/// The standard library's message names the files and the cause.
template <typename Work>
auto reportingFileErrors(const Work& work) {
    try {
        return work();
    } catch (const fs::filesystem_error& error) {
        throw Error(error.what());
    }
}

} // namespace

LibrarySummary summariseLibrary(const fs::path& library) {
    LibrarySummary summary{.library = library, .bytes = bytesOnDisk(library)};
    try {
        Library stored(library, Access::ReadOnly);
        summary.photoFolder = stored.meta("folder").value_or("");
        summary.photos = stored.photos().count();
    } catch (const Error& error) {
        summary.problem = error.what();
    }
    std::error_code unknown;
    summary.offline = !summary.photoFolder.empty() && !is_directory(summary.photoFolder, unknown);
    return summary;
}

std::uintmax_t forgetLibrary(const fs::path& library) {
    const FileLock alone = keepOthersOut(library);
    const std::uintmax_t freed = bytesOnDisk(library);
    reportingFileErrors([&] {
        for (const fs::path& file : ownFiles(library)) {
            fs::remove(file);
        }
    });
    std::error_code holdsMore;
    fs::remove(fs::canonical(library, holdsMore), holdsMore);
    return freed;
}

RebuildReport rebuildDatabase(const fs::path& library,
                              const std::function<bool(const std::string&)>& isPreset, Job& job) {
    job.begin("Rebuilding the library");
    const FileLock alone = keepOthersOut(library);
    return reportingFileErrors([&] {
        for (const char* suffix : databaseSuffixes) {
            fs::remove((library / rebuiltName).native() + suffix);
        }
        RebuildReport report =
            salvage(library / databaseName, library / rebuiltName, isPreset, job);
        for (int number = 1; report.replaced.empty() || exists(report.replaced); ++number) {
            report.replaced = library / fmt::format("{}{}.sqlite", replacedPrefix, number);
        }
        moveDatabase(library / databaseName, report.replaced);
        moveDatabase(library / rebuiltName, library / databaseName);
        return report;
    });
}

} // namespace semblance
