#include "core/store/backup.h"

#include "core/store/library_files.h"

#include <fmt/format.h>

namespace semblance {

void backUpIfDue(Library& library, const Job& job) {
    namespace fs = std::filesystem;
    constexpr std::int64_t day = std::chrono::seconds(std::chrono::days(1)).count();
    Database& catalogue = library.catalogue();
    const std::int64_t now = std::time(nullptr);
    if (!library.isWritable() ||
        std::abs(now - catalogue.integer("SELECT value FROM meta WHERE key = 'backed_up'")) < day) {
        return;
    }
    const fs::path& folder = library.folder();
    const DraftFile draft(folder / backupNames[0]);
    catalogue.copyTo(draft.path(), job);
    // A copy of a damaged catalogue must not push out a sound one.
    std::string flaw;
    Database(draft.path(), catalogueSchema, Access::Draft).write([&](Sql& sql) {
        sql.forEach("PRAGMA quick_check(1)", {}, [&](const Row& row) { flaw = row.text(0); });
    });
    if (flaw != "ok") {
        throw DamagedLibrary(
            fmt::format("the library {} is damaged: {}", (folder / catalogueName).string(), flaw));
    }
    draft.commit(folder / backupNames[1]);
    catalogue.run("INSERT OR REPLACE INTO meta VALUES ('backed_up', ?)", {now});

    std::error_code absent;
    if (const auto migrated = fs::last_write_time(folder / unmigratedName, absent);
        !absent && fs::file_time_type::clock::now() - migrated > unmigratedKeptFor) {
        removeDatabase(folder / unmigratedName);
    }
}

} // namespace semblance
