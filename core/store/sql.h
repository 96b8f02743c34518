#pragma once

#include "core/base/bytes.h"

#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <variant>

namespace SQLite {
class Database;
class Statement;
} // namespace SQLite

namespace semblance {

/// The unsigned ones are hashes, which SQLite keeps as the signed number of the same bits.
using SqlValue = std::variant<std::monostate, std::int64_t, std::uint64_t, std::string, ByteView>;

/// The current row of a query. Views into it last until the next row.
class Row {
public:
    explicit Row(SQLite::Statement& statement) : statement_(&statement) {}

    [[nodiscard]] std::int64_t integer(int column) const;
    [[nodiscard]] std::optional<std::int64_t> optionalInteger(int column) const;
    [[nodiscard]] std::uint64_t hash(int column) const {
        return static_cast<std::uint64_t>(integer(column));
    }
    [[nodiscard]] std::string text(int column) const;
    [[nodiscard]] ByteView blob(int column) const;
    [[nodiscard]] std::vector<SqlValue> values() const;

private:
    SQLite::Statement* statement_;
};

/// How SQLite is given a file, whatever bytes its name has.
[[nodiscard]] std::string uriOf(const std::filesystem::path& file);

/// One connection, held by one thread for the length of a read or a write. It prepares each
/// statement once. Beside SQLite's own functions it has row_hash(value, …) and exclusive_or(a, b).
class Sql {
public:
    using Values = std::initializer_list<SqlValue>;
    using Visitor = std::function<void(const Row&)>;

    Sql(const std::string& uri, int flags);
    ~Sql();

    void forEach(std::string_view query, Values values, const Visitor& visit) {
        execute(query, values, visit);
    }
    /// The first column of the last row, or 0 if there is none.
    [[nodiscard]] std::int64_t integer(std::string_view query, Values values = {});
    /// Returns the id of the last row that was inserted.
    std::int64_t run(std::string_view statement, Values values = {});
    /// With the values of another connection's row.
    void runWith(std::string_view statement, const Row& row);
    void runWith(std::string_view statement, std::span<const SqlValue> values);
    void runScript(const std::string& statements);

    /// `work` takes effect whole, or not at all if it throws. `begin` is SQL's BEGIN in any form.
    void transact(const char* begin, const std::function<void(Sql&)>& work);

    [[nodiscard]] SQLite::Database& connection() { return *connection_; }

private:
    void execute(std::string_view text, std::span<const SqlValue> values, const Visitor& visit);

    std::unique_ptr<SQLite::Database> connection_;
    std::map<std::string, std::unique_ptr<SQLite::Statement>, std::less<>> prepared_;
};

} // namespace semblance
