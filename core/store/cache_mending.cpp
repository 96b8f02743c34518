#include "core/store/cache_mending.h"

#include "core/base/translate.h"
#include "core/store/cache_rows.h"
#include "core/store/database.h"
#include "core/store/file_format.h"
#include "core/store/library_files.h"
#include "core/store/raw_file.h"
#include "core/store/salvage_source.h"
#include "core/store/seals.h"
#include "core/store/sqlite_errors.h"

#include <SQLiteCpp/Backup.h>
#include <SQLiteCpp/SQLiteCpp.h>
#include <fmt/format.h>
#include <sqlite3.h>

namespace semblance {
namespace {

namespace fs = std::filesystem;

constexpr const char* mendingStage = translatable("Repairing the library");

/// Drops what vouched for the rows that are gone, and what is of no use without them. Other
/// programs learn of it by the new number.
void tidyAfterLoss(Sql& sql) {
    sql.runScript("DELETE FROM meta; INSERT INTO meta VALUES ('mended', random());"
                  "DELETE FROM codes WHERE id >> 40 NOT IN (SELECT id FROM hashes)");
}

/// Throws Error unless SQLite's own structure is sound.
void dropUnsoundRows(Sql& sql, const fs::path& file, Job& job) {
    if (formatOf(sql, cacheSchema, file) != cacheSchema.format() ||
        statementsIn(sql) != statementsOf(cacheSchema)) {
        throw DamagedLibrary(translate("its tables are not as they were made"));
    }
    job.begin(translated(mendingStage));
    checkStructure(sql);
    for (const CacheTable& table : cacheTables) {
        std::vector<std::int64_t> unsound;
        sql.forEach(fmt::format("SELECT rowid, * FROM {}", table.name), {}, [&](const Row& row) {
            job.checkpoint();
            if (const std::vector<SqlValue> values = row.values();
                !table.isSound(std::span(values).subspan(1))) {
                unsound.push_back(row.integer(0));
            }
        });
        for (const std::int64_t rowid : unsound) {
            sql.run(fmt::format("DELETE FROM {} WHERE rowid = ?", table.name), {rowid});
        }
    }
    tidyAfterLoss(sql);
}

/// Returns how many it found.
std::int64_t copySoundRows(const RawFile& from, const fs::path& draft, Job& job) {
    std::int64_t found = 0;
    job.begin(translated(mendingStage), from.pageCount());
    Database(draft, cacheSchema, Access::Draft).write([&](Sql& to) {
        for (std::int64_t page = 1, last = from.pageCount(); page <= last; ++page) {
            from.forEachRowOn(page, [&](std::span<const SqlValue> row) {
                const auto* table = std::ranges::find_if(
                    cacheTables, [&](const CacheTable& any) { return any.isSound(row); });
                if (table != cacheTables.end()) {
                    table->putRow(to, row);
                    ++found;
                }
            });
            job.advance();
        }
        tidyAfterLoss(to);
    });
    return found;
}

/// A row of format 3 does not tell which table it is of, so SQLite has to find it.
void copyRowsOfFormat3(const fs::path& file, const fs::path& draft, Job& job) {
    const SalvageSource from(file);
    removeDatabase(draft);
    Database(draft, cacheSchema.upTo(firstSplitFormat), Access::Draft).write([&](Sql& to) {
        std::vector<std::string> tables;
        to.forEach("SELECT name FROM sqlite_master WHERE type = 'table'", {},
                   [&](const Row& row) { tables.push_back(row.text(0)); });
        for (const std::string& table : tables) {
            job.checkpoint();
            from.copyRows(table, to);
        }
        takeSteps(to, cacheSchema, firstSplitFormat, job);
        tidyAfterLoss(to);
    });
}

/// The new content goes in through SQLite, in one transaction. A rename would leave other programs
/// with the old file and the new one's log.
void replaceBySoundRows(const fs::path& file, Job& job) {
    constexpr int pagesPerStep = 2048;
    Sql sql(uriOf(file), SQLITE_OPEN_READWRITE);
    RawFile raw(sql);
    raw.mendHeader();
    // A read opens the log, which may have the latest rows.
    sql.connection().tryExec("PRAGMA schema_version");
    const auto emptyLog = [&] {
        sqlite3_wal_checkpoint_v2(sql.connection().getHandle(), "main", SQLITE_CHECKPOINT_TRUNCATE,
                                  nullptr, nullptr);
    };
    emptyLog();
    raw.mendHeader();

    const DraftFile draft(file);
    if (copySoundRows(raw, draft.path(), job) == 0) {
        copyRowsOfFormat3(file, draft.path(), job);
    }
    {
        Sql sound(uriOf(draft.path()), SQLITE_OPEN_READONLY);
        SQLite::Backup backup(sql.connection(), sound.connection());
        while (backup.executeStep(pagesPerStep) != SQLITE_DONE) {
            job.checkpoint();
        }
    }
    emptyLog();
}

/// Returns false if more than rows is damaged.
bool mendInPlace(const fs::path& file, Job& job) try {
    withLibraryErrors(
        file, [] { return false; },
        [&] {
            Sql sql(uriOf(file), SQLITE_OPEN_READWRITE);
            sql.runScript("PRAGMA secure_delete = ON");
            sql.transact("BEGIN", [&](Sql&) { dropUnsoundRows(sql, file, job); });
        });
    return true;
} catch (const UnwritableLibrary&) {
    throw;
} catch (const Error&) {
    return false;
}

} // namespace

void mendCache(const fs::path& library, Job& job) {
    const fs::path file = library / cacheName;
    FileLock mending(library / mendLockName);
    FileLock writing(library / cacheWriterLockName);
    job.begin(translated(mendingStage));
    for (FileLock* lock : {&mending, &writing}) {
        while (!lock->tryAcquire(FileLock::Kind::Exclusive)) {
            job.checkpoint();
            sqlite3_sleep(10);
        }
    }
    const auto failure = [&](const Error& cause) {
        return translate("the library {} is damaged, and could not be mended: {}", file.string(),
                         cause.what());
    };
    try {
        if (exists(file) && !mendInPlace(file, job)) {
            withLibraryErrors(file, [] { return true; }, [&] { replaceBySoundRows(file, job); });
        }
    } catch (const UnwritableLibrary& error) {
        throw UnwritableLibrary(failure(error));
    } catch (const Error& error) {
        throw DamagedLibrary(failure(error));
    }
}

} // namespace semblance
