#include "core/store/picture_store.h"

#include "core/base/batches.h"
#include "core/base/translate.h"
#include "core/store/cache_rows.h"

#include <fmt/format.h>

namespace semblance {

std::vector<PictureHash> PictureStore::picturesIn(std::string_view query) const {
    std::vector<PictureHash> pictures;
    cache_->forEach(query, {}, [&](const Row& row) { pictures.push_back(row.hash(0)); });
    std::ranges::sort(pictures);
    return pictures;
}

std::vector<PictureHash> PictureStore::all() const {
    return picturesIn("SELECT picture FROM images");
}

std::vector<PictureHash> PictureStore::allMentioned() const {
    std::string query;
    for (const CacheTable& table : cacheTables) {
        if (table.belongsToPictures) {
            query +=
                fmt::format("{}SELECT picture FROM {}", query.empty() ? "" : " UNION ", table.name);
        }
    }
    return picturesIn(query + " ORDER BY 1");
}

std::optional<Bytes> PictureStore::findJpeg(PictureHash picture) const {
    return cache_->verifiedBlob(imageTable, "SELECT jpeg FROM images WHERE picture = ?", {picture});
}

bool PictureStore::has(Sql& sql, PictureHash picture) {
    return sql.integer("SELECT count(*) FROM images WHERE picture = ?", {picture}) > 0;
}

void PictureStore::add(std::span<const Bytes> jpegs) {
    cache_->write([&](Sql& sql) {
        for (const Bytes& jpeg : jpegs) {
            if (const PictureHash picture = hashOf(jpeg); !has(sql, picture)) {
                imageTable.put(sql, {picture}, jpeg);
            }
        }
    });
}

void PictureStore::remove(std::span<const PictureHash> pictures, Job& job) {
    // The log has to hold all that one commit moves, and the disk may be nearly full.
    constexpr std::ptrdiff_t picturesPerCommit = 256;
    job.begin(translate("Freeing space"), std::ssize(pictures));
    inBatches(pictures, picturesPerCommit, [&](std::span<const PictureHash> batch) {
        cache_->write([&](Sql& sql) {
            for (const CacheTable& table : cacheTables) {
                const std::string removal =
                    fmt::format("DELETE FROM {} WHERE picture = ?", table.name);
                for (const PictureHash picture :
                     batch.first(table.belongsToPictures ? batch.size() : 0)) {
                    sql.run(removal, {picture});
                }
            }
        });
        job.advance(std::ssize(batch));
    });
    cache_->foldLog();
}

std::vector<PictureHash> PictureStore::copyFrom(const PictureStore& other,
                                                std::span<const PictureHash> pictures) {
    std::vector<PictureHash> copied;
    cache_->write([&](Sql& sql) {
        for (const PictureHash picture : pictures) {
            std::optional<Bytes> jpeg;
            std::vector<std::tuple<std::string, std::int64_t, Bytes>> results;
            try {
                jpeg = other.findJpeg(picture);
                other.cache_->forEach(
                    "SELECT * FROM results WHERE picture = ?", {picture}, [&](const Row& row) {
                        if (row.hash(0) == picture && resultTable.isSound(row.values())) {
                            results.emplace_back(row.text(1), row.integer(2),
                                                 Bytes(row.blob(3).begin(), row.blob(3).end()));
                        }
                    });
            } catch (const DamagedLibrary&) {
                continue;
            }
            if (jpeg) {
                imageTable.put(sql, {picture}, *jpeg);
                for (const auto& [analyser, version, stored] : results) {
                    resultTable.putRow(
                        sql, std::array<SqlValue, 4>{picture, analyser, version, ByteView(stored)});
                }
                copied.push_back(picture);
            }
        }
    });
    return copied;
}

} // namespace semblance
