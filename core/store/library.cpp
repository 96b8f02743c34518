#include "core/store/library.h"

#include "core/base/error.h"
#include "core/store/library_files.h"

#include <fmt/core.h>

namespace semblance {
namespace {

FileLock createAndHold(const std::filesystem::path& folder) {
    std::error_code error;
    std::filesystem::create_directories(folder, error);
    if (error) {
        throw Error(
            fmt::format("cannot make the library {}: {}", folder.string(), error.message()));
    }
    FileLock lock(folder / openLockName);
    lock.acquire(FileLock::Kind::Shared);
    return lock;
}

} // namespace

Library::Library(const std::filesystem::path& folder, Access access)
    : folder_(folder),
      open_(access == Access::ReadWrite ? std::optional(createAndHold(folder)) : std::nullopt),
      database_(folder / databaseName, access) {}

bool Library::existsIn(const std::filesystem::path& folder) {
    std::error_code unknown;
    return std::filesystem::exists(folder / databaseName, unknown);
}

std::optional<std::string> Library::meta(const std::string& key) const {
    std::optional<std::string> value;
    database_.read([&](Sql& sql) {
        sql.forEach("SELECT value FROM meta WHERE key = ?", {key},
                    [&](const Row& row) { value = row.text(0); });
    });
    return value;
}

void Library::setMeta(const std::string& key, std::string_view value) {
    if (meta(key) != value) {
        database_.write([&](Sql& sql) {
            sql.run("INSERT OR REPLACE INTO meta (key, value) VALUES (?, ?)",
                    {key, asBytes(value)});
        });
    }
}

void Library::copyFrom(const Library& other, Job& job) {
    std::map<std::string, std::string> own;
    database_.read([&](Sql& sql) {
        sql.forEach("SELECT key, value FROM meta", {},
                    [&](const Row& row) { own.emplace(row.text(0), row.text(1)); });
    });
    database_.copyFrom(other.database_, job);
    for (const auto& [key, value] : own) {
        setMeta(key, value);
    }
}

} // namespace semblance
