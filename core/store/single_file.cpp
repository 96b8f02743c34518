#include "core/store/single_file.h"

#include "core/base/checksum.h"
#include "core/base/translate.h"
#include "core/explain/topic_profile.h"
#include "core/store/model_store.h"
#include "core/store/photo_store.h"

#include <fmt/ranges.h>
#include <unordered_map>

namespace semblance {
namespace {

namespace fs = std::filesystem;

class Conversion {
public:
    Conversion(Sql& old, Sql& catalogue, Sql& cache, Job& job)
        : old_(&old), catalogue_(&catalogue), cache_(&cache), job_(&job) {}

    void run(int format) {
        job_->begin(translate("Upgrading the library"),
                    2 * old_->integer("SELECT count(*) FROM photos") + 1);
        copyImages();
        copyFolder();
        for (const char* table : {"vocabularies", "models", "roles", "runs"}) {
            copyTable(table);
        }
        copyNames();
        copyEncodings();
        if (format >= 2) {
            copyByPicture("SELECT photo, data FROM tokens", {},
                          "INSERT OR IGNORE INTO tokens (picture, data) VALUES (?1, ?2)");
            copyCodes();
        }
        job_->advance();
    }

private:
    void copyImages() {
        old_->forEach("SELECT photo, jpeg FROM images", {}, [&](const Row& row) {
            if (const ByteView stored = row.blob(1); hasSoundChecksum(stored)) {
                const PictureHash picture = pictures_[row.integer(0)] = checksumIn(stored);
                cache_->run("INSERT OR IGNORE INTO images VALUES (?, ?)", {picture, stored});
            }
            job_->advance();
        });
    }

    void copyFolder() {
        old_->forEach("SELECT key, value FROM meta", {}, [&](const Row& row) {
            if (row.text(0) == "folder") {
                catalogue_->run("INSERT INTO folders (id, path) VALUES (1, ?)", {row.blob(1)});
            } else {
                catalogue_->runWith("INSERT INTO meta VALUES (?, ?)", row);
            }
        });
        // Ids that were given to photos, models and runs that are gone stay given.
        copyTable("sqlite_sequence");
        if (catalogue_->integer("SELECT count(*) FROM folders") == 0) {
            // A salvaged file may have lost it. Its place is filled in when the photos are found.
            if (old_->integer("SELECT count(*) FROM photos") == 0) {
                return;
            }
            catalogue_->run("INSERT INTO folders (id, path) VALUES (1, x'')");
        }
        old_->forEach(
            "SELECT id, path, bytes, modified, hash, width, height, taken, truncated FROM photos",
            {}, [&](const Row& row) {
                const PhotoId id = row.integer(0);
                // Until a lost picture is decoded again, the file's hash stands in for its own.
                const PictureHash picture = pictures_.contains(id) ? pictures_[id] : row.hash(4);
                catalogue_->runWith("INSERT INTO photos VALUES (?1, 1, ?2, ?3, ?4, ?5, 0, ?6, ?7, "
                                    "?8, ?9, 0, NULL, 0)",
                                    row);
                catalogue_->run("UPDATE photos SET picture = ? WHERE id = ?", {picture, id});
                byFileHash_.try_emplace(row.hash(4), picture, id);
                job_->advance();
            });
        copy("SELECT * FROM skipped", "INSERT INTO skipped VALUES (1, ?, ?, ?, ?, NULL, 0)");
        copy("SELECT * FROM drives", "INSERT INTO drives VALUES (1, ?, ?, ?)");
        PhotoStore::newRevision(*catalogue_);
    }

    void copy(const std::string& query, const std::string& insertion) {
        old_->forEach(query, {}, [&](const Row& row) { catalogue_->runWith(insertion, row); });
    }

    void copyTable(const std::string& table) {
        const auto columns = old_->integer("SELECT count(*) FROM pragma_table_info(?)", {table});
        copy("SELECT * FROM " + table, fmt::format("INSERT INTO {} VALUES ({})", table,
                                                   fmt::join(std::string(columns, '?'), ", ")));
    }

    /// A file that a name was given over, but that has left the folder, becomes a departed photo.
    /// So the name finds it again if it comes back.
    PhotoKey photoWithFile(std::uint64_t hash) {
        const auto [known, isNew] = byFileHash_.try_emplace(hash, hash);
        if (isNew) {
            known->second.id = catalogue_->run("INSERT INTO photos VALUES (NULL, NULL, NULL, 0, 0, "
                                               "?1, ?1, 0, 0, NULL, 0, 0, NULL, 0)",
                                               {hash});
        }
        return known->second;
    }

    /// One that is damaged comes out empty, as it would have been read.
    Bytes convertedProfile(ByteView blob) {
        constexpr std::size_t entryBytes = sizeof(std::uint64_t) + sizeof(float);
        TopicProfile profile;
        if (blob.size() % entryBytes == sizeof(std::int32_t)) {
            for (BlobReader in(blob.subspan(sizeof(std::int32_t))); !in.atEnd();) {
                const PhotoKey photo = photoWithFile(in.number<std::uint64_t>());
                profile.activations.emplace_back(photo, in.number<float>());
            }
        }
        return profile.toBlob();
    }

    void copyNames() {
        old_->forEach("SELECT * FROM topic_names", {}, [&](const Row& row) {
            catalogue_->run("INSERT INTO topic_names VALUES (?, ?, ?, ?, ?, ?)",
                            {row.integer(0), row.text(1), row.integer(2), row.integer(3),
                             row.integer(4), convertedProfile(row.blob(5))});
        });
    }

    /// `query` gives a photo and its data. `insertion` takes the picture, the data and any `owner`.
    void copyByPicture(const char* query, Sql::Values values, const std::string& insertion) {
        old_->forEach(query, values, [&](const Row& row) {
            job_->checkpoint();
            if (const auto picture = pictures_.find(row.integer(0)); picture != pictures_.end()) {
                cache_->run(insertion, {picture->second, row.blob(1)});
            }
        });
    }

    void copyEncodings() {
        old_->forEach(
            "SELECT DISTINCT vocabulary FROM models JOIN roles ON model = id", {},
            [&](const Row& row) {
                const std::uint64_t hash = ModelStore::vocabularyHash(*old_, row.integer(0));
                copyByPicture("SELECT photo, data FROM word_maps WHERE vocabulary = ?",
                              {row.integer(0)},
                              fmt::format("INSERT OR IGNORE INTO word_maps VALUES ({}, ?, ?)",
                                          static_cast<std::int64_t>(hash)));
            });
        old_->forEach(
            "SELECT DISTINCT model FROM roles ORDER BY role != 'current'", {}, [&](const Row& row) {
                const ModelId model = row.integer(0);
                const std::uint64_t hash = ModelStore::hashesOf(*old_, model).model;
                // Two models may be the very same, and yet have been fitted with other profile
                // spaces.
                if (std::ranges::count(modelHashes_, hash,
                                       [](auto entry) { return entry.second; }) > 0) {
                    return;
                }
                modelHashes_[model] = hash;
                for (const char* table : {"profile_spaces", "layouts"}) {
                    old_->forEach(fmt::format("SELECT data FROM {} WHERE model = ?", table),
                                  {model}, [&](const Row& data) {
                                      cache_->run(
                                          fmt::format("INSERT INTO {} VALUES (?, ?)", table),
                                          {hash, data.blob(0)});
                                  });
                }
                copyByPicture("SELECT photo, data FROM vectors WHERE model = ?", {model},
                              fmt::format("INSERT OR IGNORE INTO vectors VALUES ({}, ?, ?)",
                                          static_cast<std::int64_t>(hash)));
            });
    }

    /// A code's id is its model's × 2⁴⁰ plus its photo's, in both formats.
    void copyCodes() {
        for (const auto& [model, hash] : modelHashes_) {
            const std::int64_t first = model << 40;
            old_->forEach("SELECT model, ?, data FROM hashes WHERE model = ?", {hash, model},
                          [&](const Row& row) {
                              cache_->runWith("INSERT INTO hashes VALUES (?, ?, ?)", row);
                          });
            old_->forEach("SELECT id, data FROM codes WHERE id >= ?1 AND id < ?1 + (1 << 40)",
                          {first}, [&](const Row& row) {
                              job_->checkpoint();
                              if (const auto picture = pictures_.find(row.integer(0) - first);
                                  picture != pictures_.end()) {
                                  cache_->run("INSERT INTO codes VALUES (?, ?, ?)",
                                              {row.integer(0), picture->second, row.blob(1)});
                              }
                          });
        }
    }

    Sql* old_;
    Sql* catalogue_;
    Sql* cache_;
    Job* job_;
    std::unordered_map<PhotoId, PictureHash> pictures_;
    std::unordered_map<std::uint64_t, PhotoKey> byFileHash_;
    std::map<ModelId, std::uint64_t> modelHashes_;
};

} // namespace

void convertSingleFile(const fs::path& old, const fs::path& catalogue, const fs::path& cache,
                       Job& job) {
    const Database from(old, catalogueSchema, Access::ReadOnly);
    Database toCatalogue(catalogue, catalogueSchema.upTo(firstSplitFormat), Access::Draft);
    Database toCache(cache, cacheSchema.upTo(firstSplitFormat), Access::Draft);
    toCatalogue.write([&](Sql& catalogueSql) {
        toCache.write([&](Sql& cacheSql) {
            from.read([&](Sql& oldSql) {
                Conversion(oldSql, catalogueSql, cacheSql, job).run(from.format());
            });
        });
    });
}

} // namespace semblance
