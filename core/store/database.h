#pragma once

#include "core/base/bytes.h"
#include "core/base/job.h"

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
    /// The first column of the last row, or 0 if there is none.
    [[nodiscard]] std::int64_t integer(const char* query, Values values = {});
    /// Returns the id of the last row that was inserted.
    std::int64_t run(const char* statement, Values values = {});
    void runScript(const std::string& statements);

private:
    SQLite::Database* connection_;
};

enum class Access : std::uint8_t { ReadWrite, ReadOnly };

/// A library's SQLite file. Any thread may use it, and reads go on during a write. Every failure
/// is an Error that names the file, and a DamagedLibrary if its content is to blame.
class Database {
public:
    /// Creates the file or brings it up to this version; leaves one that it cannot read alone.
    /// ReadOnly does neither, and allows only read().
    explicit Database(std::filesystem::path file, Access access = Access::ReadWrite);
    ~Database();

    /// `work` sees one consistent state. It must not read again through this Database.
    void read(const std::function<void(Sql&)>& work) const;
    /// `work` takes effect whole, or not at all if it throws.
    void write(const std::function<void(Sql&)>& work);
    /// Replaces everything by what `other` holds, whole or not at all.
    void copyFrom(const Database& other, Job& job);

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
