#include "core/store/database.h"

#include "core/base/translate.h"
#include "core/platform/directory_events.h"
#include "core/platform/files.h"
#include "core/store/cache_rows.h"
#include "core/store/file_format.h"
#include "core/store/library_files.h"
#include "core/store/seals.h"
#include "core/store/sqlite_errors.h"

#include <SQLiteCpp/Backup.h>
#include <SQLiteCpp/SQLiteCpp.h>
#include <fmt/format.h>
#include <sqlite3.h>

namespace semblance {
namespace {

/// Like a DamagedCache, it has the file in its message already.
class DamagedCatalogue : public DamagedLibrary {
public:
    using DamagedLibrary::DamagedLibrary;
};

/// Of two programs that make one library at once, SQLite refuses one without waiting.
void useWriteAheadLog(SQLite::Database& connection) {
    constexpr const char* pragma = "PRAGMA journal_mode = WAL";
    for (int waited = 0; waited < 100 && connection.tryExec(pragma) == SQLITE_BUSY; ++waited) {
        sqlite3_sleep(10);
    }
    connection.exec(pragma);
}

/// A write-ahead log is indexed in shared memory, which two computers do not share. A connection
/// that locks exclusively needs no such index, so it can fold away a log that was copied here.
void useRollbackJournal(Sql& sql) {
    // With no spilling, readers are shut out only while a write commits.
    sql.runScript(
        "PRAGMA journal_mode = DELETE; PRAGMA locking_mode = NORMAL; PRAGMA cache_spill = OFF;"
        "SELECT count(*) FROM sqlite_master");
}

} // namespace

void Database::namingTheFile(const std::function<void()>& work) const {
    const auto isAsWritten = [this] { return hasItsStatements(uri_, schema_); };
    try {
        withLibraryErrors(file_, isAsWritten, work);
    } catch (const DamagedCache&) {
        throw;
    } catch (const DamagedCatalogue&) {
        throw;
    } catch (const DamagedLibrary& error) {
        reportDamage(error.what());
    }
}

void Database::reportDamage(std::string_view cause) const {
    const std::string message = translate("the library {} is damaged: {}", file_.string(), cause);
    hasMetDamage_ = true;
    if (onDamage_) {
        onDamage_(DamagedLibrary(message));
    }
    if (schema_.precious) {
        throw DamagedCatalogue(message);
    }
    throw DamagedCache(message);
}

Database::Database(std::filesystem::path file, const Schema& schema, Access access)
    : file_(std::move(file)),
      schema_(schema),
      uri_(uriOf(file_)),
      refusal_(translate("the library {} is open only for reading", file_.string())) {
    if (access == Access::ReadOnly) {
        openToRead();
        return;
    }
    try {
        namingTheFile([&] { openToWrite(access); });
    } catch (const UnwritableLibrary& error) {
        writer_.reset();
        refusal_ = error.what();
        if (std::error_code unknown; access == Access::Draft || !exists(file_, unknown)) {
            throw;
        }
        openToRead();
        if (format_ == 0) {
            throw;
        }
    }
}

Database::~Database() = default;

void Database::openToWrite(Access access) {
    writer_ = std::make_unique<Sql>(uri_, SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE);
    const bool remote = access != Access::Draft && isOnNetwork(file_);
    if (remote) {
        writer_->runScript("PRAGMA locking_mode = EXCLUSIVE");
    }
    // Another program may be creating it, so all is read at one moment.
    writer_->transact("BEGIN", [&](Sql& sql) { format_ = formatOf(sql, schema_, file_); });
    // Before any write: two writers that each kept their lock would wait for one another.
    if (remote) {
        useRollbackJournal(*writer_);
    }
    if (format_ == 0) {
        makePrivate(file_);
        writer_->runScript("PRAGMA auto_vacuum = FULL");
    }
    // What is deleted must not stay readable in the file's free space.
    writer_->runScript("PRAGMA secure_delete = ON");
    if (access == Access::Draft) {
        writer_->runScript(
            "PRAGMA journal_mode = MEMORY; PRAGMA synchronous = OFF; PRAGMA cache_size = -64000");
    } else {
        writersLock_.emplace(file_.parent_path() / schema_.lockName);
        if (!remote) {
            useWriteAheadLog(writer_->connection());
        }
        writer_->runScript(fmt::format("PRAGMA synchronous = {}; PRAGMA foreign_keys = ON; PRAGMA "
                                       "journal_size_limit = 16000000",
                                       schema_.precious || remote ? "FULL" : "NORMAL"));
    }
    if (format_ == 0) {
        writer_->transact("BEGIN IMMEDIATE", [&](Sql& sql) {
            if (formatOf(sql, schema_, file_) == 0) {
                createTables(sql, schema_);
            }
            format_ = formatOf(sql, schema_, file_);
        });
    }
    sealed_ = schema_.precious && format_ >= firstSealedFormat;
    // A migration seals its tables anew when it has changed them.
    if (sealed_ && format_ == schema_.format()) {
        keepSealsInStep(*writer_);
    }
}

// Even a reader writes to the log's index. Where it cannot, SQLite can keep one in memory, provided
// that the files are there; and if the log is empty, the database alone holds everything.
void Database::openToRead() {
    const bool logIsEmpty =
        std::ranges::all_of(std::array{"-wal", "-journal"}, [&](const char* suffix) {
            std::error_code absent;
            return std::filesystem::file_size(file_.native() + suffix, absent) == 0 || absent;
        });
    for (const char* way :
         {"", "?readonly_shm=1", logIsEmpty ? "?immutable=1" : "?readonly_shm=1"}) {
        try {
            uri_ = uriOf(file_) + way;
            read([&](Sql& sql) { format_ = formatOf(sql, schema_, file_); });
            return;
        } catch (const UnwritableLibrary&) {
            continue;
        }
    }
    throw Error(translate("the library {} can be neither read nor written", file_.string()));
}

void Database::withReader(const Work& work) const {
    constexpr std::size_t mostIdle = 8;
    std::unique_ptr<Sql> reader;
    if (const std::scoped_lock lock(readersMutex_); !idleReaders_.empty()) {
        reader = std::move(idleReaders_.back());
        idleReaders_.pop_back();
    }
    namingTheFile([&] {
        if (!reader) {
            reader = std::make_unique<Sql>(uri_, SQLITE_OPEN_READONLY);
        }
        work(*reader);
    });
    if (const std::scoped_lock lock(readersMutex_); idleReaders_.size() < mostIdle) {
        idleReaders_.push_back(std::move(reader));
    }
}

void Database::read(const Work& work) const {
    withReader([&](Sql& sql) { sql.transact("BEGIN", work); });
}

void Database::forEach(std::string_view query, Sql::Values values,
                       const Sql::Visitor& visit) const {
    withReader([&](Sql& sql) { sql.forEach(query, values, visit); });
}

std::int64_t Database::integer(std::string_view query, Sql::Values values) const {
    std::int64_t value = 0;
    withReader([&](Sql& sql) { value = sql.integer(query, values); });
    return value;
}

std::optional<Bytes> Database::blob(std::string_view query, Sql::Values values) const {
    std::optional<Bytes> bytes;
    forEach(query, values,
            [&](const Row& row) { bytes.emplace(row.blob(0).begin(), row.blob(0).end()); });
    return bytes;
}

std::optional<Bytes> Database::verifiedBlob(const CacheTable& table, std::string_view query,
                                            Sql::Values keys) const {
    std::optional<Bytes> bytes;
    forEach(query, keys, [&](const Row& row) {
        const ByteView stored = table.verified(row.blob(0), keys);
        bytes.emplace(stored.begin(), stored.end());
    });
    return bytes;
}

void Database::withWriter(const std::function<void()>& work) {
    // As long as SQLite itself waits for another writer.
    constexpr std::chrono::seconds longestWait(30);
    const std::scoped_lock lock(writing_);
    const auto deadline = std::chrono::steady_clock::now() + longestWait;
    while (writersLock_ && !writersLock_->tryAcquire(FileLock::Kind::Exclusive)) {
        if (std::chrono::steady_clock::now() > deadline &&
            FileLock(file_.parent_path() / mendLockName).tryAcquire(FileLock::Kind::Shared) &&
            !writersLock_->tryAcquire(FileLock::Kind::Exclusive)) {
            throw Error(translate("the library {}: another program has not ended its write",
                                  file_.string()));
        }
        sqlite3_sleep(1);
    }
    const std::unique_ptr<FileLock, void (*)(FileLock*)> held(
        writersLock_ ? &*writersLock_ : nullptr, [](FileLock* own) { own->release(); });
    namingTheFile(work);
}

void Database::write(const Work& work) {
    if (!writer_) {
        throw UnwritableLibrary(refusal_);
    }
    withWriter([&] {
        writer_->transact("BEGIN IMMEDIATE", [&](Sql& sql) {
            const int before = sql.connection().getTotalChanges();
            work(sql);
            if (sealed_ && writersLock_ && sql.connection().getTotalChanges() != before) {
                noteChange(sql);
                hasWritten_ = true;
            }
        });
    });
}

void Database::run(std::string_view statement, Sql::Values values) {
    write([&](Sql& sql) { sql.run(statement, values); });
}

std::optional<std::string> Database::meta(const std::string& key) const {
    const std::optional<Bytes> value = blob("SELECT value FROM meta WHERE key = ?", {key});
    return value ? std::optional(std::string(asText(*value))) : std::nullopt;
}

void Database::setMeta(const std::string& key, std::string_view value) {
    if (meta(key) != value) {
        run("INSERT OR REPLACE INTO meta (key, value) VALUES (?, ?)", {key, asBytes(value)});
    }
}

void Database::foldLog() {
    if (writer_) {
        // A passive one waits for nobody; the log shrinks to its limit at the next write.
        withWriter([this] { writer_->connection().tryExec("PRAGMA wal_checkpoint(PASSIVE)"); });
    }
}

void Database::wipeLog() {
    if (writer_) {
        withWriter([this] { writer_->connection().tryExec("PRAGMA wal_checkpoint(TRUNCATE)"); });
    }
}

void Database::copyTo(const std::filesystem::path& file, const Job& job) const {
    constexpr int pagesPerStep = 2048;
    read([&](Sql& sql) {
        // This starts the read, so that later writes do not make the copy begin again.
        std::ignore = sql.integer("SELECT count(*) FROM sqlite_master");
        Sql copy(uriOf(file), SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE);
        makePrivate(file);
        copy.runScript("PRAGMA journal_mode = OFF");
        SQLite::Backup backup(copy.connection(), sql.connection());
        while (backup.executeStep(pagesPerStep) != SQLITE_DONE) {
            job.checkpoint();
        }
    });
}

} // namespace semblance
