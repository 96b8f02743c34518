#include "core/library/library.h"

#include "core/base/error.h"

#include <fmt/core.h>

namespace semblance {
namespace {

constexpr const char* databaseName = "library.sqlite";

std::filesystem::path created(const std::filesystem::path& folder) {
    std::error_code error;
    std::filesystem::create_directories(folder, error);
    if (error) {
        throw Error(
            fmt::format("cannot make the library {}: {}", folder.string(), error.message()));
    }
    return folder;
}

} // namespace

Library::Library(const std::filesystem::path& folder)
    : folder_(created(folder)), database_(folder / databaseName) {}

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

} // namespace semblance
