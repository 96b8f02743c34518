#include "core/store/backup.h"

#include "core/store/catalogue_tables.h"
#include "core/store/library_files.h"
#include "core/store/seals.h"

#include <fmt/ranges.h>

namespace semblance {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view photosOfEdits =
    "id IN (SELECT photo FROM marks UNION SELECT photo FROM corrections UNION SELECT photo FROM "
    "album_photos UNION SELECT photo FROM "
    "not_duplicates UNION SELECT other FROM not_duplicates UNION SELECT heir FROM heirs)";

/// The row of a backup's seals that has the digestOfEdits() of its catalogue.
constexpr std::string_view editsSeal = "edits";

std::int64_t digestOfEdits(Sql& sql) {
    // Every scan that finds something changes these two keys.
    std::uint64_t digest = hashOfRows(sql, "meta", "key NOT IN ('revision', 'drives_noted')") ^
                           hashOfRows(sql, "photos", photosOfEdits);
    for (const CatalogueTable& table : catalogueTables) {
        if (table.backup == CatalogueTable::Backup::AfterEdits && table.name != "meta") {
            digest ^= sealCalled(sql, table.name);
        }
    }
    return static_cast<std::int64_t>(digest);
}

/// Absent if the backup cannot be read.
std::optional<std::int64_t> sealOfBackup(const fs::path& file, std::string_view name) try {
    std::optional<std::int64_t> seal;
    if (std::error_code unknown; exists(file, unknown)) {
        Database(file, catalogueSchema, Access::ReadOnly).read([&](Sql& sql) {
            seal = sealCalled(sql, name);
        });
    }
    return seal;
} catch (const Error&) {
    return std::nullopt;
}

void backUpRows(Sql& from, Sql& to, const CatalogueTable& table, std::string_view condition,
                const Job& job) {
    std::vector<std::string> columns;
    from.forEach("SELECT name FROM pragma_table_info(?)", {std::string(table.name)},
                 [&](const Row& row) {
                     columns.push_back(row.text(0) == table.privateColumn ? "NULL" : row.text(0));
                 });
    const std::string insertion = fmt::format("INSERT INTO {} VALUES ({})", table.name,
                                              fmt::join(std::string(columns.size(), '?'), ", "));
    from.forEach(
        fmt::format("SELECT {} FROM {} WHERE {}", fmt::join(columns, ", "), table.name, condition),
        {}, [&](const Row& row) {
            job.checkpoint();
            to.runWith(insertion, row);
        });
}

void writeBackup(Sql& from, const fs::path& file, CatalogueTable::Backup kind, const Job& job) {
    const bool whole = kind == CatalogueTable::Backup::Daily;
    Database(file, catalogueSchema, Access::Draft).write([&](Sql& to) {
        for (const CatalogueTable& table : catalogueTables) {
            if (table.name == "sqlite_sequence") {
                backUpRows(from, to, table, "1", job);
            } else if (whole || table.backup == kind) {
                checkSeal(from, table.name);
                backUpRows(from, to, table, "1", job);
            } else if (table.name == "photos") {
                backUpRows(from, to, table, photosOfEdits, job);
            }
        }
        setSeal(to, "changed", lastChange(from));
        setSeal(to, editsSeal, digestOfEdits(from));
    });
}

void backUpWhole(Library& library, bool evenIfRecent, const Job& job) {
    FileLock lock(library.folder() / backupLockName);
    lock.acquire(FileLock::Kind::Exclusive);
    const fs::path latest = library.folder() / backupNames[0];
    library.catalogue().read([&](Sql& sql) {
        if (evenIfRecent || isOlderThan(latest, std::chrono::days(1)) ||
            sealOfBackup(latest, "models") != sealCalled(sql, "models")) {
            checkStructure(sql);
            const DraftFile draft(latest);
            writeBackup(sql, draft.path(), CatalogueTable::Backup::Daily, job);
            draft.commit(library.folder() / backupNames[1]);
        }
    });
}

void dropRetiredCatalogues(const fs::path& library,
                           const std::function<bool(const fs::path&)>& isDue) {
    for (const fs::path& file : libraryFiles(library)) {
        const std::string name = file.filename();
        if ((name == unmigratedName ||
             (name.starts_with(replacedPrefix) && file.extension() == ".sqlite")) &&
            isDue(file)) {
            removeDatabase(file);
        }
    }
}

} // namespace

void backUpEdits(Library& library) {
    if (!library.isWritable()) {
        return;
    }
    FileLock lock(library.folder() / backupLockName);
    lock.acquire(FileLock::Kind::Exclusive);
    const fs::path file = library.folder() / editsBackupName;
    library.catalogue().read([&](Sql& sql) {
        if (sealOfBackup(file, editsSeal) != digestOfEdits(sql)) {
            const DraftFile draft(file);
            writeBackup(sql, draft.path(), CatalogueTable::Backup::AfterEdits, Job());
            draft.commit();
        }
    });
}

std::int64_t lastChangeBackedUp(const fs::path& library) {
    return sealOfBackup(library / editsBackupName, "changed").value_or(0);
}

void backUpIfDue(Library& library, const Job& job) {
    if (library.isWritable()) {
        backUpEdits(library);
        backUpWhole(library, false, job);
        dropRetiredCatalogues(library.folder(), [](const fs::path& file) {
            return isOlderThan(file, retiredKeptFor);
        });
    }
}

void renewBackupsWithoutFaces(Library& library, const Job& job) {
    backUpEdits(library);
    backUpWhole(library, true, job);
    removeDatabase(library.folder() / backupNames[1]);
    dropRetiredCatalogues(library.folder(), [](const fs::path& file) {
        return file.filename() != unmigratedName ||
               sealOfBackup(file, "format") >= firstFormatWithFaces;
    });
}

} // namespace semblance
