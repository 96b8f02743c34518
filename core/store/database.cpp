#include "core/store/database.h"

#include "core/base/checksum.h"
#include "core/platform/directory_events.h"
#include "core/platform/files.h"
#include "core/store/seals.h"

#include <SQLiteCpp/Backup.h>
#include <SQLiteCpp/SQLiteCpp.h>
#include <fmt/format.h>
#include <sqlite3.h>

namespace semblance {
namespace {

/// Its message has the file in it already.
class NamedDamage : public DamagedLibrary {
public:
    using DamagedLibrary::DamagedLibrary;
};

/// The statements are fixed, so one that SQLite cannot prepare means a table is gone.
bool meansDamage(int code) {
    return code == SQLITE_CORRUPT || code == SQLITE_NOTADB || code == SQLITE_ERROR;
}

bool meansUnwritable(const SQLite::Exception& error) {
    constexpr std::array codes{SQLITE_FULL, SQLITE_READONLY, SQLITE_CANTOPEN};
    constexpr std::array extendedCodes{SQLITE_IOERR_WRITE, SQLITE_IOERR_FSYNC,
                                       SQLITE_IOERR_TRUNCATE, SQLITE_IOERR_SHMOPEN,
                                       SQLITE_IOERR_SHMSIZE};
    return std::ranges::count(codes, error.getErrorCode()) > 0 ||
           std::ranges::count(extendedCodes, error.getExtendedErrorCode()) > 0;
}

std::string whyUnwritable(const SQLite::Exception& error) {
    if (error.getErrorCode() == SQLITE_FULL ||
        error.getExtendedErrorCode() == SQLITE_IOERR_SHMSIZE) {
        return "the disk is full";
    }
    return error.getErrorCode() == SQLITE_IOERR ? error.what()
                                                : "it or its folder is read-only or out of reach";
}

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

void transact(Sql& sql, const char* begin, const Database::Work& work) {
    sql.run(begin);
    try {
        work(sql);
        sql.run("COMMIT");
    } catch (...) {
        sql.connection().tryExec("ROLLBACK");
        throw;
    }
}

/// SQLite takes a file whose header has an unknown version at this place for a read-only one.
bool hasKnownWriteVersion(Sql& sql) {
    constexpr int place = 18;
    sqlite3_file* file = nullptr;
    sqlite3_file_control(sql.connection().getHandle(), "main", SQLITE_FCNTL_FILE_POINTER,
                         static_cast<void*>(&file));
    std::uint8_t version = 0;
    file->pMethods->xRead(file, &version, 1, place);
    return version <= 2;
}

/// The format that a catalogue's tables show, whatever its header says. It is 0 if they are of one
/// file for everything, or another program's.
std::int64_t formatByTables(Sql& sql) {
    if (hasSeals(sql)) {
        return sealCalled(sql, "format");
    }
    return sql.integer("SELECT count(*) FROM sqlite_master WHERE name IN ('folders', 'roles')") == 2
               ? firstSplitFormat
               : 0;
}

/// Zero for an empty file.
int formatOf(Sql& sql, const Schema& schema, const std::filesystem::path& file) {
    const std::int64_t format = sql.integer("PRAGMA user_version");
    const std::int64_t application = sql.integer("PRAGMA application_id");
    if (sql.integer("SELECT count(*) FROM sqlite_master") == 0 && application == 0) {
        return 0;
    }
    const std::int64_t byTables = schema.precious ? formatByTables(sql) : 0;
    const bool contradicted =
        byTables != 0
            ? byTables != format || application != schema.applicationId
            : schema.precious && application == schema.applicationId && format >= firstSplitFormat;
    std::string fault;
    if (application != schema.applicationId || format < 1) {
        fault = "it is another program's database";
    } else if (format > schema.format()) {
        fault = fmt::format("it has format {}, from a newer Semblance; this one reads up to {}",
                            format, schema.format());
    }
    if (contradicted || !hasKnownWriteVersion(sql)) {
        throw DamagedLibrary("its header does not fit its tables" +
                             (fault.empty() ? "" : ", and says that " + fault));
    }
    const std::string message = fmt::format("the library {}: {}", file.string(), fault);
    if (application == schema.applicationId && format > schema.format()) {
        throw NewerLibrary(message);
    }
    if (!fault.empty()) {
        throw Error(message);
    }
    return static_cast<int>(format);
}

void createTables(Sql& sql, const Schema& schema) {
    sql.runScript(schema.tables);
    std::ranges::for_each(schema.steps, std::bind_front(&Sql::runScript, &sql));
    sql.runScript(fmt::format("PRAGMA application_id = {}; PRAGMA user_version = {}",
                              schema.applicationId, schema.format()));
    if (hasSeals(sql)) {
        sealTables(sql, schema.format());
    }
}

} // namespace

void Database::namingTheFile(const std::function<void()>& work) const {
    const auto damaged = [&](const std::exception& cause) {
        NamedDamage damage(
            fmt::format("the library {} is damaged: {}", file_.string(), cause.what()));
        if (onDamage_) {
            onDamage_(damage);
        }
        return damage;
    };
    try {
        work();
    } catch (const SQLite::Exception& error) {
        if (meansDamage(error.getErrorCode())) {
            throw damaged(error);
        }
        if (meansUnwritable(error)) {
            throw UnwritableLibrary(fmt::format("cannot write the library {}: {}", file_.string(),
                                                whyUnwritable(error)));
        }
        throw Error(fmt::format("the library {}: {}", file_.string(), error.what()));
    } catch (const NamedDamage&) {
        throw;
    } catch (const DamagedLibrary& error) {
        throw damaged(error);
    }
}

Database::Database(std::filesystem::path file, const Schema& schema, Access access)
    : file_(std::move(file)),
      uri_(uriOf(file_)),
      refusal_(fmt::format("the library {} is open only for reading", file_.string())) {
    if (access == Access::ReadOnly) {
        openToRead(schema);
        return;
    }
    try {
        namingTheFile([&] { openToWrite(schema, access); });
    } catch (const UnwritableLibrary& error) {
        writer_.reset();
        refusal_ = error.what();
        if (std::error_code unknown; access == Access::Draft || !exists(file_, unknown)) {
            throw;
        }
        openToRead(schema);
        if (format_ == 0) {
            throw;
        }
    }
}

Database::~Database() = default;

void Database::openToWrite(const Schema& schema, Access access) {
    writer_ = std::make_unique<Sql>(uri_, SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE);
    const bool remote = access != Access::Draft && isOnNetwork(file_);
    if (remote) {
        writer_->runScript("PRAGMA locking_mode = EXCLUSIVE");
    }
    // Another program may be creating it, so all is read at one moment.
    transact(*writer_, "BEGIN", [&](Sql& sql) { format_ = formatOf(sql, schema, file_); });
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
        writersLock_.emplace(file_.parent_path() / schema.lockName);
        if (!remote) {
            useWriteAheadLog(writer_->connection());
        }
        writer_->runScript(fmt::format("PRAGMA synchronous = {}; PRAGMA foreign_keys = ON; PRAGMA "
                                       "journal_size_limit = 16000000",
                                       schema.precious || remote ? "FULL" : "NORMAL"));
    }
    if (format_ == 0) {
        transact(*writer_, "BEGIN IMMEDIATE", [&](Sql& sql) {
            if (formatOf(sql, schema, file_) == 0) {
                createTables(sql, schema);
            }
            format_ = formatOf(sql, schema, file_);
        });
    }
    sealed_ = schema.precious && format_ >= firstSealedFormat;
    // A migration seals its tables anew when it has changed them.
    if (sealed_ && format_ == schema.format()) {
        keepSealsInStep(*writer_);
    }
}

// Even a reader writes to the log's index. Where it cannot, SQLite can keep one in memory, provided
// that the files are there; and if the log is empty, the database alone holds everything.
void Database::openToRead(const Schema& schema) {
    const bool logIsEmpty =
        std::ranges::all_of(std::array{"-wal", "-journal"}, [&](const char* suffix) {
            std::error_code absent;
            return std::filesystem::file_size(file_.native() + suffix, absent) == 0 || absent;
        });
    for (const char* way :
         {"", "?readonly_shm=1", logIsEmpty ? "?immutable=1" : "?readonly_shm=1"}) {
        try {
            uri_ = uriOf(file_) + way;
            read([&](Sql& sql) { format_ = formatOf(sql, schema, file_); });
            return;
        } catch (const UnwritableLibrary&) {
            continue;
        }
    }
    throw Error(fmt::format("the library {} can be neither read nor written", file_.string()));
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
    withReader([&](Sql& sql) { transact(sql, "BEGIN", work); });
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

std::optional<Bytes> Database::verifiedBlob(std::string_view query, Sql::Values values) const {
    std::optional<Bytes> bytes;
    forEach(query, values, [&](const Row& row) {
        const ByteView stored = verified(row.blob(0));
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
        if (std::chrono::steady_clock::now() > deadline) {
            throw Error(fmt::format("the library {}: another program has not ended its write",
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
        transact(*writer_, "BEGIN IMMEDIATE", [&](Sql& sql) {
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
