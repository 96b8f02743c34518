#include "core/store/salvage.h"

#include "core/base/translate.h"
#include "core/settings/presets.h"
#include "core/store/backup.h"
#include "core/store/migration.h"
#include "core/store/model_store.h"
#include "core/store/name_store.h"
#include "core/store/photo_store.h"
#include "core/store/salvage_source.h"
#include "core/store/seals.h"

namespace semblance {
namespace {

namespace fs = std::filesystem;

std::string lossInWords(std::string_view title, bool isBackedUp) {
    return isBackedUp
               ? translate("{} could not all be read, and the rest are as the last backup had them",
                           translated(title))
               : translate("{} could not all be read, and no backup has the rest",
                           translated(title));
}

/// Takes each table from the best of a library's catalogue and its backups.
class TableSalvage {
public:
    explicit TableSalvage(const fs::path& library)
        : catalogue_(library / catalogueName),
          edits_(library / editsBackupName),
          backups_{SalvageSource(library / backupNames[0]),
                   SalvageSource(library / backupNames[1])} {}

    [[nodiscard]] const SalvageSource& catalogue() const { return catalogue_; }

    /// Returns what was lost, in a person's words, or nothing.
    std::string copy(const CatalogueTable& table, Sql& to) const {
        const bool isSound = catalogue_.isSound(table.name);
        std::string loss;
        if (table.backup == CatalogueTable::Backup::AfterEdits && edits_.isSound(table.name) &&
            (!isSound || edits_.lastChange() > catalogue_.lastChange())) {
            edits_.copyRows(table.name, to);
        } else if (isSound) {
            catalogue_.copyRows(table.name, to);
        } else {
            loss = pieceTogether(table, to);
        }
        if (table.name == "photos" || table.name == "sqlite_sequence") {
            copySoundRows(edits_, table, to);
        }
        if (!table.privateColumn.empty()) {
            catalogue_.copyPrivateColumn(table, to);
        }
        return table.title.empty() ? "" : loss;
    }

private:
    static bool copySoundRows(const SalvageSource& source, const CatalogueTable& table, Sql& to) {
        const bool isSound = source.isSound(table.name);
        if (isSound) {
            source.copyRows(table.name, to);
        }
        return isSound;
    }

    /// Of two rows with one key the first stays. For what a person made that is the newer, and for
    /// the rest it is the one that is known to be sound. So it is for the folders, since a wrong
    /// path would hide the library.
    std::string pieceTogether(const CatalogueTable& table, Sql& to) const {
        if (table.backup == CatalogueTable::Backup::AfterEdits && table.name != "folders") {
            catalogue_.copyRows(table.name, to);
        } else {
            copySoundRows(edits_, table, to);
        }
        const bool isBackedUp = std::ranges::any_of(backups_, [&](const SalvageSource& backup) {
            return copySoundRows(backup, table, to);
        });
        catalogue_.copyRows(table.name, to);
        return lossInWords(table.title, isBackedUp);
    }

    SalvageSource catalogue_;
    SalvageSource edits_;
    std::array<SalvageSource, 2> backups_;
};

/// Formats 1 and 2 have no backups. Returns whether the photos could all be read.
bool salvageSingleFile(const SalvageSource& source, const fs::path& to,
                       std::vector<std::string>& losses, Job& job) {
    const DraftFile sound(to.parent_path() / "single-file.sqlite");
    const DraftFile emptyCache(to.parent_path() / "single-file-cache.sqlite");
    Database(sound.path(), singleFileSchema, Access::Draft).write([&](Sql& sql) {
        for (const auto& [table, title, backup, privateColumn] : catalogueTables) {
            if (sql.integer("SELECT count(*) FROM pragma_table_info(?)", {std::string(table)}) >
                0) {
                source.copyRows(table, sql);
                if (!source.isSound(table) && !title.empty()) {
                    losses.push_back(lossInWords(title, false));
                }
            }
        }
        sql.run("DELETE FROM roles WHERE model NOT IN (SELECT id FROM models)");
    });
    writeMigrated(sound.path(), to, emptyCache.path(), job);
    return source.isSound("photos");
}

/// Returns whether the photos could all be read.
bool salvageTables(const fs::path& library, const fs::path& to, std::vector<std::string>& losses,
                   Job& job) {
    const TableSalvage tables(library);
    if (tables.catalogue().isSingleFile()) {
        return salvageSingleFile(tables.catalogue(), to, losses, job);
    }
    Database(to, catalogueSchema, Access::Draft).write([&](Sql& sql) {
        for (const CatalogueTable& table : catalogueTables) {
            job.checkpoint();
            if (std::string loss = tables.copy(table, sql); !loss.empty()) {
                losses.push_back(std::move(loss));
            }
        }
        // It must not look older than its backup, whatever the clock says.
        setSeal(sql, "changed", lastChangeBackedUp(library));
    });
    return tables.catalogue().isSound("photos");
}

/// Empty if the settings can be used.
std::string faultInPreset(const std::string& text) {
    try {
        checkCombination(fromPreset(text));
        return {};
    } catch (const UsageError& error) {
        return error.what();
    }
}

void dropUnusableModels(Database& catalogue, std::vector<std::string>& losses) {
    std::vector<ModelId> models;
    catalogue.forEach("SELECT id FROM models", {},
                      [&](const Row& row) { models.push_back(row.integer(0)); });
    std::erase_if(models, [&](ModelId model) {
        try {
            return faultInPreset(ModelStore(catalogue).load(model).settings).empty();
        } catch (const Error&) {
            return false;
        }
    });
    for (const ModelId model : models) {
        catalogue.run("DELETE FROM models WHERE id = ?", {model});
    }
    if (!models.empty()) {
        losses.push_back(translateCount("{} model(s) (was|were) damaged, and (is|are) dropped",
                                        std::ssize(models)));
    }
}

void mendSettings(Database& catalogue, std::vector<std::string>& losses) {
    const std::string fault = faultInPreset(catalogue.meta("settings").value_or("{}"));
    const auto ofModel = catalogue.blob(
        "SELECT settings FROM models JOIN roles ON model = id WHERE role = 'current'", {});
    if (!fault.empty()) {
        catalogue.run("DELETE FROM meta WHERE key = 'settings'");
        losses.push_back(
            ofModel ? translate("the settings were damaged ({}), and those of the current model "
                                "take their place",
                                fault)
                    : translate("the settings were damaged ({}), and the defaults take their place",
                                fault));
    }
    if (ofModel && !catalogue.meta("settings")) {
        catalogue.setMeta("settings", asText(*ofModel));
    }
    if (!faultInPreset(catalogue.meta("goal").value_or("{}")).empty()) {
        catalogue.run("DELETE FROM meta WHERE key = 'goal'");
        losses.push_back(
            translate("the request for recognition was damaged, and has to be made again"));
    }
}

void mendReferences(Sql& sql, bool lostPhotos) {
    // A new model must not get an id that a name refers to.
    sql.runScript(R"sql(
        DELETE FROM roles WHERE model NOT IN (SELECT id FROM models);
        UPDATE runs SET model = NULL WHERE model NOT IN (SELECT id FROM models);
        UPDATE photos SET folder = NULL, path = NULL, modified = 0, taken = NULL, metadata = NULL
            WHERE path IS NULL OR folder IS NULL OR folder NOT IN (SELECT id FROM folders);
        DELETE FROM meta WHERE key = 'backed_up';
        DELETE FROM skipped WHERE folder NOT IN (SELECT id FROM folders);
        DELETE FROM drives WHERE folder NOT IN (SELECT id FROM folders);
        INSERT INTO sqlite_sequence SELECT 'models', ifnull(max(model), 0) FROM topic_names;
        INSERT INTO sqlite_sequence VALUES ('photos', 0);
        UPDATE photos SET metadata_stamp = 0;
        DELETE FROM sqlite_sequence WHERE rowid NOT IN (
            SELECT rowid FROM (SELECT rowid, max(CAST(seq AS INTEGER)) FROM sqlite_sequence GROUP BY name));
    )sql");
    if (lostPhotos) {
        // Nobody knows which ids were given, so a stretch of them is passed over. The photos that
        // get new ones are not new to the models.
        sql.runScript(R"sql(
            UPDATE sqlite_sequence SET seq = seq + 10000000 WHERE name = 'photos';
            UPDATE models SET last_photo = photos + (SELECT seq FROM sqlite_sequence WHERE name = 'photos');
        )sql");
    }
    PickStore::newRevision(sql);
    ModelStore::dropUnused(sql);
    PhotoStore::newRevision(sql);
    noteChange(sql);
}

} // namespace

SalvageReport salvage(const fs::path& library, const fs::path& to, Job& job) {
    SalvageReport report;
    const bool hasAllPhotos = salvageTables(library, to, report.losses, job);
    Database catalogue(to, catalogueSchema, Access::Draft);
    dropUnusableModels(catalogue, report.losses);
    mendSettings(catalogue, report.losses);
    catalogue.write([&](Sql& sql) { mendReferences(sql, !hasAllPhotos); });
    for (const StoredName& name : NameStore(catalogue).all()) {
        if (name.hides()) {
            continue;
        }
        ++report.topicNames;
        if (name.profile.activations.empty()) {
            report.losses.push_back(translate(
                "the name '{}' is kept, but has to be given to its topic again", name.text));
        }
    }
    report.runs = catalogue.integer("SELECT count(*) FROM runs");
    report.albums = catalogue.integer("SELECT count(*) FROM albums");
    report.markedPhotos = catalogue.integer("SELECT count(*) FROM marks");
    return report;
}

} // namespace semblance
