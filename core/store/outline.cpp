#include "core/store/outline.h"

#include "core/base/checksum.h"
#include "core/store/photo_store.h"
#include "core/store/seals.h"

#include <fmt/format.h>

namespace semblance {

// The queries for a single file take the folder's id only so as to be called alike.

LibraryOutline::LibraryOutline(const std::filesystem::path& file)
    : path_(file), file_(file, catalogueSchema, Access::ReadOnly) {}

std::vector<Folder> LibraryOutline::folders() const {
    std::vector<Folder> folders;
    if (isSealed()) {
        file_.read([](Sql& sql) { checkSeal(sql, "folders"); });
    } else if (!isSingleFile()) {
        file_.read([](Sql& sql) { checkStructureOf(sql, "folders"); });
    }
    if (file_.format() > 0) {
        file_.forEach(isSingleFile() ? "SELECT 1, value FROM meta WHERE key = 'folder'"
                                     : "SELECT id, path FROM folders WHERE NOT removed ORDER BY id",
                      {},
                      [&](const Row& row) { folders.push_back({row.integer(0), row.text(1)}); });
    }
    return folders;
}

std::int64_t LibraryOutline::photoCount(const Folder& folder, const std::string& place) const {
    const std::string start = place.empty() ? "" : place + '/';
    return file_.integer(
        fmt::format("SELECT count(*) FROM photos WHERE {} AND substr(path, 1, length(?2)) = ?2",
                    isSingleFile() ? "?1" : "folder = ?1"),
        {folder.id, asBytes(start)});
}

void LibraryOutline::check() const {
    if (isSealed()) {
        file_.read([](Sql& sql) {
            checkOnOpening(sql);
            checkSeal(sql, "photos");
        });
    }
}

std::int64_t LibraryOutline::lastChange() const {
    using namespace std::chrono;
    std::int64_t time = 0;
    if (isSealed()) {
        file_.read([&](Sql& sql) { time = semblance::lastChange(sql); });
    } else {
        std::error_code unknown;
        const auto written = file_clock::to_sys(last_write_time(path_, unknown));
        time = duration_cast<milliseconds>(written.time_since_epoch()).count();
    }
    return time;
}

bool LibraryOutline::supersedes(const LibraryOutline& other) const {
    return file_.meta("origins").value_or("").find(fmt::format("({})", other.lastChange())) !=
           std::string::npos;
}

void noteOriginOf(Database& copy) {
    std::int64_t changed = 0;
    copy.read([&](Sql& sql) { changed = lastChange(sql); });
    copy.setMeta("origins", fmt::format("{}({})", copy.meta("origins").value_or(""), changed));
}

bool LibraryOutline::isSameDirectory(const Folder& folder,
                                     const std::filesystem::path& directory) const {
    std::optional<DirectoryIdentity> identity;
    file_.forEach(
        isSingleFile() ? "SELECT device, inode FROM drives WHERE ? AND length(path) = 0"
                       : "SELECT device, inode FROM drives WHERE folder = ? AND length(path) = 0",
        {folder.id}, [&](const Row& row) { identity = {row.integer(0), row.integer(1)}; });
    return identity == identityOfDirectory(directory) &&
           !PhotoStore::isNewerThanDrives(file_, directory);
}

std::vector<Photo> LibraryOutline::sampleOf(const Folder& folder) const {
    constexpr int sampleSize = 32;
    std::vector<Photo> photos;
    file_.forEach(isSingleFile() ? "SELECT path, bytes, hash, jpeg FROM (SELECT * FROM photos "
                                   "WHERE ? ORDER BY hash LIMIT ?) JOIN images ON photo = id"
                                 : "SELECT path, bytes, hash, picture FROM photos WHERE folder = ? "
                                   "ORDER BY hash LIMIT ?",
                  {folder.id, sampleSize}, [&](const Row& row) {
                      photos.push_back(
                          {.key = {isSingleFile() ? checksumIn(row.blob(3)) : row.hash(3)},
                           .file = {row.text(0), row.integer(1)},
                           .fileHash = row.hash(2)});
                  });
    return photos;
}

} // namespace semblance
