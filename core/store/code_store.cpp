#include "core/store/code_store.h"

#include "core/base/checksum.h"

#include <cstring>
#include <fmt/format.h>

namespace semblance {
namespace {

constexpr std::size_t codeBytes = CodeIndex::bits / 8;

/// A row's id is this plus its photo's, so that one descent of one tree finds it.
std::int64_t firstIdOf(ModelId model) {
    return model << 40;
}

/// A row's code, and then its profile.
ByteView codeRow(ByteView stored, Index profileLength) {
    const ByteView data = verified(stored);
    BlobReader::require(data.size() == codeBytes + profileLength * sizeof(std::uint16_t));
    return data;
}

} // namespace

std::optional<CodeIndex> CodeStore::load(const StoredModel& model) const {
    std::optional<CodeIndex> index;
    database_->read([&](Sql& sql) {
        sql.forEach("SELECT data FROM hashes WHERE model = ?", {model.id}, [&](const Row& row) {
            index = {.hash = Projection::fromBlob(verified(row.blob(0)))};
        });
        if (!index) {
            return;
        }
        const Matrix& axes = index->hash.axes;
        BlobReader::require(model.profiles && axes.cols() == model.profiles->length() &&
                            axes.rows() == CodeIndex::bits);
        std::vector<std::uint64_t> words;
        sql.forEach("SELECT id, hash, data FROM codes WHERE id >= ? AND id < ?",
                    {firstIdOf(model.id), firstIdOf(model.id + 1)}, [&](const Row& row) {
                        index->keys.push_back({static_cast<std::uint64_t>(row.integer(1)),
                                               row.integer(0) - firstIdOf(model.id)});
                        words.resize(words.size() + index->codes.rows());
                        std::memcpy(&*(words.end() - index->codes.rows()),
                                    codeRow(row.blob(2), axes.cols()).data(), codeBytes);
                    });
        index->codes =
            Codes::Map(words.data(), std::ssize(index->keys), index->codes.rows()).transpose();
    });
    return index;
}

std::int64_t CodeStore::count(ModelId model) const {
    std::int64_t count = 0;
    database_->read([&](Sql& sql) {
        count = sql.integer("SELECT count(*) FROM codes WHERE id >= ? AND id < ?",
                            {firstIdOf(model), firstIdOf(model + 1)});
    });
    return count;
}

std::vector<Match> CodeStore::cosinesWith(ModelId model, const Vector& profile,
                                          std::span<const PhotoId> photos) const {
    std::vector<Match> matches;
    std::vector<std::uint16_t> packed(profile.size());
    // In order, each lookup finds the upper pages of the last one still at hand.
    std::vector<PhotoId> ordered(photos.begin(), photos.end());
    std::ranges::sort(ordered);
    database_->read([&](Sql& sql) {
        sql.forEach(
            "SELECT value, data FROM json_each(?) CROSS JOIN codes ON codes.id = value + ?",
            {fmt::format("[{}]", fmt::join(ordered, ",")), firstIdOf(model)}, [&](const Row& row) {
                const ByteView stored = codeRow(row.blob(1), profile.size()).subspan(codeBytes);
                std::memcpy(packed.data(), stored.data(), stored.size());
                matches.push_back({row.integer(0), unpackProfile(packed).dot(profile)});
            });
    });
    return matches;
}

void CodeStore::setHash(ModelId model, const Projection& hash) {
    database_->write([&](Sql& sql) {
        sql.run("DELETE FROM hashes WHERE model = ?", {model});
        sql.run("INSERT INTO hashes (model, data) VALUES (?, ?)",
                {model, withChecksum(hash.toBlob())});
    });
}

Codes CodeStore::add(ModelId model, const Projection& hash, std::span<const PhotoKey> photos,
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
        for (Index i = 0; i < codes.cols(); ++i) {
            Bytes data(codeBytes + packedProfile(i).size_bytes());
            std::memcpy(data.data(), Code(codes.col(i)).data(), codeBytes);
            std::memcpy(&data[codeBytes], packedProfile(i).data(), packedProfile(i).size_bytes());
            sql.run("INSERT OR REPLACE INTO codes (id, hash, data) VALUES (?, ?, ?)",
                    {firstIdOf(model) + photos[i].id,
                     static_cast<std::int64_t>(photos[i].contentHash), withChecksum(data)});
        }
    });
    return codes;
}

} // namespace semblance
