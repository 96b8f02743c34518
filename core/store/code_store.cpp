#include "core/store/code_store.h"

#include "core/base/blob.h"
#include "core/store/cache_rows.h"

#include <cstring>
#include <fmt/format.h>
#include <fmt/ranges.h>

namespace semblance {
namespace {

constexpr std::size_t codeBytes = CodeIndex::bits / 8;

/// A row's id is this plus its photo's, so that one descent of one tree finds it.
std::int64_t firstIdOf(Sql& sql, const StoredModel& model) {
    return sql.integer("SELECT id << 40 FROM hashes WHERE model = ?", {model.hash});
}

/// The code, and then the profile, in a row that has the table's three columns.
ByteView codeRow(const Row& row, Index profileLength) {
    const ByteView data = codeTable.verified(row.blob(2), {row.integer(0), row.hash(1)});
    BlobReader::require(data.size() == codeBytes + profileLength * sizeof(std::uint16_t));
    return data;
}

} // namespace

std::optional<CodeIndex> CodeStore::load(const StoredModel& model) const {
    std::optional<CodeIndex> index;
    database_->read([&](Sql& sql) {
        sql.forEach(
            "SELECT id, data FROM hashes WHERE model = ?", {model.hash}, [&](const Row& row) {
                index = {.hash = Projection::fromBlob(
                             hashTable.verified(row.blob(1), {row.integer(0), model.hash}))};
            });
        if (!index) {
            return;
        }
        const Matrix& axes = index->hash.axes;
        BlobReader::require(model.profiles && axes.cols() == model.profiles->length() &&
                            axes.rows() == CodeIndex::bits);
        std::vector<std::uint64_t> words;
        const std::int64_t first = firstIdOf(sql, model);
        sql.forEach("SELECT id, picture, data FROM codes WHERE id >= ?1 AND id < ?1 + (1 << 40)",
                    {first}, [&](const Row& row) {
                        index->keys.push_back({row.hash(1), row.integer(0) - first});
                        words.resize(words.size() + index->codes.rows());
                        std::memcpy(&*(words.end() - index->codes.rows()),
                                    codeRow(row, axes.cols()).data(), codeBytes);
                    });
        index->codes =
            Codes::Map(words.data(), std::ssize(index->keys), index->codes.rows()).transpose();
    });
    return index;
}

std::vector<PhotoKey> CodeStore::keysExcept(const std::function<bool(PhotoKey)>& known) const {
    std::vector<PhotoKey> keys;
    database_->forEach("SELECT picture, id % (1 << 40) FROM codes", {}, [&](const Row& row) {
        if (const PhotoKey key{row.hash(0), row.integer(1)}; !known(key)) {
            keys.push_back(key);
        }
    });
    return keys;
}

void CodeStore::remove(std::span<const PhotoKey> photos) {
    database_->write([&](Sql& sql) {
        for (const auto& [picture, photo] : photos) {
            sql.run(
                "DELETE FROM codes WHERE id IN (SELECT (id << 40) + ? FROM hashes) AND picture = ?",
                {photo, picture});
        }
    });
}

std::vector<Match> CodeStore::cosinesWith(const StoredModel& model, const Vector& profile,
                                          std::span<const PhotoId> photos) const {
    std::vector<Match> matches;
    std::vector<std::uint16_t> packed(profile.size());
    // In order, each lookup finds the upper pages of the last one still at hand.
    std::vector<PhotoId> ordered(photos.begin(), photos.end());
    std::ranges::sort(ordered);
    database_->read([&](Sql& sql) {
        const std::int64_t first = firstIdOf(sql, model);
        sql.forEach("SELECT codes.* FROM json_each(?) CROSS JOIN codes ON codes.id = value + ?",
                    {fmt::format("[{}]", fmt::join(ordered, ",")), first}, [&](const Row& row) {
                        const ByteView stored = codeRow(row, profile.size()).subspan(codeBytes);
                        std::memcpy(packed.data(), stored.data(), stored.size());
                        matches.push_back(
                            {row.integer(0) - first, unpackProfile(packed).dot(profile)});
                    });
    });
    return matches;
}

void CodeStore::setHash(const StoredModel& model, const Projection& hash) {
    database_->write([&](Sql& sql) {
        sql.run("DELETE FROM hashes WHERE model = ?", {model.hash});
        hashTable.put(sql, {sql.integer("SELECT max(id) FROM hashes") + 1, model.hash},
                      hash.toBlob());
    });
}

Codes CodeStore::add(const StoredModel& model, const Projection& hash,
                     std::span<const PhotoKey> photos,
                     std::span<const PackedSignature> signatures) {
    const auto packedProfile = [&](Index i) {
        return std::span(signatures[i]).last(hash.mean.size());
    };
    Matrix profiles(std::ssize(photos), hash.mean.size());
    for (Index i = 0; i < profiles.rows(); ++i) {
        profiles.row(i) = unpackProfile(packedProfile(i));
    }
    Codes codes = codesOf(hash(profiles));
    database_->write([&](Sql& sql) {
        const std::int64_t first = firstIdOf(sql, model);
        for (Index i = 0; i < codes.cols(); ++i) {
            Bytes data(codeBytes + packedProfile(i).size_bytes());
            std::memcpy(data.data(), Code(codes.col(i)).data(), codeBytes);
            std::memcpy(&data[codeBytes], packedProfile(i).data(), packedProfile(i).size_bytes());
            codeTable.put(sql, {first + photos[i].id, photos[i].picture}, data);
        }
    });
    return codes;
}

} // namespace semblance
