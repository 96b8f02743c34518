#include "core/store/seals.h"

#include "core/base/error.h"
#include "core/base/translate.h"

#include <chrono>
#include <fmt/ranges.h>

namespace semblance {
namespace {

/// SQLite's own table of the statements that made the others.
constexpr std::string_view statementsTable = "sqlite_master";

std::vector<std::string> sealedTables(Sql& sql) {
    std::vector<std::string> tables;
    sql.forEach("SELECT name FROM sqlite_master WHERE type = 'table' AND name != 'seals' AND "
                "name NOT LIKE 'sqlite%'",
                {}, [&](const Row& row) { tables.push_back(row.text(0)); });
    return tables;
}

std::string rowHashWith(Sql& sql, std::string_view table, std::string_view prefix) {
    // Where a table starts in the file is no part of its content.
    if (table == statementsTable) {
        return "row_hash(name, tbl_name, sql)";
    }
    std::vector<std::string> columns;
    sql.forEach("SELECT printf('\"%w\"', name) FROM pragma_table_info(?) WHERE name != 'data'",
                {std::string(table)},
                [&](const Row& row) { columns.push_back(std::string(prefix) + row.text(0)); });
    return fmt::format("row_hash({})", fmt::join(columns, ", "));
}

/// It is not zero for an empty table, so that a seal which is lost does not pass for one.
std::int64_t sealOver(std::string_view table, std::uint64_t rows) {
    return static_cast<std::int64_t>(hashOf(asBytes(table)) ^ rows);
}

/// `scope` is a table, or the most flaws to look for in all of them.
void checkIntegrity(Sql& sql, std::string_view scope) {
    std::string flaw;
    sql.forEach(fmt::format("PRAGMA main.integrity_check({})", scope), {},
                [&](const Row& row) { flaw = row.text(0); });
    if (flaw != "ok") {
        throw DamagedLibrary(flaw.substr(flaw.rfind('\n') + 1));
    }
}

} // namespace

bool hasSeals(Sql& sql) {
    return sql.integer("SELECT count(*) FROM sqlite_master WHERE name = 'seals'") > 0;
}

void sealTables(Sql& sql, int format) {
    std::vector<std::string> tables = sealedTables(sql);
    tables.emplace_back(statementsTable);
    for (const std::string& table : tables) {
        setSeal(sql, table, sealOver(table, hashOfRows(sql, table)));
    }
    setSeal(sql, "format", format);
    sql.run("INSERT OR IGNORE INTO seals VALUES ('changed', 0)");
}

void keepSealsInStep(Sql& sql) {
    checkSeal(sql, statementsTable);
    // Without recursive triggers, a row that REPLACE deletes would set off none.
    std::string script = "PRAGMA temp_store = MEMORY; PRAGMA recursive_triggers = ON;";
    for (const std::string& table : sealedTables(sql)) {
        const std::string before = rowHashWith(sql, table, "old.");
        const std::string after = rowHashWith(sql, table, "new.");
        for (const auto& [event, change] :
             {std::pair("INSERT", after),
              {"DELETE", before},
              {"UPDATE", fmt::format("exclusive_or({}, {})", before, after)}}) {
            script += fmt::format("CREATE TEMP TRIGGER seal_{0}_{1} AFTER {1} ON main.{0} BEGIN "
                                  "UPDATE seals SET value = exclusive_or(value, {2}) WHERE name = "
                                  "'{0}'; END;",
                                  table, event, change);
        }
    }
    sql.runScript(script);
}

std::int64_t sealCalled(Sql& sql, std::string_view name) {
    return sql.integer("SELECT value FROM seals WHERE name = ?", {std::string(name)});
}

void setSeal(Sql& sql, std::string_view name, std::int64_t value) {
    sql.run("INSERT OR REPLACE INTO seals VALUES (?, ?)", {std::string(name), value});
}

void noteChange(Sql& sql) {
    using namespace std::chrono;
    const auto now = duration_cast<milliseconds>(system_clock::now().time_since_epoch());
    sql.run("UPDATE seals SET value = max(value + 1, ?) WHERE name = 'changed'", {now.count()});
}

std::string rowHashIn(Sql& sql, std::string_view table) {
    return rowHashWith(sql, table, "");
}

std::uint64_t hashOfRows(Sql& sql, std::string_view table, std::string_view condition) {
    std::uint64_t rows = 0;
    sql.forEach(fmt::format("SELECT {} FROM {} WHERE {}", rowHashIn(sql, table), table, condition),
                {}, [&](const Row& row) { rows ^= row.hash(0); });
    return rows;
}

void checkSeal(Sql& sql, std::string_view table) {
    checkSeal(sql, table, hashOfRows(sql, table));
}

void checkSeal(Sql& sql, std::string_view table, std::uint64_t rows) {
    if (sealCalled(sql, table) != sealOver(table, rows)) {
        throw DamagedLibrary(translate("its table '{}' is not as it was written", table));
    }
}

void checkStructure(Sql& sql) {
    checkIntegrity(sql, "1");
}

void checkStructureOf(Sql& sql, std::string_view table) {
    checkIntegrity(sql, table);
}

void checkOnOpening(Sql& sql) {
    // About 8 MB, which take some hundredths of a second. A larger file's turn is at its backups.
    constexpr std::int64_t mostPages = 2000;
    checkSeal(sql, statementsTable);
    for (const std::string& table : sealedTables(sql)) {
        if (table != "photos") {
            checkSeal(sql, table);
        }
    }
    if (sql.integer("PRAGMA page_count") <= mostPages) {
        checkStructure(sql);
    }
}

} // namespace semblance
