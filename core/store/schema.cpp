#include "core/store/schema.h"

#include "core/store/cache_steps.h"
#include "core/store/library_files.h"

namespace semblance {
namespace {

constexpr const char* catalogueOfFormat3 = R"sql(
CREATE TABLE meta (key TEXT PRIMARY KEY, value BLOB NOT NULL) WITHOUT ROWID;
CREATE TABLE folders (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    path BLOB NOT NULL UNIQUE,
    source BLOB NOT NULL DEFAULT x'',
    removed INTEGER NOT NULL DEFAULT 0);
CREATE TABLE drives (
    folder INTEGER NOT NULL REFERENCES folders ON DELETE CASCADE,
    path BLOB NOT NULL,
    device INTEGER NOT NULL,
    inode INTEGER NOT NULL,
    PRIMARY KEY (folder, path)) WITHOUT ROWID;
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
CREATE TABLE marks (photo INTEGER PRIMARY KEY, favourite INTEGER NOT NULL, stars INTEGER);
CREATE TABLE albums (name TEXT PRIMARY KEY) WITHOUT ROWID;
CREATE TABLE album_photos (
    album TEXT NOT NULL,
    photo INTEGER NOT NULL,
    position INTEGER NOT NULL,
    PRIMARY KEY (album, photo)) WITHOUT ROWID;
CREATE TABLE searches (name TEXT PRIMARY KEY, query TEXT NOT NULL) WITHOUT ROWID;
CREATE TABLE not_duplicates (
    photo INTEGER NOT NULL, other INTEGER NOT NULL, PRIMARY KEY (photo, other)) WITHOUT ROWID;
CREATE TABLE photos (
    id INTEGER PRIMARY KEY AUTOINCREMENT, folder INTEGER REFERENCES folders,
    path BLOB,
    bytes INTEGER NOT NULL,
    modified INTEGER NOT NULL,
    hash INTEGER NOT NULL,
    picture INTEGER NOT NULL,
    width INTEGER NOT NULL,
    height INTEGER NOT NULL,
    taken INTEGER,
    truncated INTEGER NOT NULL,
    metadata_stamp INTEGER NOT NULL DEFAULT 0,
    metadata BLOB,
    decoder INTEGER NOT NULL DEFAULT 0,
    UNIQUE (folder, path));
CREATE INDEX departed_by_hash ON photos (hash) WHERE folder IS NULL;
CREATE INDEX departed_by_picture ON photos (picture) WHERE folder IS NULL;
CREATE TABLE skipped (
    folder INTEGER NOT NULL REFERENCES folders ON DELETE CASCADE,
    path BLOB NOT NULL,
    bytes INTEGER NOT NULL,
    modified INTEGER NOT NULL,
    reason TEXT NOT NULL, photo INTEGER,
    decoder INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (folder, path)) WITHOUT ROWID;

CREATE TABLE vocabularies (id INTEGER PRIMARY KEY AUTOINCREMENT, data BLOB NOT NULL);
CREATE TABLE models (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    vocabulary INTEGER NOT NULL REFERENCES vocabularies,
    settings TEXT NOT NULL,
    photos INTEGER NOT NULL,
    last_photo INTEGER NOT NULL,
    data BLOB NOT NULL);
CREATE TABLE roles (role TEXT PRIMARY KEY, model INTEGER NOT NULL REFERENCES models) WITHOUT ROWID;
)sql";

constexpr const char* catalogueStepToFormat4 = R"sql(
CREATE TABLE seals (name TEXT PRIMARY KEY, value INTEGER NOT NULL) WITHOUT ROWID;
CREATE TABLE missing (
    photo INTEGER PRIMARY KEY, path BLOB NOT NULL, taken INTEGER, compared INTEGER, data BLOB);
CREATE TABLE heirs (photo INTEGER PRIMARY KEY, heir INTEGER NOT NULL, had_picks INTEGER NOT NULL);
CREATE INDEX album_photos_by_photo ON album_photos (photo);
UPDATE photos SET modified = 0, taken = NULL, metadata_stamp = 0, metadata = NULL
    WHERE folder IS NULL;
DELETE FROM meta WHERE key = 'backed_up';
)sql";

constexpr const char* catalogueStepToFormat7 = R"sql(
CREATE TABLE corrections (photo INTEGER PRIMARY KEY, fields TEXT NOT NULL);
)sql";

// It holds a video's facts. A table for them would push the statements off the file's first page,
// and salvage needs those even of a file that has lost its end.
constexpr const char* catalogueStepToFormat9 = R"sql(
ALTER TABLE photos ADD COLUMN data BLOB;
)sql";

// Formats 5 and 6 have the same tables. The first may hold vocabularies of version 2, and the
// second those of version 3, models with picture words, and names with their photos. Format 8 has
// the tables of 7. Its corrections may hold notes on faces, and its metadata may be of version 3.
constexpr std::array catalogueSteps{
    FormatStep{catalogueStepToFormat4}, FormatStep{}, FormatStep{},
    FormatStep{catalogueStepToFormat7}, FormatStep{}, FormatStep{catalogueStepToFormat9}};
static_assert(firstSplitFormat + catalogueSteps.size() == libraryFormat);

constexpr const char* cacheOfFormat3 = R"sql(
CREATE TABLE meta (key TEXT PRIMARY KEY, value BLOB NOT NULL) WITHOUT ROWID;
CREATE TABLE images (picture INTEGER NOT NULL UNIQUE, jpeg BLOB NOT NULL);
CREATE TABLE tokens (picture INTEGER NOT NULL UNIQUE, data BLOB NOT NULL);
    CREATE TABLE embeddings (picture INTEGER NOT NULL UNIQUE, data BLOB NOT NULL);
CREATE TABLE colour_layouts (picture INTEGER NOT NULL UNIQUE, data BLOB NOT NULL);
CREATE TABLE word_maps (
    vocabulary INTEGER NOT NULL,
    picture INTEGER NOT NULL,
    data BLOB NOT NULL,
    UNIQUE (picture, vocabulary));
CREATE INDEX word_maps_by_vocabulary ON word_maps (vocabulary);
CREATE TABLE vectors (
    model INTEGER NOT NULL,
    picture INTEGER NOT NULL,
    data BLOB NOT NULL,
    UNIQUE (picture, model));
CREATE INDEX vectors_by_model ON vectors (model);
CREATE TABLE keypoints (
    picture INTEGER NOT NULL, on_black INTEGER NOT NULL, data BLOB NOT NULL,
    UNIQUE (picture, on_black));
CREATE TABLE fingerprints (
    picture INTEGER NOT NULL, on_black INTEGER NOT NULL, matched INTEGER NOT NULL,
    data BLOB NOT NULL, UNIQUE (picture, on_black));
CREATE TABLE look_alikes (
    picture INTEGER NOT NULL, other INTEGER NOT NULL, data BLOB NOT NULL, UNIQUE (picture, other));
CREATE INDEX look_alikes_by_other ON look_alikes (other);
CREATE TABLE kinships (
    picture INTEGER NOT NULL, file INTEGER NOT NULL, other INTEGER NOT NULL, data BLOB NOT NULL,
    UNIQUE (picture, file, other));
CREATE TRIGGER data_of_picture AFTER DELETE ON images BEGIN
    DELETE FROM keypoints WHERE picture = old.picture;
    DELETE FROM fingerprints WHERE picture = old.picture;
    DELETE FROM look_alikes WHERE picture = old.picture OR other = old.picture;
    DELETE FROM kinships WHERE picture = old.picture;
    DELETE FROM tokens WHERE picture = old.picture;
    DELETE FROM embeddings WHERE picture = old.picture;
    DELETE FROM colour_layouts WHERE picture = old.picture;
    DELETE FROM word_maps WHERE picture = old.picture;
    DELETE FROM vectors WHERE picture = old.picture;
END;

CREATE TABLE profile_spaces (model INTEGER NOT NULL UNIQUE, data BLOB NOT NULL);
CREATE TABLE layouts (model INTEGER NOT NULL UNIQUE, data BLOB NOT NULL);
CREATE TABLE curves (model INTEGER NOT NULL UNIQUE, data BLOB NOT NULL);
CREATE TABLE hashes (id INTEGER PRIMARY KEY, model INTEGER NOT NULL UNIQUE, data BLOB NOT NULL);
CREATE TABLE codes (id INTEGER PRIMARY KEY, picture INTEGER NOT NULL, data BLOB NOT NULL);
CREATE TRIGGER codes_of_hash AFTER DELETE ON hashes BEGIN
    DELETE FROM codes WHERE id >= old.id << 40 AND id < (old.id + 1) << 40;
END;
)sql";

constexpr FormatStep cacheStepToFormat4{.statements = R"sql(
DROP TRIGGER data_of_picture;
CREATE TABLE results (
    picture INTEGER NOT NULL, analyser TEXT NOT NULL, version INTEGER NOT NULL, data BLOB NOT NULL,
    UNIQUE (picture, analyser, version));
CREATE INDEX results_by_analyser ON results (analyser, version);
CREATE TABLE verdicts (
    picture INTEGER NOT NULL, rule TEXT NOT NULL, version INTEGER NOT NULL,
    first INTEGER NOT NULL, second INTEGER NOT NULL, data BLOB NOT NULL,
    UNIQUE (picture, rule, first, second));
)sql",
                                        .convertRows = convertCacheRowsToFormat4,
                                        .afterwards = R"sql(
DROP TABLE tokens;
DROP TABLE embeddings;
DROP TABLE colour_layouts;
DROP TABLE keypoints;
DROP TABLE fingerprints;
DROP TABLE look_alikes;
DROP TABLE kinships;
DELETE FROM meta;
)sql"};

// Each must change a statement, since those are what tells a damaged header from a newer format.
constexpr std::array cacheSteps{cacheStepToFormat4};

constexpr const char* fileOfFormat1 = R"sql(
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
)sql";

} // namespace

// The ids spell "Smbl" and "Smbc".

const Schema catalogueSchema{.applicationId = 0x536d626c,
                             .precious = true,
                             .lockName = writerLockName,
                             .firstFormat = firstSplitFormat,
                             .tables = catalogueOfFormat3,
                             .steps = catalogueSteps};

const Schema cacheSchema{.applicationId = 0x536d6263,
                         .lockName = cacheWriterLockName,
                         .firstFormat = firstSplitFormat,
                         .tables = cacheOfFormat3,
                         .steps = cacheSteps};

const Schema singleFileSchema{.applicationId = 0x536d626c,
                              .lockName = writerLockName,
                              .firstFormat = 1,
                              .tables = fileOfFormat1};

} // namespace semblance
