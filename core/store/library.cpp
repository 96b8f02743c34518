#include "core/store/library.h"

#include "core/base/translate.h"
#include "core/store/backup.h"
#include "core/store/cache_mending.h"
#include "core/store/library_files.h"
#include "core/store/migration.h"
#include "core/store/outline.h"
#include "core/store/seals.h"

#include <thread>

namespace semblance {
namespace {

constexpr const char* mendedNotice =
    translatable("the cache was damaged and has been mended; what it lost is made again");

std::filesystem::path created(const std::filesystem::path& folder) {
    std::error_code error;
    if (std::filesystem::create_directories(folder, error)) {
        makePrivate(folder);
    }
    if (error) {
        throw Error(translate("cannot make the library {}: {}", folder.string(), error.message()));
    }
    return folder;
}

bool hasBackup(const std::filesystem::path& folder) {
    std::error_code unknown;
    return exists(folder / backupNames[0], unknown) || exists(folder / editsBackupName, unknown);
}

/// SQLite would make a new one in its place, whose backups would push the good ones out.
void requireCatalogueBesideBackup(const std::filesystem::path& folder) {
    if (std::error_code absent;
        hasBackup(folder) && (file_size(folder / catalogueName, absent) == 0 || absent)) {
        throw DamagedLibrary(
            translate("the library {} is damaged: it is empty or missing, though it has a backup",
                      (folder / catalogueName).string()));
    }
}

} // namespace

Library::Library(const std::filesystem::path& folder, Job& job)
    : folder_(folder), open_(created(folder) / openLockName) {
    using namespace std::chrono_literals;
    requireCatalogueBesideBackup(folder);
    for (int attempt = 0; !tryToOpen(job); ++attempt) {
        if (attempt == 25) {
            job.notify(
                translate("another program has this library to itself, or is an older Semblance; "
                          "waiting for it to close"));
            job.begin(translate("Waiting for another program to close this library"));
        }
        job.checkpoint();
        std::this_thread::sleep_for(20ms);
    }
}

bool Library::tryToOpen(Job& job) {
    if (!open_.tryAcquire(FileLock::Kind::Shared)) {
        return false;
    }
    catalogue_ = std::make_unique<Database>(folder_ / catalogueName, catalogueSchema);
    if (catalogue_->format() == libraryFormat) {
        checkCatalogue();
        try {
            cache_ = std::make_unique<Database>(folder_ / cacheName, cacheSchema);
        } catch (const DamagedCache&) {
            mendCache(folder_, job);
            job.notify(translated(mendedNotice));
            cache_ = std::make_unique<Database>(folder_ / cacheName, cacheSchema);
        }
        if (cache_->format() == cacheSchema.format()) {
            return true;
        }
    }
    catalogue_.reset();
    cache_.reset();
    migrate(job);
    return standIn_.has_value();
}

void Library::checkCatalogue() const {
    // The backup is read first, so that another program's edit cannot make it look the newer.
    const std::int64_t backedUp = standIn_ ? 0 : lastChangeBackedUp(folder_);
    catalogue_->read([backedUp](Sql& sql) {
        checkOnOpening(sql);
        if (lastChange(sql) < backedUp) {
            throw DamagedLibrary(translate("it lacks the latest edits, which its backup has"));
        }
    });
}

Library::~Library() {
    try {
        if (catalogue_->hasWritten()) {
            backUpEdits(*this);
        }
    } catch (const std::exception&) {
        return; // The next update tries again, and has a person to tell.
    }
}

// Returns at once if others have it open.
void Library::migrate(Job& job) {
    open_.release();
    if (!open_.tryAcquire(FileLock::Kind::Exclusive)) {
        return;
    }
    try {
        migrateCatalogue(folder_, job);
        migrateCache(folder_, job);
    } catch (const UnwritableLibrary& error) {
        open_.acquire(FileLock::Kind::Shared);
        try {
            openMigratedCopy(job);
        } catch (const UnwritableLibrary&) {
            throw UnwritableLibrary(
                translate("{}. It has to be migrated, and is left as it was", error.what()));
        }
        job.notify(translate("{}. It is left in its old format, and a temporary copy is read",
                             error.what()));
    }
}

void Library::openMigratedCopy(Job& job) {
    const std::filesystem::path& copy = standIn_.emplace().path();
    const bool hasNewCache =
        writeMigrated(folder_ / catalogueName, copy / catalogueName, copy / cacheName, job);
    catalogue_ =
        std::make_unique<Database>(copy / catalogueName, catalogueSchema, Access::ReadOnly);
    checkCatalogue();
    if (!hasNewCache && exists(folder_ / cacheName)) {
        cache_ = std::make_unique<Database>(folder_ / cacheName, cacheSchema, Access::ReadOnly);
        if (cache_->format() == cacheSchema.format()) {
            return;
        }
        cache_->copyTo(copy / cacheName, job);
    }
    migrateCache(copy, job);
    cache_ = std::make_unique<Database>(copy / cacheName, cacheSchema);
}

void Library::mendCacheIfDamaged(Job& job) {
    if (cache_->hasMetDamage()) {
        mendCache(cache_->file().parent_path(), job);
        cache_->forgetDamage();
        job.notify(translated(mendedNotice));
    }
}

std::int64_t Library::lastMend() const {
    return cache_->integer("SELECT value FROM meta WHERE key = 'mended'");
}

void Library::stampCache(const std::string& key, std::string_view value) {
    if (cache_->meta(key) != value) {
        cache_->run("INSERT OR REPLACE INTO meta SELECT ?, ? WHERE ? = "
                    "ifnull((SELECT CAST(value AS INTEGER) FROM meta WHERE key = 'mended'), 0)",
                    {key, asBytes(value), notedMend_.load()});
    }
}

bool Library::existsIn(const std::filesystem::path& folder) {
    std::error_code unknown;
    return exists(folder / catalogueName, unknown) || hasBackup(folder);
}

void Library::copyTo(const std::filesystem::path& folder, const Job& job,
                     const std::function<void(Database&)>& edit) const {
    const DraftFile cache(created(folder) / cacheName);
    const DraftFile catalogue(folder / catalogueName);
    cache_->copyTo(cache.path(), job);
    catalogue_->copyTo(catalogue.path(), job);
    {
        Database copy(catalogue.path(), catalogueSchema, Access::Draft);
        noteOriginOf(copy);
        edit(copy);
        copy.write(noteChange);
    }
    // The catalogue comes last, since it is what makes a folder a library.
    cache.commit();
    catalogue.commit();
}

} // namespace semblance
