#include "core/store/photo_store.h"

#include "core/base/checksum.h"
#include "core/base/error.h"
#include "core/media/jpeg.h"

namespace semblance {
namespace {

PhotoId insertPhoto(Sql& sql, const Photo& photo, ByteView jpeg) {
    const auto& [size, taken, truncated] = photo.facts;
    const PhotoId id =
        sql.run("INSERT INTO photos (path, bytes, modified, hash, width, height, taken, truncated) "
                "VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
                {asBytes(photo.file.path), photo.file.bytes, photo.file.modified,
                 static_cast<std::int64_t>(photo.key.contentHash), size.width, size.height,
                 taken ? SqlValue(*taken) : SqlValue(), truncated ? 1 : 0});
    sql.run("INSERT INTO images (photo, jpeg) VALUES (?, ?)", {id, withChecksum(jpeg)});
    return id;
}

void insertRejected(Sql& sql, std::span<const RejectedFile> files) {
    for (const auto& [file, reason] : files) {
        sql.run(
            "INSERT OR REPLACE INTO skipped (path, bytes, modified, reason) VALUES (?, ?, ?, ?)",
            {asBytes(file.path), file.bytes, file.modified, reason});
    }
}

FileStamp stampIn(const Row& row) {
    return {.path = row.text(0), .bytes = row.integer(1), .modified = row.integer(2)};
}

} // namespace

std::vector<Photo> PhotoStore::all() const {
    std::vector<Photo> photos;
    database_->read([&](Sql& sql) {
        sql.forEach("SELECT path, bytes, modified, hash, id, width, height, taken, truncated "
                    "FROM photos ORDER BY id",
                    {}, [&](const Row& row) {
                        photos.push_back(
                            {.key = {static_cast<std::uint64_t>(row.integer(3)), row.integer(4)},
                             .file = stampIn(row),
                             .facts = {.size = {static_cast<int>(row.integer(5)),
                                                static_cast<int>(row.integer(6))},
                                       .taken = row.optionalInteger(7),
                                       .truncated = row.integer(8) != 0}});
                    });
    });
    return photos;
}

std::int64_t PhotoStore::count() const {
    std::int64_t photos = 0;
    database_->read([&](Sql& sql) { photos = sql.integer("SELECT count(*) FROM photos"); });
    return photos;
}

Image PhotoStore::workingImage(PhotoId photo) const {
    Bytes jpeg;
    database_->read([&](Sql& sql) {
        sql.forEach("SELECT jpeg FROM images WHERE photo = ?", {photo}, [&](const Row& row) {
            const ByteView stored = verified(row.blob(0));
            jpeg.assign(stored.begin(), stored.end());
        });
    });
    if (jpeg.empty()) {
        throw Error("the photo is no longer in the library");
    }
    return decodeJpeg(jpeg);
}

std::vector<Photo> PhotoStore::apply(const PhotoChanges& changes) {
    std::vector<Photo> added;
    database_->write([&](Sql& sql) {
        for (const PhotoId photo : changes.removed) {
            sql.run("DELETE FROM photos WHERE id = ?", {photo});
        }
        // Files may have swapped names, so each first steps aside to a path that none can have.
        for (const Photo& photo : changes.moved) {
            sql.run("UPDATE photos SET path = '/' || id WHERE id = ?", {photo.key.id});
        }
        for (const Photo& photo : changes.moved) {
            sql.run("UPDATE photos SET path = ?, modified = ? WHERE id = ?",
                    {asBytes(photo.file.path), photo.file.modified, photo.key.id});
        }
        for (const auto& [photo, jpeg] : changes.added) {
            added.push_back(photo);
            added.back().key.id = insertPhoto(sql, photo, jpeg);
        }
        insertRejected(sql, changes.rejected);
    });
    return added;
}

std::vector<RejectedFile> PhotoStore::rejected() const {
    std::vector<RejectedFile> files;
    database_->read([&](Sql& sql) {
        sql.forEach("SELECT path, bytes, modified, reason FROM skipped ORDER BY path", {},
                    [&](const Row& row) { files.push_back({stampIn(row), row.text(3)}); });
    });
    return files;
}

void PhotoStore::setRejected(std::span<const RejectedFile> files) {
    database_->write([&](Sql& sql) {
        sql.run("DELETE FROM skipped");
        insertRejected(sql, files);
    });
}

Folders PhotoStore::drives() const {
    Folders drives;
    database_->read([&](Sql& sql) {
        sql.forEach("SELECT path, device, inode FROM drives", {}, [&](const Row& row) {
            drives[row.text(0)] = {row.integer(1), row.integer(2)};
        });
    });
    return drives;
}

void PhotoStore::setDrives(const Folders& drives) {
    database_->write([&](Sql& sql) {
        sql.run("DELETE FROM drives");
        for (const auto& [path, identity] : drives) {
            sql.run("INSERT INTO drives (path, device, inode) VALUES (?, ?, ?)",
                    {asBytes(path), identity.device, identity.inode});
        }
    });
}

} // namespace semblance
