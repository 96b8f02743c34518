#include "core/store/sql.h"

#include <SQLiteCpp/SQLiteCpp.h>
#include <fmt/ranges.h>
#include <sqlite3.h>
#include <xxhash.h>

namespace semblance {
namespace {

struct Binder {
    SQLite::Statement* statement;
    int index;

    void operator()(std::monostate /*null*/) const { statement->bind(index); }
    void operator()(std::int64_t value) const { statement->bind(index, value); }
    void operator()(std::uint64_t hash) const { (*this)(static_cast<std::int64_t>(hash)); }
    void operator()(const std::string& value) const { statement->bindNoCopy(index, value); }
    void operator()(ByteView value) const {
        // A null pointer would bind NULL.
        statement->bindNoCopy(index, value.empty() ? static_cast<const void*>("") : value.data(),
                              static_cast<int>(value.size()));
    }
};

/// Each value is hashed with its type and with the hash of those before it. Seals are stored, so
/// this never changes.
void hashRow(sqlite3_context* call, int count, sqlite3_value** values) {
    std::uint64_t hash = 0;
    for (sqlite3_value* value : std::span(values, count)) {
        const int type = sqlite3_value_type(value);
        if (type == SQLITE_INTEGER) {
            const std::int64_t number = sqlite3_value_int64(value);
            hash = XXH3_64bits_withSeed(&number, sizeof number, hash + type);
        } else {
            const void* bytes = sqlite3_value_blob(value);
            hash = XXH3_64bits_withSeed(bytes, sqlite3_value_bytes(value), hash + type);
        }
    }
    sqlite3_result_int64(call, static_cast<std::int64_t>(hash));
}

void exclusiveOr(sqlite3_context* call, int /*two*/, sqlite3_value** values) {
    sqlite3_result_int64(call, sqlite3_value_int64(values[0]) ^ sqlite3_value_int64(values[1]));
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

std::vector<SqlValue> Row::values() const {
    std::vector<SqlValue> values(statement_->getColumnCount());
    for (int column = 0; SqlValue & value : values) {
        if (const SQLite::Column stored = statement_->getColumn(column); stored.isBlob()) {
            value = blob(column);
        } else if (stored.isText()) {
            value = text(column);
        } else if (!stored.isNull()) {
            value = integer(column);
        }
        ++column;
    }
    return values;
}

std::string uriOf(const std::filesystem::path& file) {
    return fmt::format("file:%{:02x}", fmt::join(asBytes(absolute(file).native()), "%"));
}

Sql::Sql(const std::string& uri, int flags) {
    constexpr int busyTimeoutMs = 30'000;
    // One thread has it at a time, and SQLite's own lock would be taken again for every column.
    connection_ = std::make_unique<SQLite::Database>(
        uri, flags | SQLITE_OPEN_URI | SQLITE_OPEN_NOMUTEX, busyTimeoutMs);
    connection_->createFunction("row_hash", -1, true, nullptr, hashRow);
    connection_->createFunction("exclusive_or", 2, true, nullptr, exclusiveOr);
}

Sql::~Sql() = default;

void Sql::execute(std::string_view text, std::span<const SqlValue> values, const Visitor& visit) {
    // It is out of the map while it runs, so a visitor may run the same text, and a failure ends
    // it.
    const auto known = prepared_.find(text);
    auto node = prepared_.extract(known != prepared_.end()
                                      ? known
                                      : prepared_
                                            .emplace(text, std::make_unique<SQLite::Statement>(
                                                               *connection_, std::string(text)))
                                            .first);
    SQLite::Statement& statement = *node.mapped();
    for (int index = 1; const SqlValue& value : values) {
        std::visit(Binder{&statement, index++}, value);
    }
    while (statement.executeStep()) {
        visit(Row(statement));
    }
    statement.reset();
    prepared_.insert(std::move(node));
}

std::int64_t Sql::integer(std::string_view query, Values values) {
    std::int64_t value = 0;
    forEach(query, values, [&](const Row& row) { value = row.integer(0); });
    return value;
}

std::int64_t Sql::run(std::string_view statement, Values values) {
    forEach(statement, values, [](const Row&) {});
    return connection_->getLastInsertRowid();
}

void Sql::runWith(std::string_view statement, const Row& row) {
    runWith(statement, row.values());
}

void Sql::runWith(std::string_view statement, std::span<const SqlValue> values) {
    execute(statement, values, [](const Row&) {});
}

void Sql::transact(const char* begin, const std::function<void(Sql&)>& work) {
    run(begin);
    try {
        work(*this);
        run("COMMIT");
    } catch (...) {
        connection_->tryExec("ROLLBACK");
        throw;
    }
}

void Sql::runScript(const std::string& statements) {
    connection_->exec(statements);
}

} // namespace semblance
