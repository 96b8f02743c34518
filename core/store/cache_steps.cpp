#include "core/store/cache_steps.h"

#include "core/base/checksum.h"
#include "core/base/translate.h"
#include "core/store/cache_rows.h"

#include <fmt/format.h>

namespace semblance {
namespace {

/// Gets a row's keys and its stored blob. Throws DamagedLibrary to have the row dropped.
using RowConversion =
    std::function<void(std::span<const SqlValue> keys, ByteView stored, std::int64_t rowid)>;

/// Each row is copied out first, so `convert` may change or delete it.
void convertEachRow(Sql& sql, std::string_view table, Job& job, const RowConversion& convert) {
    std::vector<std::int64_t> rowids;
    sql.forEach(fmt::format("SELECT rowid FROM {} ORDER BY 1", table), {},
                [&](const Row& row) { rowids.push_back(row.integer(0)); });
    for (const std::int64_t rowid : rowids) {
        std::vector<SqlValue> keys;
        Bytes stored;
        sql.forEach(fmt::format("SELECT * FROM {} WHERE rowid = ?", table), {rowid},
                    [&](const Row& row) {
                        keys = row.values();
                        keys.pop_back();
                        const ByteView blob = row.blob(static_cast<int>(keys.size()));
                        stored.assign(blob.begin(), blob.end());
                    });
        try {
            BlobReader::require(!keys.empty() && std::ranges::all_of(keys, [](const SqlValue& key) {
                return std::holds_alternative<std::int64_t>(key);
            }));
            convert(keys, stored, rowid);
        } catch (const DamagedLibrary&) {
            sql.run(fmt::format("DELETE FROM {} WHERE rowid = ?", table), {rowid});
        }
        job.advance();
    }
}

Bytes copyOfVerified(ByteView stored) {
    const ByteView blob = verified(stored);
    return {blob.begin(), blob.end()};
}

/// Version 1 had no number, and left out the vectors that were empty at its end.
Bytes wordMapOfVersion2(ByteView stored) {
    BlobReader in(verified(stored));
    BlobWriter out;
    out.number<std::int32_t>(2);
    out.number(in.number<std::int32_t>());
    out.number(in.number<std::int32_t>());
    out.matrix(in.matrix<MatrixOf<std::uint16_t>>());
    for (int vector = 0; vector < 3; ++vector) {
        out.matrix(in.atEnd() ? Vector() : in.matrix<Vector>());
    }
    return out.take();
}

/// Version 1 had no number and no checksum, and at first no pictures after its photos.
Bytes layoutOfVersion2(ByteView stored) {
    BlobReader in(stored);
    const auto points = in.matrix<Matrix>();
    BlobReader::require(points.cols() == 2 && (points.array() >= 0 && points.array() <= 1).all());
    BlobWriter out;
    out.number<std::int32_t>(2);
    out.matrix(points);
    for (Index i = 0; i < 2 * points.rows(); ++i) {
        out.number<std::uint64_t>(i >= points.rows() && in.atEnd() ? 0
                                                                   : in.number<std::uint64_t>());
    }
    return out.take();
}

/// For a table that stays. A blob of the same length is overwritten only where it differs.
void saltChecksums(Sql& sql, const CacheTable& table, Job& job,
                   Bytes (*blobOf)(ByteView) = copyOfVerified) {
    const std::string update = fmt::format("UPDATE {} SET {} = ? WHERE rowid = ?", table.name,
                                           table.name == "images" ? "jpeg" : "data");
    convertEachRow(sql, table.name, job, [&](auto keys, ByteView stored, std::int64_t rowid) {
        sql.run(update, {withChecksum(blobOf(stored), table.saltOf(keys)), rowid});
    });
}

/// Each old row is deleted at once, so that the next new one takes its room.
void moveToResults(Sql& sql, std::string_view table, const char* analyser, Job& job) {
    convertEachRow(sql, table, job, [&](auto keys, ByteView stored, std::int64_t rowid) {
        resultTable.put(sql, {keys[0], analyser, 1}, verified(stored));
        sql.run(fmt::format("DELETE FROM {} WHERE rowid = ?", table), {rowid});
    });
}

void joinKeypointsAndFingerprints(Sql& sql, Job& job) {
    convertEachRow(sql, "keypoints", job, [&](auto keys, ByteView stored, std::int64_t) {
        BlobWriter out;
        out.bytes(verified(stored));
        Bytes joined = out.take();
        Bytes codes;
        sql.forEach("SELECT data FROM fingerprints WHERE picture = ? AND on_black = ?",
                    {keys[0], keys[1]},
                    [&](const Row& row) { codes.assign(row.blob(0).begin(), row.blob(0).end()); });
        std::ranges::copy(verified(codes), std::back_inserter(joined));
        const bool onBlack = std::get<std::int64_t>(keys[1]) != 0;
        resultTable.put(sql, {keys[0], onBlack ? "keypoints_on_black" : "keypoints", 1}, joined);
    });
}

/// Only those of version 3 began with their version, and no other is of use.
void moveVerdictsOnCopies(Sql& sql, Job& job) {
    convertEachRow(sql, "kinships", job, [&](auto keys, ByteView stored, std::int64_t) {
        const ByteView blob = verified(stored);
        BlobReader(blob).requireVersion(3);
        verdictTable.put(sql, {keys[0], "copies", 3, keys[1], keys[2]},
                         blob.subspan(sizeof(std::int32_t)));
    });
}

} // namespace

// Which pictures are near-duplicates is not kept: a passing error may have hidden some for good.
void convertCacheRowsToFormat4(Sql& sql, Job& job) {
    std::int64_t rows = 0;
    for (const char* table :
         {"images", "vectors", "profile_spaces", "curves", "hashes", "codes", "word_maps",
          "layouts", "tokens", "embeddings", "colour_layouts", "keypoints", "kinships"}) {
        rows += sql.integer(fmt::format("SELECT count(*) FROM {}", table));
    }
    job.begin(translate("Upgrading the library"), rows);
    for (const CacheTable& table :
         {imageTable, vectorTable, profileSpaceTable, curveTable, hashTable, codeTable}) {
        saltChecksums(sql, table, job);
    }
    saltChecksums(sql, wordMapTable, job, wordMapOfVersion2);
    saltChecksums(sql, layoutTable, job, layoutOfVersion2);
    moveToResults(sql, "tokens", "dinov2", job);
    moveToResults(sql, "embeddings", "siglip", job);
    moveToResults(sql, "colour_layouts", "colour_layout", job);
    joinKeypointsAndFingerprints(sql, job);
    moveVerdictsOnCopies(sql, job);
}

} // namespace semblance
