#include "core/store/picture_store.h"

#include "core/base/batches.h"
#include "core/base/checksum.h"
#include "core/media/jpeg.h"

#include <fmt/format.h>

namespace semblance {

namespace {

const char* tableOf(NetworkOutput output) {
    return output == NetworkOutput::Tokens ? "tokens" : "embeddings";
}

} // namespace

std::vector<PictureHash> PictureStore::all() const {
    std::vector<PictureHash> pictures;
    cache_->forEach("SELECT picture FROM images", {},
                    [&](const Row& row) { pictures.push_back(row.hash(0)); });
    std::ranges::sort(pictures);
    return pictures;
}

std::optional<Bytes> PictureStore::findJpeg(PictureHash picture) const {
    return cache_->verifiedBlob("SELECT jpeg FROM images WHERE picture = ?", {picture});
}

Bytes PictureStore::jpeg(PictureHash picture) const {
    std::optional<Bytes> stored = findJpeg(picture);
    if (!stored) {
        throw PhotoGone();
    }
    return std::move(*stored);
}

void PictureStore::add(std::span<const Bytes> jpegs) {
    cache_->write([&](Sql& sql) {
        for (const Bytes& jpeg : jpegs) {
            sql.run("INSERT OR IGNORE INTO images (picture, jpeg) VALUES (?, ?)",
                    {hashOf(jpeg), withChecksum(jpeg)});
        }
    });
}

void PictureStore::remove(std::span<const PictureHash> pictures, Job& job) {
    // The log has to hold all that one commit moves, and the disk may be nearly full.
    constexpr std::ptrdiff_t picturesPerCommit = 256;
    job.begin("Freeing space", std::ssize(pictures));
    inBatches(pictures, picturesPerCommit, [&](std::span<const PictureHash> batch) {
        cache_->write([&](Sql& sql) {
            for (const PictureHash picture : batch) {
                sql.run("DELETE FROM images WHERE picture = ?", {picture});
            }
        });
        job.advance(std::ssize(batch));
    });
    cache_->foldLog();
}

Subject PictureStore::subject(PictureHash picture, const DescriptorOptions& options) const {
    const auto stored = [&](NetworkOutput output) {
        return cache_->verifiedBlob(
            fmt::format("SELECT data FROM {} WHERE picture = ?", tableOf(output)), {picture});
    };
    Subject subject{decodeJpeg(jpeg(picture))};
    if (options.usesNetwork()) {
        subject.tokens = stored(NetworkOutput::Tokens).value_or(Bytes());
    }
    if (const auto blob = options.embeds() ? stored(NetworkOutput::Embedding) : std::nullopt) {
        subject.embedding = Embedding::fromBlob(*blob).vector();
    }
    return subject;
}

std::vector<PhotoKey> PictureStore::lacking(NetworkOutput output,
                                            std::span<const PhotoKey> photos) const {
    const std::string query =
        fmt::format("SELECT count(*) FROM {} WHERE picture = ?", tableOf(output));
    std::vector<PhotoKey> lacking;
    cache_->read([&](Sql& sql) {
        std::ranges::copy_if(photos, std::back_inserter(lacking), [&](PhotoKey photo) {
            return sql.integer(query, {photo.picture}) == 0;
        });
    });
    return lacking;
}

void PictureStore::add(NetworkOutput output, PictureHash picture, ByteView blob) {
    cache_->run(
        fmt::format("INSERT OR IGNORE INTO {} SELECT picture, ? FROM images WHERE picture = ?",
                    tableOf(output)),
        {withChecksum(blob), picture});
}

void PictureStore::readEmbeddings(std::vector<PhotoKey> photos, EmbeddingIndex& index) const {
    std::vector<PhotoKey> keys;
    std::vector<Embedding> embeddings;
    std::ranges::sort(photos);
    const auto take = [&](const Row& row) {
        for (const PhotoKey& photo :
             std::ranges::equal_range(photos, row.hash(0), {}, &PhotoKey::picture)) {
            keys.push_back(photo);
            embeddings.push_back(Embedding::fromBlob(verified(row.blob(1))));
        }
        if (std::ssize(keys) >= EmbeddingIndex::segmentRows) {
            index.append(std::exchange(keys, {}), std::exchange(embeddings, {}));
        }
    };
    cache_->read([&](Sql& sql) {
        if (index.size() == 0) {
            sql.forEach("SELECT picture, data FROM embeddings", {}, take);
            return;
        }
        // Later reads want few rows of many, and the table's own index tells which there are.
        for (auto photo = photos.begin(); photo != photos.end();
             photo = std::ranges::upper_bound(photo, photos.end(), photo->picture, {},
                                              &PhotoKey::picture)) {
            sql.forEach("SELECT picture, data FROM embeddings WHERE picture = ?", {photo->picture},
                        take);
        }
    });
    index.append(keys, embeddings);
}

void PictureStore::forEachColourLayout(
    const std::function<void(PictureHash, const ColourLayout&)>& visit) const {
    cache_->forEach("SELECT picture, data FROM colour_layouts", {}, [&](const Row& row) {
        visit(row.hash(0), ColourLayout::fromBlob(verified(row.blob(1))));
    });
}

void PictureStore::addColourLayouts(std::span<const std::pair<PictureHash, Bytes>> layouts) {
    cache_->write([&](Sql& sql) {
        for (const auto& [picture, blob] : layouts) {
            sql.run("INSERT OR IGNORE INTO colour_layouts SELECT picture, ? FROM images WHERE "
                    "picture = ?",
                    {withChecksum(blob), picture});
        }
    });
}

std::vector<PictureHash> PictureStore::copyFrom(const PictureStore& other,
                                                std::span<const PictureHash> pictures) {
    std::vector<PictureHash> copied;
    cache_->write([&](Sql& sql) {
        const auto copyRow = [&](const std::string& table, PictureHash picture) {
            std::optional<Bytes> stored;
            try {
                stored = other.cache_->blob(fmt::format("SELECT {} FROM {} WHERE picture = ?",
                                                        table == "images" ? "jpeg" : "data", table),
                                            {picture});
            } catch (const DamagedLibrary&) {
                return false;
            }
            if (!stored || !hasSoundChecksum(*stored)) {
                return false;
            }
            sql.run("INSERT OR IGNORE INTO " + table + " VALUES (?, ?)", {picture, *stored});
            return true;
        };
        for (const PictureHash picture : pictures) {
            if (copyRow("images", picture)) {
                copyRow("tokens", picture);
                copyRow("embeddings", picture);
                copied.push_back(picture);
            }
        }
    });
    return copied;
}

} // namespace semblance
