#include "core/store/salvage_source.h"

#include "core/base/checksum.h"
#include "core/store/raw_file.h"
#include "core/store/seals.h"

#include <SQLiteCpp/SQLiteCpp.h>
#include <fmt/ranges.h>
#include <sqlite3.h>

namespace semblance {

namespace fs = std::filesystem;

SalvageSource::SalvageSource(const fs::path& file)
    : copy_(file.parent_path() / ("salvaged-" + file.filename().native())) {
    for (const char* suffix : {"", "-wal"}) {
        if (const fs::path part = file.native() + suffix; exists(part)) {
            copy_file(part, copy_.path().native() + suffix);
        }
    }
    if (exists(copy_.path())) {
        permissions(copy_.path(), fs::perms::owner_read | fs::perms::owner_write);
        sql_ = std::make_unique<Sql>(uriOf(copy_.path()), SQLITE_OPEN_READWRITE);
        RawFile(*sql_).mendHeader();
        // The first has SQLite pass over statements that it cannot read. With the second it needs
        // no shared memory.
        sql_->connection().tryExec("PRAGMA writable_schema = ON; PRAGMA locking_mode = EXCLUSIVE");
    }
}

bool SalvageSource::tryForEach(const std::string& query, const Sql::Visitor& visit) const {
    std::optional<SQLite::Statement> rows;
    try {
        if (sql_) {
            rows.emplace(sql_->connection(), query);
        }
    } catch (const SQLite::Exception&) {
        return false;
    }
    int status = rows ? rows->tryExecuteStep() : SQLITE_ERROR;
    for (; rows && status == SQLITE_ROW; status = rows->tryExecuteStep()) {
        visit(Row(*rows));
    }
    return status == SQLITE_DONE;
}

bool SalvageSource::has(std::string_view table) const {
    return tryForEach(fmt::format("SELECT * FROM {} LIMIT 0", table), {});
}

std::int64_t SalvageSource::lastChange() const try {
    return has("seals") ? semblance::lastChange(*sql_) : 0;
} catch (const SQLite::Exception&) {
    return 0;
}

bool SalvageSource::isSound(std::string_view table) const try {
    if (!sql_) {
        return false;
    }
    const bool isSealed = has("seals") || has("heirs");
    if (!isSealed && (table == "missing" || table == "heirs")) {
        return has("meta");
    }
    if (isSealed && table != "sqlite_sequence") {
        checkSeal(*sql_, table);
    } else if (table == "folders") {
        checkStructureOf(*sql_, table);
    }
    // A seal leaves out these large blobs, which have checksums of their own.
    if (table == "models" || table == "vocabularies") {
        sql_->forEach(fmt::format("SELECT data FROM {}", table), {},
                      [](const Row& row) { std::ignore = verified(row.blob(0)); });
    }
    return tryForEach(fmt::format("SELECT * FROM {}", table), [](const Row&) {});
} catch (const std::runtime_error&) {
    return false;
}

void SalvageSource::forEachReadable(std::string_view table, std::string_view columns,
                                    const Sql::Visitor& visit) const {
    const std::string query = fmt::format("SELECT {} FROM {} ORDER BY 1", columns, table);
    if (!tryForEach(query, visit)) {
        std::ignore = tryForEach(query + " DESC", visit);
    }
}

void SalvageSource::copyRows(std::string_view table, Sql& to) const {
    const auto columns = static_cast<std::size_t>(
        to.integer("SELECT count(*) FROM pragma_table_info(?)", {std::string(table)}));
    // A table's own key has to be a number, and OR IGNORE does not pass over one that is not.
    const bool numbered =
        to.integer("SELECT type = 'INTEGER' FROM pragma_table_info(?) WHERE cid = 0",
                   {std::string(table)}) != 0;
    const std::string insertion = fmt::format("INSERT OR IGNORE INTO {} VALUES ({})", table,
                                              fmt::join(std::string(columns, '?'), ", "));
    forEachReadable(table, "*", [&](const Row& row) {
        if (std::vector<SqlValue> values = row.values();
            values.size() <= columns &&
            (!numbered || std::holds_alternative<std::int64_t>(values.front()))) {
            // An earlier format lacks the columns that have been added since.
            values.resize(columns);
            to.runWith(insertion, values);
        }
    });
}

void SalvageSource::copyPrivateColumn(const CatalogueTable& table, Sql& to) const {
    const std::string update =
        fmt::format("UPDATE {} SET {} = ? WHERE rowid = ?", table.name, table.privateColumn);
    forEachReadable(table.name, fmt::format("rowid, {}", table.privateColumn), [&](const Row& row) {
        to.run(update, {hasSoundChecksum(row.blob(1)) ? SqlValue(row.blob(1)) : SqlValue(),
                        row.integer(0)});
    });
}

} // namespace semblance
