#include "core/store/file_format.h"

#include "core/base/error.h"
#include "core/base/job.h"
#include "core/base/translate.h"
#include "core/store/raw_file.h"
#include "core/store/seals.h"

#include <SQLiteCpp/Exception.h>
#include <fmt/format.h>
#include <sqlite3.h>

namespace semblance {
namespace {

/// SQLite takes a file whose header has an unknown version at this place for a read-only one.
bool hasKnownWriteVersion(Sql& sql) {
    constexpr int place = 18;
    return RawFile(sql).read(place, 1).front() <= 2;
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

/// The same for a cache, whose header is believed if it is today's.
std::int64_t cacheFormatByTables(Sql& sql, const Schema& schema, std::int64_t claimed,
                                 std::int64_t application) {
    if (claimed == schema.format() && application == schema.applicationId) {
        return claimed;
    }
    for (int format = schema.firstFormat; format <= schema.format(); ++format) {
        if (statementsIn(sql) == statementsOf(schema.upTo(format))) {
            return format;
        }
    }
    return 0;
}

} // namespace

int formatOf(Sql& sql, const Schema& schema, const std::filesystem::path& file) {
    const std::int64_t format = sql.integer("PRAGMA user_version");
    const std::int64_t application = sql.integer("PRAGMA application_id");
    if (sql.integer("SELECT count(*) FROM sqlite_master") == 0 && application == 0) {
        return 0;
    }
    const std::int64_t byTables = schema.precious
                                      ? formatByTables(sql)
                                      : cacheFormatByTables(sql, schema, format, application);
    const bool contradicted =
        byTables != 0
            ? byTables != format || application != schema.applicationId
            : schema.precious && application == schema.applicationId && format >= firstSplitFormat;
    std::string fault;
    if (application != schema.applicationId ||
        format < (schema.precious ? 1 : schema.firstFormat)) {
        fault = translate("it is another program's database");
    } else if (format > schema.format()) {
        fault = translate("it has format {}, from a newer Semblance; this one reads up to {}",
                          format, schema.format());
    }
    if (contradicted || !hasKnownWriteVersion(sql)) {
        throw DamagedLibrary(
            fault.empty()
                ? translate("its header does not fit its tables")
                : translate("its header does not fit its tables, and says that {}", fault));
    }
    const std::string message = translate("the library {}: {}", file.string(), fault);
    if (application == schema.applicationId && format > schema.format()) {
        throw NewerLibrary(message);
    }
    if (!fault.empty()) {
        throw Error(message);
    }
    return static_cast<int>(format);
}

std::string statementsIn(Sql& sql) {
    std::string statements;
    sql.forEach("SELECT sql FROM sqlite_master WHERE sql NOT NULL ORDER BY name", {},
                [&](const Row& row) { statements += row.text(0) + ";\n"; });
    return statements;
}

std::string statementsOf(const Schema& schema) {
    Sql sql(":memory:", SQLITE_OPEN_READWRITE);
    createTables(sql, schema);
    return statementsIn(sql);
}

bool hasItsStatements(const std::string& uri, const Schema& schema) try {
    Sql sql(uri, SQLITE_OPEN_READONLY);
    const auto format = static_cast<int>(sql.integer("PRAGMA user_version"));
    return format >= schema.firstFormat && format <= schema.format() &&
           statementsIn(sql) == statementsOf(schema.upTo(format));
} catch (const SQLite::Exception&) {
    return false;
}

void createTables(Sql& sql, const Schema& schema) {
    sql.runScript(schema.tables);
    sql.runScript(fmt::format("PRAGMA application_id = {}", schema.applicationId));
    Job unseen;
    takeSteps(sql, schema, schema.firstFormat, unseen);
}

void takeSteps(Sql& sql, const Schema& schema, int format, Job& job) {
    for (const FormatStep& step : schema.steps.subspan(format - schema.firstFormat)) {
        sql.runScript(step.statements);
        if (step.convertRows != nullptr) {
            step.convertRows(sql, job);
        }
        sql.runScript(step.afterwards);
    }
    sql.runScript(fmt::format("PRAGMA user_version = {}", schema.format()));
    if (hasSeals(sql)) {
        sealTables(sql, schema.format());
    }
}

} // namespace semblance
