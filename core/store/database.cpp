#include "core/store/database.h"

#include "core/base/error.h"
#include "core/store/schema.h"

#include <SQLiteCpp/Backup.h>
#include <SQLiteCpp/SQLiteCpp.h>
#include <fmt/core.h>
#include <sqlite3.h>

namespace semblance {
namespace {

constexpr int busyTimeoutMs = 30'000;

struct Binder {
    SQLite::Statement* statement;
    int index;

    void operator()(std::monostate /*null*/) const { statement->bind(index); }
    void operator()(std::int64_t value) const { statement->bind(index, value); }
    void operator()(const std::string& value) const { statement->bindNoCopy(index, value); }
    void operator()(ByteView value) const {
        statement->bindNoCopy(index, value.data(), static_cast<int>(value.size()));
    }
};

/// The statements are fixed, so one that SQLite cannot prepare means a table is gone.
bool meansDamage(int code) {
    return code == SQLITE_CORRUPT || code == SQLITE_NOTADB || code == SQLITE_ERROR;
}

template <typename Work>
void namingTheFile(const std::filesystem::path& file, const Work& work) {
    const auto damaged = [&](const std::exception& cause) {
        return DamagedLibrary{
            fmt::format("the library {} is damaged: {}", file.string(), cause.what())};
    };
    const auto failed = [&](const std::exception& cause) {
        return Error{fmt::format("the library {}: {}", file.string(), cause.what())};
    };
    try {
        work();
    } catch (const SQLite::Exception& error) {
        if (meansDamage(error.getErrorCode())) {
            throw damaged(error);
        }
        throw failed(error);
    } catch (const DamagedLibrary& error) {
        throw damaged(error);
    } catch (const std::runtime_error& error) {
        throw failed(error);
    }
}

/// Of two programs that make one library at once, SQLite refuses one without waiting.
void useWriteAheadLog(SQLite::Database& connection) {
    constexpr const char* pragma = "PRAGMA journal_mode = WAL";
    for (int waited = 0; waited < 100 && connection.tryExec(pragma) == SQLITE_BUSY; ++waited) {
        sqlite3_sleep(10);
    }
    connection.exec(pragma);
}

} // namespace

std::int64_t Row::integer(int column) const {
    return statement_->getColumn(column).getInt64();
}

std::optional<std::int64_t> Row::optionalInteger(int column) const {
    return statement_->isColumnNull(column) ? std::nullopt : std::optional(integer(column));
}

std::string Row::text(int column) const {
    return statement_->getColumn(column).getString();
}

ByteView Row::blob(int column) const {
    const SQLite::Column value = statement_->getColumn(column);
    const auto* data = static_cast<const std::uint8_t*>(value.getBlob());
    return {data, static_cast<std::size_t>(value.getBytes())};
}

void Sql::forEach(const char* query, Values values, const std::function<void(const Row&)>& visit) {
    SQLite::Statement statement(*connection_, query);
    for (int index = 1; const SqlValue& value : values) {
        std::visit(Binder{&statement, index++}, value);
    }
    while (statement.executeStep()) {
        visit(Row(statement));
    }
}

std::int64_t Sql::integer(const char* query, Values values) {
    std::int64_t value = 0;
    forEach(query, values, [&](const Row& row) { value = row.integer(0); });
    return value;
}

std::int64_t Sql::run(const char* statement, Values values) {
    forEach(statement, values, [](const Row&) {});
    return connection_->getLastInsertRowid();
}

void Sql::runScript(const std::string& statements) {
    connection_->exec(statements);
}

Database::Database(std::filesystem::path file, Access access) : file_(std::move(file)) {
    int format = 0;
    namingTheFile(file_, [&] {
        // An absolute path cannot be taken for a URI.
        const std::string name = std::filesystem::absolute(file_);
        if (access == Access::ReadWrite) {
            writer_ = std::make_unique<SQLite::Database>(
                name, SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE, busyTimeoutMs);
        }
        // It has a lock here, and SQLite's own would be taken again for every column.
        reader_ = std::make_unique<SQLite::Database>(
            name, SQLite::OPEN_READONLY | SQLite::OPEN_NOMUTEX, busyTimeoutMs);
        Sql sql(writer_ ? *writer_ : *reader_);
        format = checkFormat(sql);
        if (writer_) {
            useWriteAheadLog(*writer_);
            sql.runScript("PRAGMA synchronous = NORMAL; PRAGMA foreign_keys = ON; "
                          "PRAGMA journal_size_limit = 16000000");
        }
    });
    if (writer_ && format != libraryFormat) {
        write(migrate);
    }
}

Database::~Database() = default;

void Database::transact(SQLite::Database& connection, const char* begin,
                        const std::function<void(Sql&)>& work) const {
    namingTheFile(file_, [&] {
        connection.exec(begin);
        // After a commit there is nothing to roll back, and this does nothing.
        const std::unique_ptr<SQLite::Database, void (*)(SQLite::Database*)> rollback(
            &connection, [](SQLite::Database* open) { open->tryExec("ROLLBACK"); });
        Sql sql(connection);
        work(sql);
        connection.exec("COMMIT");
    });
}

void Database::read(const std::function<void(Sql&)>& work) const {
    const std::scoped_lock lock(reading_);
    transact(*reader_, "BEGIN", work);
}

void Database::write(const std::function<void(Sql&)>& work) {
    const std::scoped_lock lock(writing_);
    transact(*writer_, "BEGIN IMMEDIATE", work);
}

void Database::copyFrom(const Database& other, Job& job) {
    constexpr int pagesPerStep = 2048;
    {
        const std::scoped_lock lock(writing_, other.reading_);
        namingTheFile(file_, [&] {
            SQLite::Backup backup(*writer_, *other.reader_);
            while (backup.executeStep(pagesPerStep) != SQLITE_DONE) {
                job.checkpoint();
            }
        });
    }
    write(migrate);
}

} // namespace semblance
