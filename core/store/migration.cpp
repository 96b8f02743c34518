#include "core/store/migration.h"

#include "core/base/translate.h"
#include "core/platform/files.h"
#include "core/store/cache_mending.h"
#include "core/store/database.h"
#include "core/store/file_format.h"
#include "core/store/library_files.h"
#include "core/store/outline.h"
#include "core/store/seals.h"
#include "core/store/single_file.h"

namespace semblance {
namespace {

namespace fs = std::filesystem;

/// Sooner than finding out by filling the disk.
void requireRoom(const fs::path& old, const fs::path& folder) {
    std::error_code unknown;
    const std::uintmax_t needed = file_size(old, unknown);
    if (!unknown && fs::space(folder, unknown).available < needed && !unknown) {
        throw UnwritableLibrary(
            translate("migrating the library {} takes {} MB of free space in {}", old.string(),
                      needed / 1'000'000 + 1, folder.string()));
    }
}

/// A migration is no change of a person's, so the draft keeps the old file's time.
void takeCatalogueSteps(const fs::path& catalogue, std::int64_t lastChanged, Job& job) {
    Database draft(catalogue, catalogueSchema, Access::Draft);
    draft.write([&](Sql& sql) {
        takeSteps(sql, catalogueSchema, draft.format(), job);
        setSeal(sql, "changed", lastChanged);
    });
}

} // namespace

bool writeMigrated(const fs::path& old, const fs::path& catalogue, const fs::path& cache,
                   Job& job) {
    requireRoom(old, catalogue.parent_path());
    const Database from(old, catalogueSchema, Access::ReadOnly);
    const bool isSingleFile = from.format() < firstSplitFormat;
    if (isSingleFile) {
        convertSingleFile(old, catalogue, cache, job);
    } else {
        job.begin(translate("Upgrading the library"));
        // New seals must not vouch for damage.
        from.read(checkStructure);
        from.copyTo(catalogue, job);
    }
    takeCatalogueSteps(catalogue, LibraryOutline(old).lastChange(), job);
    return isSingleFile;
}

void migrateCatalogue(const fs::path& folder, Job& job) {
    if (const int format =
            Database(folder / catalogueName, catalogueSchema, Access::ReadOnly).format();
        format == 0 || format == libraryFormat) {
        return;
    }
    const DraftFile catalogue(folder / catalogueName);
    const DraftFile cache(folder / cacheName);
    if (writeMigrated(folder / catalogueName, catalogue.path(), cache.path(), job)) {
        cache.commit();
    }
    // It is from before the person went back to an earlier release, and would look the newer.
    if (exists(folder / editsBackupName)) {
        fs::rename(folder / editsBackupName, nextReplacedFile(folder));
    }
    // Earlier releases let every user read them.
    std::ranges::for_each(libraryFiles(folder), makePrivate);
    catalogue.commit(folder / unmigratedName);
    markAsRetired(folder / unmigratedName);
    job.notify(translateCount(
        "the library was migrated to format {1}. Its old catalogue is kept for {0} day(s), as {2}",
        retiredKeptFor.count(), libraryFormat, (folder / unmigratedName).string()));
}

void migrateCache(const fs::path& folder, Job& job) try {
    Database cache(folder / cacheName, cacheSchema);
    if (cache.format() < cacheSchema.format()) {
        requireRoom(folder / cacheName, folder);
        cache.write([&](Sql& sql) {
            // New checksums must not vouch for a row that a damaged index has under another key.
            checkStructure(sql);
            takeSteps(sql, cacheSchema, cache.format(), job);
        });
    }
} catch (const DamagedCache&) {
    mendCache(folder, job);
}

} // namespace semblance
