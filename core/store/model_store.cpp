#include "core/store/model_store.h"

#include "core/base/checksum.h"
#include "core/base/translate.h"

#include <utility>

namespace semblance {
namespace {

std::string nameOf(Role role) {
    return std::array{"current", "previous", "next"}.at(static_cast<std::size_t>(role));
}

void giveRole(Sql& sql, Role role, ModelId model) {
    sql.run("INSERT OR REPLACE INTO roles (role, model) VALUES (?, ?)", {nameOf(role), model});
}

std::uint64_t modelHash(std::uint64_t topics, std::uint64_t vocabulary) {
    BlobWriter out;
    out.number(topics);
    out.number(vocabulary);
    return hashOf(out.take());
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
        vocabulary.hash = vocabularyHash(sql, vocabulary.id);
        const Bytes topics = withChecksum(model.topics->toBlob());
        model.id = sql.run(
            "INSERT INTO models (vocabulary, settings, photos, last_photo, data) "
            "VALUES (?, ?, ?, ?, ?)",
            {vocabulary.id, model.settings, model.extent.photos, model.extent.lastPhoto, topics});
        model.hash = modelHash(checksumIn(topics), vocabulary.hash);
        keep(sql);
    });
}

void ModelStore::add(StoredModel& model, Role role) {
    add(model, [&](Sql& sql) { giveRole(sql, role, model.id); });
}

StoredModel ModelStore::load(ModelId model) const {
    StoredModel stored{.id = model};
    database_->read([&](Sql& sql) {
        sql.forEach("SELECT vocabulary, v.data, m.data, settings, photos, last_photo FROM models m "
                    "JOIN vocabularies v ON v.id = vocabulary WHERE m.id = ?",
                    {model}, [&](const Row& row) {
                        stored.vocabulary.id = row.integer(0);
                        stored.vocabulary.words = std::make_shared<Vocabulary>(
                            Vocabulary::fromBlob(verified(row.blob(1))));
                        stored.vocabulary.hash = checksumIn(row.blob(1));
                        stored.topics = topicModelFromBlob(verified(row.blob(2)));
                        stored.settings = row.text(3);
                        stored.extent = {row.integer(4), row.integer(5)};
                        stored.hash = modelHash(checksumIn(row.blob(2)), stored.vocabulary.hash);
                    });
        if (!stored.topics) {
            throw Error(translate("the model is no longer in the library"));
        }
        BlobReader::require(stored.topics->words().wordCount() ==
                            stored.vocabulary.words->wordCount());
    });
    return stored;
}

std::uint64_t ModelStore::vocabularyHash(Sql& sql, VocabularyId vocabulary) {
    std::uint64_t hash = 0;
    sql.forEach("SELECT data FROM vocabularies WHERE id = ?", {vocabulary},
                [&](const Row& row) { hash = checksumIn(row.blob(0)); });
    return hash;
}

ModelHashes ModelStore::hashesOf(Sql& sql, ModelId model) {
    ModelHashes hashes;
    sql.forEach("SELECT vocabulary, data FROM models WHERE id = ?", {model}, [&](const Row& row) {
        hashes.vocabulary = vocabularyHash(sql, row.integer(0));
        hashes.model = modelHash(checksumIn(row.blob(1)), hashes.vocabulary);
    });
    return hashes;
}

std::vector<ModelHashes> ModelStore::hashesInUse() const {
    std::vector<ModelHashes> hashes;
    database_->read([&](Sql& sql) {
        sql.forEach("SELECT model FROM roles", {},
                    [&](const Row& row) { hashes.push_back(hashesOf(sql, row.integer(0))); });
    });
    return hashes;
}

std::optional<ModelId> ModelStore::holderOf(Role role) const {
    std::optional<ModelId> model;
    database_->read([&](Sql& sql) {
        sql.forEach("SELECT model FROM roles WHERE role = ?", {nameOf(role)},
                    [&](const Row& row) { model = row.integer(0); });
    });
    return model;
}

std::optional<std::string> ModelStore::settingsOf(Role role) const {
    std::optional<std::string> preset;
    database_->read([&](Sql& sql) {
        sql.forEach("SELECT settings FROM roles JOIN models ON models.id = model WHERE role = ?",
                    {nameOf(role)}, [&](const Row& row) { preset = row.text(0); });
    });
    return preset;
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
        DELETE FROM models WHERE id IN (
            SELECT id FROM models EXCEPT SELECT model FROM roles EXCEPT SELECT model FROM runs);
        DELETE FROM vocabularies WHERE id NOT IN (SELECT vocabulary FROM models);
    )sql");
}

} // namespace semblance
