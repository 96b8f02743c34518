#include "core/store/picture_store.h"

#include "core/base/batches.h"
#include "core/base/checksum.h"

#include <fmt/format.h>

namespace semblance {

std::vector<PictureHash> PictureStore::all() const {
    std::vector<PictureHash> pictures;
    cache_->forEach("SELECT picture FROM images", {},
                    [&](const Row& row) { pictures.push_back(row.hash(0)); });
    std::ranges::sort(pictures);
    return pictures;
}

Bytes PictureStore::jpeg(PictureHash picture) const {
    std::optional<Bytes> stored =
        cache_->verifiedBlob("SELECT jpeg FROM images WHERE picture = ?", {picture});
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

Bytes PictureStore::tokens(PictureHash picture) const {
    return cache_->verifiedBlob("SELECT data FROM tokens WHERE picture = ?", {picture})
        .value_or(Bytes());
}

bool PictureStore::hasTokens(PictureHash picture) const {
    return cache_->integer("SELECT count(*) FROM tokens WHERE picture = ?", {picture}) > 0;
}

void PictureStore::addTokens(PictureHash picture, ByteView tokens) {
    cache_->run("INSERT OR IGNORE INTO tokens SELECT picture, ? FROM images WHERE picture = ?",
                {withChecksum(tokens), picture});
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
                copied.push_back(picture);
            }
        }
    });
    return copied;
}

} // namespace semblance
