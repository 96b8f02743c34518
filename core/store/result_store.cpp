#include "core/store/result_store.h"

#include "core/store/cache_rows.h"
#include "core/store/picture_store.h"

namespace semblance {
namespace {

constexpr std::string_view resultOfPicture =
    "SELECT data FROM results WHERE picture = ? AND analyser = ? AND version = ?";

} // namespace

std::optional<Bytes> ResultStore::find(ResultKind kind, PictureHash picture) const {
    return cache_->verifiedBlob(resultTable, resultOfPicture,
                                {picture, std::string(kind.id), kind.version});
}

std::vector<PhotoKey> ResultStore::lacking(ResultKind kind,
                                           std::span<const PhotoKey> photos) const {
    std::vector<PhotoKey> lacking;
    cache_->read([&](Sql& sql) {
        std::ranges::copy_if(photos, std::back_inserter(lacking), [&](PhotoKey photo) {
            return sql.integer(
                       "SELECT 1 FROM results WHERE picture = ? AND analyser = ? AND version = ?",
                       {photo.picture, std::string(kind.id), kind.version}) == 0;
        });
    });
    return lacking;
}

void ResultStore::forEach(ResultKind kind, std::span<const PhotoKey> photos,
                          const Visitor& visit) const {
    cache_->read([&](Sql& sql) {
        for (const PhotoKey photo : photos) {
            const Sql::Values keys{photo.picture, std::string(kind.id), kind.version};
            sql.forEach(resultOfPicture, keys, [&](const Row& row) {
                visit(photo, resultTable.verified(row.blob(0), keys));
            });
        }
    });
}

void ResultStore::scan(ResultKind kind, std::span<const PhotoKey> photos,
                       const Visitor& visit) const {
    // A damaged index may skip a row, or give it twice.
    std::vector<bool> visited(photos.size());
    const std::string id(kind.id);
    cache_->forEach(
        "SELECT picture, data FROM results WHERE analyser = ? AND version = ?", {id, kind.version},
        [&](const Row& row) {
            const PictureHash picture = row.hash(0);
            for (const PhotoKey& photo :
                 std::ranges::equal_range(photos, picture, {}, &PhotoKey::picture)) {
                if (auto seen = visited[&photo - photos.data()]; !seen) {
                    seen = true;
                    visit(photo, resultTable.verified(row.blob(1), {picture, id, kind.version}));
                }
            }
        });
    std::vector<PhotoKey> others;
    std::ranges::copy_if(photos, std::back_inserter(others),
                         [&](const PhotoKey& photo) { return !visited[&photo - photos.data()]; });
    forEach(kind, others, visit);
}

void ResultStore::add(std::span<const Result> results) {
    if (results.empty()) {
        return;
    }
    cache_->write([&](Sql& sql) {
        for (const auto& [kind, picture, blob] : results) {
            if (const std::string id(kind.id); PictureStore::has(sql, picture)) {
                sql.run("DELETE FROM results WHERE picture = ? AND analyser = ?", {picture, id});
                resultTable.put(sql, {picture, id, kind.version}, blob);
            }
        }
    });
}

bool ResultStore::removeAll(ResultKind kind) {
    const std::string id(kind.id);
    if (cache_->integer("SELECT 1 FROM results WHERE analyser = ? LIMIT 1", {id}) == 0) {
        return false;
    }
    cache_->run("DELETE FROM results WHERE analyser = ?", {id});
    return true;
}

void ResultStore::remove(ResultKind kind, std::span<const PhotoKey> photos) {
    cache_->write([&](Sql& sql) {
        for (const PhotoKey photo : photos) {
            sql.run("DELETE FROM results WHERE picture = ? AND analyser = ?",
                    {photo.picture, std::string(kind.id)});
        }
    });
}

} // namespace semblance
