#pragma once

#include "core/base/bytes.h"

#include <functional>
#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <variant>

namespace SQLite {
class Database;
class Statement;
} // namespace SQLite

namespace semblance {

using SqlValue = std::variant<std::monostate, std::int64_t, std::string, ByteView>;

/// The current row of a query. Views into it last until the next row.
class Row {
public:
    explicit Row(SQLite::Statement& statement) : statement_(&statement) {}

    [[nodiscard]] std::int64_t integer(int column) const;
    [[nodiscard]] std::optional<std::int64_t> optionalInteger(int column) const;
    [[nodiscard]] std::string text(int column) const;
    [[nodiscard]] ByteView blob(int column) const;

private:
    SQLite::Statement* statement_;
};

/// One connection, held by one thread for the length of a read or a write.
class Sql {
public:
    using Values = std::initializer_list<SqlValue>;

    explicit Sql(SQLite::Database& connection) : connection_(&connection) {}

    void forEach(const char* query, Values values, const std::function<void(const Row&)>& visit);
    /// Returns the id of the last row that was inserted.
    std::int64_t run(const char* statement, Values values = {});
    void runScript(const std::string& statements);

private:
    SQLite::Database* connection_;
};

/// A library's SQLite file. Any thread may use it, and reads go on during a write. Every failure
/// is an Error that names the file.
class Database {
public:
    /// Creates the file or brings it up to this version; leaves one that it cannot read alone.
    explicit Database(std::filesystem::path file);
    ~Database();

    /// `work` sees one consistent state. It must not read again through this Database.
    void read(const std::function<void(Sql&)>& work) const;
    /// `work` takes effect whole, or not at all if it throws.
    void write(const std::function<void(Sql&)>& work);

private:
    void transact(SQLite::Database& connection, const char* begin,
                  const std::function<void(Sql&)>& work) const;

    std::filesystem::path file_;
    std::unique_ptr<SQLite::Database> writer_;
    std::unique_ptr<SQLite::Database> reader_;
    std::mutex writing_;
    mutable std::mutex reading_;
};

} // namespace semblance
