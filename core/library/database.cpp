#include "core/library/database.h"

#include "core/base/error.h"
#include "core/library/schema.h"

#include <SQLiteCpp/SQLiteCpp.h>
#include <fmt/core.h>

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

Error libraryError(const std::filesystem::path& file, const std::exception& cause) {
    return Error{fmt::format("the library {}: {}", file.string(), cause.what())};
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

std::int64_t Sql::run(const char* statement, Values values) {
    forEach(statement, values, [](const Row&) {});
    return connection_->getLastInsertRowid();
}

void Sql::runScript(const std::string& statements) {
    connection_->exec(statements);
}

Database::Database(std::filesystem::path file) : file_(std::move(file)) {
    bool current = false;
    try {
        writer_ = std::make_unique<SQLite::Database>(
            file_.string(), SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE, busyTimeoutMs);
        Sql sql(*writer_);
        current = checkFormat(sql) == libraryFormat;
        sql.runScript("PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL; "
                      "PRAGMA foreign_keys = ON");
        reader_ = std::make_unique<SQLite::Database>(file_.string(), SQLite::OPEN_READONLY,
                                                     busyTimeoutMs);
    } catch (const std::runtime_error& error) {
        throw libraryError(file_, error);
    }
    if (!current) {
        write(migrate);
    }
}

Database::~Database() = default;

void Database::transact(SQLite::Database& connection, const char* begin,
                        const std::function<void(Sql&)>& work) const {
    try {
        connection.exec(begin);
        // After a commit there is nothing to roll back, and this does nothing.
        const std::unique_ptr<SQLite::Database, void (*)(SQLite::Database*)> rollback(
            &connection, [](SQLite::Database* open) { open->tryExec("ROLLBACK"); });
        Sql sql(connection);
        work(sql);
        connection.exec("COMMIT");
    } catch (const std::runtime_error& error) {
        throw libraryError(file_, error);
    }
}

void Database::read(const std::function<void(Sql&)>& work) const {
    const std::scoped_lock lock(reading_);
    transact(*reader_, "BEGIN", work);
}

void Database::write(const std::function<void(Sql&)>& work) {
    const std::scoped_lock lock(writing_);
    transact(*writer_, "BEGIN IMMEDIATE", work);
}

} // namespace semblance
