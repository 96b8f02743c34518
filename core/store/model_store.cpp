#include "core/store/model_store.h"

#include "core/base/checksum.h"

#include <fmt/format.h>
#include <utility>

namespace semblance {
namespace {

std::string nameOf(Role role) {
    return std::array{"current", "previous", "next"}.at(static_cast<std::size_t>(role));
}

void giveRole(Sql& sql, Role role, ModelId model) {
    sql.run("INSERT OR REPLACE INTO roles (role, model) VALUES (?, ?)", {nameOf(role), model});
}

/// `query` gives each photo's content hash, id and signature.
PhotoVectors readVectors(const Database& database, const StoredModel& model, const char* query,
                         Sql::Values values) {
    PhotoVectors vectors(*model.topics, model.profiles ? model.profiles->length() : 0);
    std::vector<PhotoKey> keys;
    std::vector<PackedSignature> signatures;
    const auto flush = [&] {
        vectors.append(std::exchange(keys, {}), std::exchange(signatures, {}));
    };
    database.read([&](Sql& sql) {
        sql.forEach(query, values, [&](const Row& row) {
            keys.push_back({static_cast<std::uint64_t>(row.integer(0)), row.integer(1)});
            const std::span packed = signatures.emplace_back(vectors.packedLength());
            const ByteView stored = verified(row.blob(2));
            BlobReader::require(stored.size() == packed.size_bytes());
            std::memcpy(packed.data(), stored.data(), packed.size_bytes());
            if (std::ssize(keys) == PhotoVectors::segmentRows) {
                flush();
            }
        });
    });
    flush();
    return vectors;
}

} // namespace

void ModelStore::add(StoredModel& model, const std::function<void(Sql&)>& keep) {
    database_->write([&](Sql& sql) {
        StoredVocabulary& vocabulary = model.vocabulary;
        const Bytes words = withChecksum(vocabulary.words->toBlob());
        // A known vocabulary keeps its id, even if it was dropped while this model was trained.
        const VocabularyId inserted =
            sql.run("INSERT OR IGNORE INTO vocabularies (id, data) VALUES (nullif(?, 0), ?)",
                    {vocabulary.id, words});
        vocabulary.id = vocabulary.id == 0 ? inserted : vocabulary.id;
        const Bytes topics = withChecksum(model.topics->toBlob());
        model.id = sql.run(
            "INSERT INTO models (vocabulary, settings, photos, last_photo, data) "
            "VALUES (?, ?, ?, ?, ?)",
            {vocabulary.id, model.settings, model.extent.photos, model.extent.lastPhoto, topics});
        keep(sql);
    });
}

void ModelStore::add(StoredModel& model, Role role) {
    add(model, [&](Sql& sql) { giveRole(sql, role, model.id); });
}

StoredModel ModelStore::load(ModelId model) const {
    StoredModel stored;
    database_->read([&](Sql& sql) {
        sql.forEach("SELECT vocabulary, v.data, m.data, settings, photos, last_photo FROM models m "
                    "JOIN vocabularies v ON v.id = vocabulary WHERE m.id = ?",
                    {model}, [&](const Row& row) {
                        stored = {.id = model,
                                  .vocabulary = {row.integer(0),
                                                 std::make_shared<Vocabulary>(
                                                     Vocabulary::fromBlob(verified(row.blob(1))))},
                                  .topics = topicModelFromBlob(verified(row.blob(2))),
                                  .settings = row.text(3),
                                  .extent = {row.integer(4), row.integer(5)}};
                    });
        if (!stored.topics) {
            throw Error("the model is no longer there");
        }
        BlobReader::require(stored.topics->words().wordCount() ==
                            stored.vocabulary.words->wordCount());
    });
    stored.profiles = profileSpace(stored);
    return stored;
}

std::shared_ptr<const ProfileSpace> ModelStore::profileSpace(const StoredModel& model) const {
    std::shared_ptr<const ProfileSpace> space;
    database_->read([&](Sql& sql) {
        sql.forEach(
            "SELECT data FROM profile_spaces WHERE model = ?", {model.id}, [&](const Row& row) {
                space = std::make_shared<ProfileSpace>(
                    ProfileSpace::fromBlob(verified(row.blob(0)), model.topics,
                                           model.vocabulary.words->descriptor().wholeLength()));
            });
    });
    return space;
}

void ModelStore::addProfileSpace(const StoredModel& model) {
    const Bytes space = withChecksum(model.profiles->toBlob());
    database_->write([&](Sql& sql) {
        sql.run("DELETE FROM vectors WHERE model = ?", {model.id});
        sql.run("DELETE FROM hashes WHERE model = ?", {model.id});
        sql.run("INSERT INTO profile_spaces (model, data) VALUES (?, ?)", {model.id, space});
    });
}

std::optional<ModelId> ModelStore::holderOf(Role role) const {
    std::optional<ModelId> model;
    database_->read([&](Sql& sql) {
        sql.forEach("SELECT model FROM roles WHERE role = ?", {nameOf(role)},
                    [&](const Row& row) { model = row.integer(0); });
    });
    return model;
}

void ModelStore::promote(const StoredModel& model) {
    database_->write([&](Sql& sql) {
        sql.run(
            "INSERT OR REPLACE INTO roles SELECT ?, model FROM roles WHERE role = ? AND model != ?",
            {nameOf(Role::Previous), nameOf(Role::Current), model.id});
        giveRole(sql, Role::Current, model.id);
        sql.run("INSERT OR REPLACE INTO meta VALUES ('settings', ?)", {asBytes(model.settings)});
        sql.run("DELETE FROM roles WHERE role = ?", {nameOf(Role::Next)});
        dropUnused(sql);
    });
}

void ModelStore::dropUnused(Sql& sql) {
    sql.runScript(R"sql(
        DELETE FROM vectors WHERE model IN (SELECT id FROM models EXCEPT SELECT model FROM roles);
        DELETE FROM profile_spaces WHERE model NOT IN (SELECT model FROM roles);
        DELETE FROM hashes WHERE model NOT IN (SELECT model FROM roles);
        DELETE FROM word_maps WHERE vocabulary IN (
            SELECT id FROM vocabularies
            EXCEPT SELECT vocabulary FROM models JOIN roles ON model = id);
        DELETE FROM models WHERE id IN (
            SELECT id FROM models EXCEPT SELECT model FROM roles EXCEPT SELECT model FROM runs);
        DELETE FROM vocabularies WHERE id NOT IN (SELECT vocabulary FROM models);
    )sql");
}

std::optional<WordMap> ModelStore::wordMap(const StoredVocabulary& vocabulary,
                                           PhotoId photo) const {
    std::optional<WordMap> map;
    database_->read([&](Sql& sql) {
        sql.forEach("SELECT data FROM word_maps WHERE photo = ? AND vocabulary = ?",
                    {photo, vocabulary.id}, [&](const Row& row) {
                        map =
                            WordMap::fromBlob(verified(row.blob(0)), vocabulary.words->wordCount());
                    });
    });
    return map;
}

PhotoVectors ModelStore::vectors(const StoredModel& model, std::int64_t most) const {
    return readVectors(
        *database_, model,
        "SELECT hash, photo, data FROM vectors JOIN photos ON id = photo WHERE model = ? LIMIT ?",
        {model.id, most});
}

PhotoVectors ModelStore::vectorsOf(const StoredModel& model,
                                   std::span<const PhotoId> photos) const {
    return readVectors(*database_, model,
                       "SELECT hash, photo, data FROM json_each(?) CROSS JOIN vectors ON photo = "
                       "value AND model = ? CROSS JOIN photos ON photos.id = photo",
                       {fmt::format("[{}]", fmt::join(photos, ",")), model.id});
}

std::int64_t ModelStore::vectorCount(ModelId model) const {
    std::int64_t count = 0;
    database_->read([&](Sql& sql) {
        count = sql.integer("SELECT count(*) FROM vectors WHERE model = ?", {model});
    });
    return count;
}

void ModelStore::addEncoded(const StoredModel& model, std::span<const PhotoKey> photos,
                            std::span<const WordMap> maps,
                            std::span<const PackedSignature> signatures) {
    database_->write([&](Sql& sql) {
        for (std::size_t i = 0; i < photos.size(); ++i) {
            const Bytes map = withChecksum(maps[i].toBlob());
            sql.run("INSERT OR IGNORE INTO word_maps (photo, vocabulary, data) VALUES (?, ?, ?)",
                    {photos[i].id, model.vocabulary.id, map});
            const ByteView packed(reinterpret_cast<const std::uint8_t*>(signatures[i].data()),
                                  std::span(signatures[i]).size_bytes());
            sql.run("INSERT OR IGNORE INTO vectors (photo, model, data) VALUES (?, ?, ?)",
                    {photos[i].id, model.id, withChecksum(packed)});
        }
    });
}

Bytes ModelStore::layout(ModelId model) const {
    Bytes layout;
    database_->read([&](Sql& sql) {
        sql.forEach("SELECT data FROM layouts WHERE model = ?", {model},
                    [&](const Row& row) { layout.assign(row.blob(0).begin(), row.blob(0).end()); });
    });
    return layout;
}

void ModelStore::setLayout(ModelId model, ByteView layout) {
    database_->write([&](Sql& sql) {
        sql.run("INSERT OR REPLACE INTO layouts SELECT id, ? FROM models WHERE id = ?",
                {layout, model});
    });
}

} // namespace semblance
