#include "core/store/salvage.h"

#include "core/base/error.h"
#include "core/store/model_store.h"

#include <SQLiteCpp/SQLiteCpp.h>
#include <fmt/format.h>
#include <sqlite3.h>

namespace semblance {
namespace {

std::vector<std::string> columnsOf(SQLite::Database& database, const char* table) {
    std::vector<std::string> names;
    SQLite::Statement columns(database, "SELECT name FROM pragma_table_info(?)");
    columns.bind(1, table);
    while (columns.executeStep()) {
        names.push_back(columns.getColumn(0).getString());
    }
    return names;
}

void bindCopy(SQLite::Statement& statement, int index, const SQLite::Column& value) {
    if (value.isInteger()) {
        statement.bind(index, value.getInt64());
    } else if (value.isFloat()) {
        statement.bind(index, value.getDouble());
    } else if (value.isText()) {
        statement.bind(index, value.getString());
    } else if (value.isBlob()) {
        statement.bind(index, value.getString().data(), value.getBytes());
    } else {
        statement.bind(index);
    }
}

/// Copies rows until the old file fails. A failure of the new one is thrown.
void copyRows(SQLite::Database& from, SQLite::Database& to, const char* table, const char* order) {
    const std::vector<std::string> columns = columnsOf(to, table);
    const std::string names = fmt::format("{}", fmt::join(columns, ", "));
    SQLite::Statement insert(to,
                             fmt::format("INSERT OR IGNORE INTO {} ({}) VALUES ({})", table, names,
                                         fmt::join(std::string(columns.size(), '?'), ", ")));
    std::optional<SQLite::Statement> rows;
    try {
        rows.emplace(from, fmt::format("SELECT {} FROM {} ORDER BY 1 {}", names, table, order));
    } catch (const SQLite::Exception&) {
        return;
    }
    while (rows->tryExecuteStep() == SQLITE_ROW) {
        for (int column = 0; column < rows->getColumnCount(); ++column) {
            bindCopy(insert, column + 1, rows->getColumn(column));
        }
        insert.exec();
        insert.reset();
    }
}

void copyReadable(const std::filesystem::path& oldFile, const std::filesystem::path& newFile,
                  Job& job) {
    SQLite::Database from(oldFile.string(), SQLite::OPEN_READONLY);
    from.tryExec(
        "PRAGMA writable_schema = ON"); // Without it, a file that ends early is refused whole.
    SQLite::Database to(newFile.string(), SQLite::OPEN_READWRITE);
    SQLite::Transaction transaction(to);
    for (const char* table : {"meta", "vocabularies", "models", "roles", "topic_names", "runs"}) {
        job.checkpoint();
        // Coming from both ends reaches the rows on either side of a bad page.
        copyRows(from, to, table, "ASC");
        copyRows(from, to, table, "DESC");
    }
    transaction.commit();
}

std::vector<ModelId> unusableModels(Database& database,
                                    const std::function<bool(const std::string&)>& isPreset) {
    std::vector<ModelId> models;
    database.read([&](Sql& sql) {
        sql.forEach("SELECT id FROM models", {},
                    [&](const Row& row) { models.push_back(row.integer(0)); });
    });
    std::erase_if(models, [&](ModelId model) {
        try {
            return isPreset(ModelStore(database).load(model).settings);
        } catch (const Error&) {
            return false;
        }
    });
    return models;
}

} // namespace

RebuildReport salvage(const std::filesystem::path& from, const std::filesystem::path& to,
                      const std::function<bool(const std::string&)>& isPreset, Job& job) {
    Database database(to);
    try {
        copyReadable(from, to, job);
    } catch (const SQLite::Exception& error) {
        throw Error(fmt::format("cannot rebuild the library {}: {}", from.string(), error.what()));
    }
    const std::vector<ModelId> unusable = unusableModels(database, isPreset);
    RebuildReport report;
    database.write([&](Sql& sql) {
        sql.runScript("PRAGMA defer_foreign_keys = ON");
        for (const ModelId model : unusable) {
            sql.run("DELETE FROM models WHERE id = ?", {model});
        }
        std::string settings;
        sql.forEach("SELECT value FROM meta WHERE key = 'settings'", {},
                    [&](const Row& row) { settings = row.text(0); });
        if (!isPreset(settings)) {
            sql.run("DELETE FROM meta WHERE key = 'settings'");
        }
        // The current model has yet to encode the photos, which are numbered anew. A new model must
        // not get an id that a name refers to.
        sql.runScript(R"sql(
            DELETE FROM roles WHERE model NOT IN (SELECT id FROM models);
            UPDATE OR REPLACE roles SET role = 'next' WHERE role = 'current';
            UPDATE runs SET model = NULL WHERE model NOT IN (SELECT id FROM models);
            UPDATE models SET last_photo = photos;
            DELETE FROM sqlite_sequence WHERE name = 'models';
            INSERT INTO sqlite_sequence SELECT 'models', ifnull(max(model), 0) FROM topic_names;
        )sql");
        ModelStore::dropUnused(sql);
        report.topicNames = sql.integer("SELECT count(*) FROM topic_names");
        report.runs = sql.integer("SELECT count(*) FROM runs");
    });
    return report;
}

} // namespace semblance
