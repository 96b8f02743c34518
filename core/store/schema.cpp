#include "core/store/schema.h"

#include "core/base/error.h"

#include <fmt/core.h>

#include <array>

namespace semblance {
namespace {

/// "Smbl"
constexpr std::int64_t applicationId = 0x536d626c;

/// Entry n takes format n to n + 1. A released entry never changes.
constexpr std::array<const char*, libraryFormat> migrations{R"sql(
    CREATE TABLE meta (key TEXT PRIMARY KEY, value BLOB NOT NULL) WITHOUT ROWID;

    CREATE TABLE photos (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        path BLOB NOT NULL UNIQUE,
        bytes INTEGER NOT NULL,
        modified INTEGER NOT NULL,
        hash INTEGER NOT NULL,
        width INTEGER NOT NULL,
        height INTEGER NOT NULL,
        taken INTEGER,
        truncated INTEGER NOT NULL);
    CREATE TABLE images (
        photo INTEGER PRIMARY KEY REFERENCES photos ON DELETE CASCADE,
        jpeg BLOB NOT NULL);
    CREATE TABLE skipped (
        path BLOB PRIMARY KEY,
        bytes INTEGER NOT NULL,
        modified INTEGER NOT NULL,
        reason TEXT NOT NULL) WITHOUT ROWID;
    CREATE TABLE drives (
        path BLOB PRIMARY KEY,
        device INTEGER NOT NULL,
        inode INTEGER NOT NULL) WITHOUT ROWID;

    CREATE TABLE vocabularies (id INTEGER PRIMARY KEY AUTOINCREMENT, data BLOB NOT NULL);
    CREATE TABLE word_maps (
        photo INTEGER NOT NULL REFERENCES photos ON DELETE CASCADE,
        vocabulary INTEGER NOT NULL REFERENCES vocabularies ON DELETE CASCADE,
        data BLOB NOT NULL,
        PRIMARY KEY (photo, vocabulary));
    CREATE INDEX word_maps_by_vocabulary ON word_maps (vocabulary);
    CREATE TABLE models (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        vocabulary INTEGER NOT NULL REFERENCES vocabularies,
        settings TEXT NOT NULL,
        photos INTEGER NOT NULL,
        last_photo INTEGER NOT NULL,
        data BLOB NOT NULL);
    CREATE TABLE profile_spaces (
        model INTEGER PRIMARY KEY REFERENCES models ON DELETE CASCADE,
        data BLOB NOT NULL);
    CREATE TABLE vectors (
        photo INTEGER NOT NULL REFERENCES photos ON DELETE CASCADE,
        model INTEGER NOT NULL REFERENCES models ON DELETE CASCADE,
        data BLOB NOT NULL,
        PRIMARY KEY (photo, model));
    CREATE INDEX vectors_by_model ON vectors (model);
    CREATE TABLE layouts (
        model INTEGER PRIMARY KEY REFERENCES models ON DELETE CASCADE,
        data BLOB NOT NULL);
    CREATE TABLE roles (role TEXT PRIMARY KEY, model INTEGER NOT NULL REFERENCES models) WITHOUT ROWID;

    CREATE TABLE topic_names (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        name TEXT NOT NULL,
        model INTEGER NOT NULL,
        layer INTEGER NOT NULL,
        topic INTEGER NOT NULL,
        profile BLOB NOT NULL);
    CREATE TABLE runs (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        model INTEGER REFERENCES models,
        record TEXT NOT NULL);
)sql",
                                                            R"sql(
    CREATE TABLE tokens (
        photo INTEGER PRIMARY KEY REFERENCES photos ON DELETE CASCADE,
        data BLOB NOT NULL);
    CREATE TABLE hashes (
        model INTEGER PRIMARY KEY REFERENCES models ON DELETE CASCADE,
        data BLOB NOT NULL);
    CREATE TABLE codes (id INTEGER PRIMARY KEY, hash INTEGER NOT NULL, data BLOB NOT NULL);
    CREATE TRIGGER codes_of_photo AFTER DELETE ON photos BEGIN
        DELETE FROM codes WHERE id IN (SELECT (model << 40) + old.id FROM hashes);
    END;
    CREATE TRIGGER codes_of_hash AFTER DELETE ON hashes BEGIN
        DELETE FROM codes WHERE id >= old.model << 40 AND id < (old.model + 1) << 40;
    END;
)sql"};

} // namespace

int checkFormat(Sql& sql) {
    if (sql.integer("SELECT count(*) FROM sqlite_master") == 0) {
        return 0;
    }
    const std::int64_t format = sql.integer("PRAGMA user_version");
    if (sql.integer("PRAGMA application_id") != applicationId || format < 1) {
        throw Error("it is another program's database");
    }
    if (format > libraryFormat) {
        throw Error(fmt::format("it has format {}, from a newer Semblance; this one reads up to {}",
                                format, libraryFormat));
    }
    return static_cast<int>(format);
}

void migrate(Sql& sql) {
    for (int format = checkFormat(sql); format < libraryFormat; ++format) {
        sql.runScript(migrations.at(format));
    }
    sql.runScript(fmt::format("PRAGMA application_id = {}; PRAGMA user_version = {}", applicationId,
                              libraryFormat));
}

} // namespace semblance
