#include "core/store/missing_store.h"

#include "core/base/checksum.h"
#include "core/store/pick_store.h"

#include <fmt/format.h>

namespace semblance {
namespace {

/// A condition for the photo with this id, which has no file. Nearly every photo of a family has
/// notes on faces, and no thumbnail should outlast a deletion for their sake. So they count only
/// while `isSought`: until the photo has been compared with those that may have taken its place.
std::string isMissed(std::string_view id, std::string_view isSought) {
    return fmt::format("((EXISTS (SELECT 1 FROM marks k WHERE k.photo = {0} AND (favourite OR "
                       "stars > 0)) OR EXISTS (SELECT 1 FROM album_photos a WHERE a.photo = {0}) "
                       "OR EXISTS (SELECT 1 FROM corrections c WHERE c.photo = {0} AND ({1} OR NOT "
                       "json_valid(fields) OR json_remove(fields, '$.faces') != '{{}}'))) "
                       "AND NOT EXISTS (SELECT 1 FROM heirs h WHERE h.photo = {0}))",
                       id, isSought);
}

SqlValue takenOf(const PhotoTrace& photo) {
    return photo.taken ? SqlValue(*photo.taken) : SqlValue();
}

} // namespace

std::vector<MissingPhoto> MissingStore::all(Sql& sql) {
    std::vector<MissingPhoto> photos;
    sql.forEach("SELECT picture, id, m.path, bytes, hash, width, height, m.taken, compared FROM "
                "photos INDEXED BY departed_by_hash LEFT JOIN missing m ON m.photo = id WHERE "
                "folder IS NULL AND " +
                    isMissed("id", "m.photo NOT NULL AND m.compared IS NULL") + " ORDER BY id",
                {}, [&](const Row& row) {
                    photos.push_back(
                        {{{row.hash(0), row.integer(1)},
                          row.text(2),
                          row.integer(3),
                          row.hash(4),
                          {static_cast<int>(row.integer(5)), static_cast<int>(row.integer(6))},
                          row.optionalInteger(7)},
                         row.optionalInteger(8)});
                });
    return photos;
}

void MissingStore::noteLoss(Sql& sql, const PhotoTrace& photo) {
    static const std::string query = "SELECT " + isMissed("?1", "1");
    if (sql.integer(query, {photo.key.id}) != 0) {
        sql.run("INSERT OR REPLACE INTO missing (photo, path, taken) VALUES (?, ?, ?)",
                {photo.key.id, asBytes(photo.file.native()), takenOf(photo)});
        PickStore::newRevision(sql);
    }
}

void MissingStore::noteArrival(Sql& sql, PhotoKey photo) {
    const bool wasGone =
        sql.integer("SELECT folder IS NULL FROM photos WHERE id = ?", {photo.id}) != 0;
    if (wasGone) {
        sql.run("DELETE FROM missing WHERE photo = ?", {photo.id});
        PickStore::newRevision(sql);
    }
    if (wasGone || sql.integer("SELECT picture != ? FROM photos WHERE id = ?",
                               {photo.picture, photo.id}) != 0) {
        sql.run("UPDATE missing SET compared = ?1 - 1 WHERE compared >= ?1", {photo.id});
        PickStore::newRevision(sql);
    }
}

PhotoId MissingStore::add(const PhotoTrace& photo, ByteView image) {
    PhotoId id = 0;
    catalogue_->write([&](Sql& sql) {
        id = sql.integer("SELECT id FROM photos WHERE folder IS NULL AND hash = ?",
                         {photo.fileHash});
        if (id == 0) {
            id = sql.run("INSERT INTO photos (bytes, modified, hash, picture, width, height, "
                         "truncated) VALUES (?, 0, ?, ?, ?, ?, 0)",
                         {photo.bytes, photo.fileHash, photo.key.picture, photo.size.width,
                          photo.size.height});
        }
        const Bytes stored = withChecksum(image);
        sql.run("INSERT OR IGNORE INTO missing VALUES (?, ?, ?, 0, ?)",
                {id, asBytes(photo.file.native()), takenOf(photo),
                 image.empty() ? SqlValue() : SqlValue(stored)});
    });
    return id;
}

std::optional<Bytes> MissingStore::image(PhotoId photo) const {
    std::optional<Bytes> image;
    catalogue_->forEach("SELECT data FROM missing WHERE photo = ? AND data NOT NULL", {photo},
                        [&](const Row& row) {
                            const ByteView jpeg = verified(row.blob(0));
                            image.emplace(jpeg.begin(), jpeg.end());
                        });
    return image;
}

void MissingStore::keepImages(const std::function<std::optional<Bytes>(PictureHash)>& imageOf) {
    std::vector<std::pair<PhotoId, Bytes>> images;
    catalogue_->forEach("SELECT id, picture FROM missing CROSS JOIN photos ON id = photo WHERE "
                        "typeof(missing.data) = 'null'",
                        {}, [&](const Row& row) {
                            if (const std::optional<Bytes> jpeg = imageOf(row.hash(1))) {
                                images.emplace_back(row.integer(0), withChecksum(*jpeg));
                            }
                        });
    if (!images.empty()) {
        catalogue_->write([&](Sql& sql) {
            for (const auto& [photo, stored] : images) {
                sql.run("UPDATE missing SET data = ? WHERE photo = ?", {stored, photo});
            }
        });
    }
}

void MissingStore::setCompared(PhotoId upTo) {
    catalogue_->write([&](Sql& sql) {
        for (const MissingPhoto& photo : all(sql)) {
            if (photo.compared != upTo) {
                sql.run("INSERT INTO missing (photo, path, compared) VALUES (?1, x'', ?2) ON "
                        "CONFLICT DO UPDATE SET compared = ?2",
                        {photo.key.id, upTo});
                PickStore::newRevision(sql);
            }
        }
    });
}

void MissingStore::tidy() {
    const std::string rows =
        "FROM missing WHERE NOT " + isMissed("missing.photo", "missing.compared IS NULL");
    if (catalogue_->integer("SELECT count(*) " + rows) > 0) {
        catalogue_->run("DELETE " + rows);
    }
}

} // namespace semblance
