#include "core/store/name_store.h"

#include "core/base/error.h"

namespace semblance {
namespace {

TopicProfile profileIn(const Row& row) {
    try {
        return TopicProfile::fromBlob(
            {static_cast<int>(row.integer(3)), static_cast<int>(row.integer(4))}, row.blob(5));
    } catch (const DamagedLibrary&) {
        return {};
    }
}

} // namespace

std::vector<StoredName> NameStore::all() const {
    std::vector<StoredName> names;
    database_->read([&](Sql& sql) {
        sql.forEach("SELECT id, name, model, layer, topic, profile FROM topic_names ORDER BY id",
                    {}, [&](const Row& row) {
                        names.push_back(
                            {row.integer(0), row.text(1), row.integer(2), profileIn(row)});
                    });
    });
    return names;
}

void NameStore::put(const StoredName& name, NameId replaced) {
    const Bytes profile = name.profile.toBlob();
    const TopicId topic = name.profile.origin;
    database_->write([&](Sql& sql) {
        sql.run("DELETE FROM topic_names WHERE id = ?", {replaced});
        sql.run("INSERT OR REPLACE INTO topic_names (id, name, model, layer, topic, profile) "
                "VALUES (nullif(?, 0), ?, ?, ?, ?, ?)",
                {name.id, name.text, name.model, topic.layer, topic.index, profile});
    });
}

void NameStore::update(const StoredName& name) {
    const Bytes profile = name.profile.toBlob();
    database_->write([&](Sql& sql) {
        sql.run("UPDATE topic_names SET profile = ? WHERE id = ?", {profile, name.id});
    });
}

void NameStore::remove(NameId name) {
    database_->write([&](Sql& sql) { sql.run("DELETE FROM topic_names WHERE id = ?", {name}); });
}

} // namespace semblance
