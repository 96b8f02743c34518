#include "core/store/library_files.h"

#include "core/base/error.h"
#include "core/base/translate.h"
#include "core/platform/files.h"

#include <SQLiteCpp/SQLiteCpp.h>
#include <algorithm>

namespace semblance {
namespace {

namespace fs = std::filesystem;

/// What SQLite appends to a database's name for the files beside it.
constexpr std::array companionSuffixes{"-shm", "-wal", "-journal"};

void removeCompanions(const fs::path& file) {
    std::error_code absent;
    for (const char* suffix : companionSuffixes) {
        fs::remove(file.native() + suffix, absent);
    }
}

/// A damaged file may keep its log.
void foldLogInto(const fs::path& file) {
    if (exists(file)) {
        SQLite::Database(file.string(), SQLite::OPEN_READWRITE)
            .tryExec("PRAGMA wal_checkpoint(TRUNCATE)");
    }
}

void keepDatabase(const fs::path& file, const fs::path& keptAs) {
    foldLogInto(file);
    removeDatabase(keptAs);
    for (const char* suffix : {"", "-wal"}) {
        if (const fs::path part = file.native() + suffix; exists(part)) {
            std::error_code hasNoLinks;
            if (create_hard_link(part, keptAs.native() + suffix, hasNoLinks); hasNoLinks) {
                copy_file(part, keptAs.native() + suffix);
            }
        }
    }
}

} // namespace

std::vector<fs::path> libraryFiles(const fs::path& library) {
    constexpr auto names = std::to_array<std::string_view>(
        {catalogueName, cacheName, backupNames[0], backupNames[1], editsBackupName, unmigratedName,
         openLockName, writerLockName, cacheWriterLockName, mendLockName, updateLockName,
         backupLockName});
    std::vector<fs::path> files;
    std::error_code unreadable;
    for (const fs::path& file : fs::directory_iterator(library, unreadable)) {
        std::string name = file.filename();
        if (std::ranges::any_of(companionSuffixes,
                                [&](const char* suffix) { return name.ends_with(suffix); })) {
            name.erase(name.rfind('-'));
        }
        if (std::ranges::count(names, name) > 0 ||
            (name.ends_with(".sqlite") &&
             (name.starts_with(replacedPrefix) || name.starts_with(draftPrefix)))) {
            files.push_back(file);
        }
    }
    return files;
}

void removeDatabase(const fs::path& file) {
    std::error_code absent;
    fs::remove(file, absent);
    removeCompanions(file);
}

fs::path nextReplacedFile(const fs::path& library) {
    fs::path file;
    for (int number = 1; file.empty() || exists(file); ++number) {
        file = library / (std::string(replacedPrefix) + std::to_string(number) + ".sqlite");
    }
    return file;
}

bool isOlderThan(const fs::path& file, std::chrono::seconds age) {
    std::error_code absent;
    const fs::file_time_type written = last_write_time(file, absent);
    return !absent && fs::file_time_type::clock::now() - written > age;
}

void markAsRetired(const fs::path& file) {
    std::error_code absent;
    last_write_time(file, fs::file_time_type::clock::now(), absent);
}

DraftFile::DraftFile(fs::path target)
    : target_(std::move(target)),
      draft_(target_.parent_path() / (std::string(draftPrefix) + target_.filename().native())) {
    removeDatabase(draft_);
}

DraftFile::~DraftFile() {
    removeDatabase(draft_);
}

void DraftFile::commit(const fs::path& keptAs) const try {
    flushToDisk(draft_);
    if (!keptAs.empty()) {
        keepDatabase(target_, keptAs);
    }
    removeCompanions(target_);
    fs::rename(draft_, target_);
    flushToDisk(target_.parent_path());
} catch (const std::runtime_error& error) {
    throw Error(translate("cannot replace {}: {}", target_.string(), error.what()));
}

} // namespace semblance
