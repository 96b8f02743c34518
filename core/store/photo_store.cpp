#include "core/store/photo_store.h"

#include "core/base/checksum.h"
#include "core/store/missing_store.h"
#include "core/store/seals.h"

#include <fmt/format.h>

namespace semblance {
namespace {

/// The departed photo that a file is: by its bytes, by its picture, or because it was that photo
/// before it could not be read. Picks are not handed to a path alone. Zero if there is none.
PhotoId departedAs(Sql& sql, const Photo& photo, FolderId folder, ByteView path) {
    return sql.integer(R"sql(SELECT coalesce(
        (SELECT id FROM photos INDEXED BY departed_by_hash WHERE folder IS NULL AND hash = ?),
        (SELECT id FROM photos INDEXED BY departed_by_picture WHERE folder IS NULL AND picture = ?),
        (SELECT id FROM skipped s JOIN photos p ON id = photo
         WHERE s.folder = ? AND s.path = ? AND +p.folder IS NULL
             AND id NOT IN (SELECT photo FROM missing UNION SELECT photo FROM heirs))))sql",
                       {photo.fileHash, photo.key.picture, folder, path});
}

constexpr std::string_view photoColumns =
    "folder, picture, id, path, bytes, modified, width, height, taken, truncated, hash, "
    "metadata_stamp, metadata, decoder, data";

/// From a row that starts with the photoColumns.
Photo photoIn(const Row& row, std::string path) {
    Photo photo{
        .key = {row.hash(1), row.integer(2)},
        .file = {std::move(path), row.integer(4), row.integer(5)},
        .facts = {.size = {static_cast<int>(row.integer(6)), static_cast<int>(row.integer(7))},
                  .taken = row.optionalInteger(8),
                  .truncated = row.integer(9) != 0,
                  .decoder = static_cast<std::uint8_t>(row.integer(13))},
        .fileHash = row.hash(10)};
    // What is damaged is read from the file again.
    if (const ByteView stored = row.blob(12); stored.empty() || hasSoundChecksum(stored)) {
        photo.setMetadata(stored.empty() ? Metadata() : Metadata::fromBlob(verified(stored)),
                          row.hash(11));
    }
    if (const ByteView stored = row.blob(14); !stored.empty() && hasSoundChecksum(stored)) {
        photo.facts.video =
            std::make_shared<const VideoFacts>(VideoFacts::fromBlob(verified(stored)));
    }
    return photo;
}

} // namespace

Revision PhotoStore::revision() const {
    return catalogue_->integer("SELECT value FROM meta WHERE key = 'revision'");
}

// Not a count, since a catalogue that is put back from a backup would count the same numbers again.
void PhotoStore::newRevision(Sql& sql) {
    sql.run("INSERT OR REPLACE INTO meta VALUES ('revision', random())");
}

std::vector<Photo> PhotoStore::all() const {
    std::vector<Photo> photos;
    catalogue_->read([&](Sql& sql) {
        std::uint64_t rows = 0;
        sql.forEach(fmt::format("SELECT {}, {} FROM photos ORDER BY id", photoColumns,
                                rowHashIn(sql, "photos")),
                    {}, [&](const Row& row) {
                        rows ^= row.hash(15);
                        if (const Folder* folder = folders_.find(row.integer(0))) {
                            photos.push_back(photoIn(row, folders_.pathOf(*folder, row.text(3))));
                        }
                    });
        checkSeal(sql, "photos", rows);
    });
    return photos;
}

PictureHash PhotoStore::pictureOf(const Database& catalogue, PhotoId photo) {
    std::optional<PictureHash> picture;
    catalogue.forEach("SELECT picture FROM photos WHERE id = ? AND folder NOT NULL", {photo},
                      [&](const Row& row) { picture = row.hash(0); });
    if (!picture) {
        throw PhotoGone();
    }
    return *picture;
}

void PhotoStore::put(Sql& sql, Photo& photo) const {
    const auto [folder, inside] = folders_.locate(photo.file.path);
    const auto& [size, taken, truncated, decoder, video] = photo.facts;
    const PhotoId known =
        photo.key.id != 0 ? photo.key.id : departedAs(sql, photo, folder->id, asBytes(inside));
    if (known != 0) {
        MissingStore::noteArrival(sql, {photo.key.picture, known});
    }
    const Bytes facts = video ? withChecksum(video->toBlob()) : Bytes();
    const PhotoId inserted = sql.run(
        R"sql(
        INSERT INTO photos (id, folder, path, bytes, modified, hash, picture, width, height, taken, truncated, decoder, data)
        VALUES (nullif(?1, 0), ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12, ?13)
        ON CONFLICT (id) DO UPDATE SET folder = ?2, path = ?3, bytes = ?4, modified = ?5, hash = ?6,
            picture = ?7, width = ?8, height = ?9, taken = ?10, truncated = ?11, decoder = ?12, data = ?13)sql",
        {known, folder->id, asBytes(inside), photo.file.bytes, photo.file.modified, photo.fileHash,
         photo.key.picture, size.width, size.height, taken ? SqlValue(*taken) : SqlValue(),
         truncated ? 1 : 0, std::int64_t{decoder}, video ? SqlValue(facts) : SqlValue()});
    photo.key.id = known != 0 ? known : inserted;
    sql.run("DELETE FROM skipped WHERE folder = ? AND path = ?", {folder->id, asBytes(inside)});
}

void PhotoStore::depart(Sql& sql, PhotoId photo) {
    static const std::string query = fmt::format(
        "SELECT {}, (SELECT path FROM folders f WHERE f.id = folder) FROM photos WHERE id = ? AND "
        "folder NOT NULL",
        photoColumns);
    sql.forEach(query, {photo}, [&](const Row& row) {
        MissingStore::noteLoss(
            sql,
            PhotoTrace::of(photoIn(row, {}), std::filesystem::path(row.text(15)) / row.text(3)));
    });
    sql.run("UPDATE photos SET folder = NULL, path = NULL, modified = 0, taken = NULL, "
            "metadata_stamp = 0, metadata = NULL, data = NULL WHERE id = ?",
            {photo});
}

void PhotoStore::apply(PhotoChanges& changes) {
    catalogue_->write([&](Sql& sql) {
        for (const std::string& path : changes.unrejected) {
            const auto [folder, inside] = folders_.locate(path);
            sql.run("DELETE FROM skipped WHERE folder = ? AND path = ?",
                    {folder->id, asBytes(inside)});
        }
        for (const auto& [file, reason, decoder] : changes.rejected) {
            const auto [folder, inside] = folders_.locate(file.path);
            sql.run("INSERT INTO skipped (folder, path, bytes, modified, reason, decoder) VALUES "
                    "(?1, ?2, ?3, ?4, ?5, ?6) ON CONFLICT DO UPDATE SET bytes = ?3, modified = ?4, "
                    "reason = ?5, decoder = ?6",
                    {folder->id, asBytes(inside), file.bytes, file.modified, reason,
                     std::int64_t{decoder}});
        }
        for (const PhotoId photo : changes.departed) {
            sql.run("UPDATE skipped SET photo = ?1 WHERE (folder, path) = (SELECT folder, path "
                    "FROM photos WHERE id = ?1)",
                    {photo});
            depart(sql, photo);
        }
        // Files may have swapped names, so each first gives up its own.
        for (const Photo& photo : changes.found) {
            sql.run("UPDATE photos SET path = NULL WHERE id = ?", {photo.key.id});
        }
        for (Photo& photo : changes.found) {
            put(sql, photo);
        }
        newRevision(sql);
    });
}

void PhotoStore::setMetadata(std::span<const Photo> photos) {
    catalogue_->write([&](Sql& sql) {
        for (const Photo& photo : photos) {
            const Bytes blob = photo.tags ? withChecksum(photo.tags->toBlob()) : Bytes();
            sql.run("UPDATE photos SET metadata_stamp = ?, metadata = ? WHERE id = ?",
                    {photo.metadataStamp, photo.tags ? SqlValue(blob) : SqlValue(), photo.key.id});
        }
        newRevision(sql);
    });
}

std::vector<RejectedFile> PhotoStore::rejected() const {
    std::vector<RejectedFile> files;
    catalogue_->forEach("SELECT folder, path, bytes, modified, reason, decoder FROM skipped", {},
                        [&](const Row& row) {
                            if (const Folder* folder = folders_.find(row.integer(0))) {
                                files.push_back({{folders_.pathOf(*folder, row.text(1)),
                                                  row.integer(2), row.integer(3)},
                                                 row.text(4),
                                                 static_cast<std::uint8_t>(row.integer(5))});
                            }
                        });
    return files;
}

Directories PhotoStore::drives() const {
    Directories drives;
    catalogue_->forEach("SELECT folder, path, device, inode FROM drives", {}, [&](const Row& row) {
        if (const Folder* folder = folders_.find(row.integer(0))) {
            drives[folders_.pathOf(*folder, row.text(1))] = {row.integer(2), row.integer(3)};
        }
    });
    return drives;
}

void PhotoStore::setDrives(const Directories& drives) {
    catalogue_->write([&](Sql& sql) {
        for (const Folder& folder : folders_.all()) {
            sql.run("DELETE FROM drives WHERE folder = ?", {folder.id});
        }
        for (const auto& [path, identity] : drives) {
            const auto [folder, inside] = folders_.locate(path);
            sql.run("INSERT INTO drives (folder, path, device, inode) VALUES (?, ?, ?, ?)",
                    {folder->id, asBytes(inside), identity.device, identity.inode});
        }
        const FileTime now = std::chrono::system_clock::now();
        sql.run("INSERT OR REPLACE INTO meta VALUES ('drives_noted', ?)",
                {now.time_since_epoch().count()});
    });
}

bool PhotoStore::isNewerThanDrives(const Database& catalogue,
                                   const std::filesystem::path& directory) {
    const std::int64_t noted =
        catalogue.integer("SELECT value FROM meta WHERE key = 'drives_noted'");
    return noted != 0 && creationTimeOf(directory) > FileTime(std::chrono::nanoseconds(noted));
}

} // namespace semblance
