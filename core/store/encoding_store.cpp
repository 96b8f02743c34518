#include "core/store/encoding_store.h"

#include "core/base/blob.h"
#include "core/base/translate.h"
#include "core/store/cache_rows.h"
#include "core/topics/options.h"

#include <fmt/ranges.h>

namespace semblance {
namespace {

void insertWordMap(Sql& sql, const StoredVocabulary& vocabulary, PictureHash picture,
                   const WordMap& map) {
    if (sql.integer("SELECT count(*) FROM word_maps WHERE vocabulary = ? AND picture = ?",
                    {vocabulary.hash, picture}) == 0) {
        wordMapTable.put(sql, {vocabulary.hash, picture}, map.toBlob());
    }
}

/// Gathers stored signatures a segment at a time.
class VectorReader {
public:
    explicit VectorReader(const StoredModel& model)
        : model_(model.hash),
          vectors_(*model.topics, model.profiles ? model.profiles->length() : 0) {}

    void add(PhotoKey photo, ByteView blob) {
        keys_.push_back(photo);
        const std::span packed = signatures_.emplace_back(vectors_.packedLength());
        const ByteView stored = vectorTable.verified(blob, {model_, photo.picture});
        BlobReader::require(stored.size() == packed.size_bytes());
        std::memcpy(packed.data(), stored.data(), packed.size_bytes());
        if (std::ssize(keys_) == PhotoVectors::segmentRows) {
            flush();
        }
    }

    PhotoVectors take() {
        flush();
        return std::move(vectors_);
    }

private:
    void flush() { vectors_.append(std::exchange(keys_, {}), std::exchange(signatures_, {})); }

    std::uint64_t model_;
    PhotoVectors vectors_;
    std::vector<PhotoKey> keys_;
    std::vector<PackedSignature> signatures_;
};

} // namespace

std::shared_ptr<const ProfileSpace> EncodingStore::profileSpace(const StoredModel& model) const {
    std::shared_ptr<const ProfileSpace> space;
    cache_->forEach(
        "SELECT data FROM profile_spaces WHERE model = ?", {model.hash}, [&](const Row& row) {
            space = std::make_shared<ProfileSpace>(
                ProfileSpace::fromBlob(profileSpaceTable.verified(row.blob(0), {model.hash}),
                                       model.topics, *model.vocabulary.words));
        });
    return space;
}

void EncodingStore::addProfileSpace(const StoredModel& model) {
    const Bytes space = model.profiles->toBlob();
    cache_->write([&](Sql& sql) {
        sql.run("DELETE FROM vectors WHERE model = ?", {model.hash});
        sql.run("DELETE FROM hashes WHERE model = ?", {model.hash});
        profileSpaceTable.put(sql, {model.hash}, space);
    });
}

std::optional<WordMap> EncodingStore::wordMap(const StoredVocabulary& vocabulary,
                                              PictureHash picture) const {
    std::optional<WordMap> map;
    const Sql::Values keys{vocabulary.hash, picture};
    cache_->forEach("SELECT data FROM word_maps WHERE vocabulary = ? AND picture = ?", keys,
                    [&](const Row& row) {
                        map = WordMap::fromBlob(wordMapTable.verified(row.blob(0), keys),
                                                vocabulary.words->wordCount());
                    });
    return map;
}

void EncodingStore::requireWordMapBesideVector(const ModelHashes& model,
                                               PictureHash picture) const {
    cache_->forEach("SELECT 1 FROM vectors WHERE picture = ?1 AND model = ?2 AND NOT EXISTS "
                    "(SELECT 1 FROM word_maps WHERE picture = ?1 AND vocabulary = ?3)",
                    {picture, model.model, model.vocabulary}, [](const Row&) {
                        throw DamagedLibrary(translate("it has lost a photo's words"));
                    });
}

void EncodingStore::dropIncomplete(const StoredModel& model) {
    constexpr std::array incompleteRows{
        "FROM vectors WHERE model = ?1 AND NOT EXISTS (SELECT 1 FROM word_maps "
        "WHERE picture = vectors.picture AND vocabulary = ?2)",
        "FROM codes WHERE id >> 40 = (SELECT id FROM hashes WHERE model = ?1) AND ?2 NOT NULL AND "
        "NOT EXISTS (SELECT 1 FROM vectors WHERE picture = codes.picture AND model = ?1)"};
    for (const std::string rows : incompleteRows) {
        if (cache_->integer("SELECT count(*) " + rows, {model.hash, model.vocabulary.hash}) > 0) {
            cache_->run("DELETE " + rows, {model.hash, model.vocabulary.hash});
        }
    }
}

PhotoVectors EncodingStore::vectorsOf(const StoredModel& model,
                                      std::span<const PhotoKey> photos) const {
    VectorReader reader(model);
    cache_->read([&](Sql& sql) {
        for (const PhotoKey& photo : photos) {
            sql.forEach("SELECT data FROM vectors WHERE picture = ? AND model = ?",
                        {photo.picture, model.hash},
                        [&](const Row& row) { reader.add(photo, row.blob(0)); });
        }
    });
    return reader.take();
}

PhotoVectors EncodingStore::allVectors(const StoredModel& model,
                                       std::span<const PhotoKey> photos) const {
    VectorReader reader(model);
    // A damaged index may give a row twice.
    std::vector<bool> added(photos.size());
    cache_->forEach(
        "SELECT picture, data FROM vectors WHERE model = ?", {model.hash}, [&](const Row& row) {
            for (const PhotoKey& photo :
                 std::ranges::equal_range(photos, row.hash(0), {}, &PhotoKey::picture)) {
                if (auto seen = added[&photo - photos.data()]; !seen) {
                    seen = true;
                    reader.add(photo, row.blob(1));
                }
            }
        });
    return reader.take();
}

void EncodingStore::addWordMaps(const StoredVocabulary& vocabulary,
                                std::span<const PhotoKey> photos, std::span<const WordMap> maps) {
    cache_->write([&](Sql& sql) {
        for (std::size_t i = 0; i < photos.size(); ++i) {
            insertWordMap(sql, vocabulary, photos[i].picture, maps[i]);
        }
    });
}

void EncodingStore::add(const StoredModel& model, std::span<const PhotoKey> photos,
                        std::span<const WordMap> maps,
                        std::span<const PackedSignature> signatures) {
    cache_->write([&](Sql& sql) {
        for (std::size_t i = 0; i < photos.size(); ++i) {
            insertWordMap(sql, model.vocabulary, photos[i].picture, maps[i]);
            const ByteView packed(reinterpret_cast<const std::uint8_t*>(signatures[i].data()),
                                  std::span(signatures[i]).size_bytes());
            if (sql.integer("SELECT count(*) FROM vectors WHERE model = ? AND picture = ?",
                            {model.hash, photos[i].picture}) == 0) {
                vectorTable.put(sql, {model.hash, photos[i].picture}, packed);
            }
        }
    });
}

Bytes EncodingStore::layout(const StoredModel& model) const {
    return cache_
        ->verifiedBlob(layoutTable, "SELECT data FROM layouts WHERE model = ?", {model.hash})
        .value_or(Bytes());
}

void EncodingStore::setLayout(const StoredModel& model, ByteView layout) {
    cache_->write([&](Sql& sql) { layoutTable.put(sql, {model.hash}, layout); });
}

std::vector<CurvePoint> EncodingStore::curve(const StoredModel& model) const {
    const Bytes blob =
        cache_->verifiedBlob(curveTable, "SELECT data FROM curves WHERE model = ?", {model.hash})
            .value_or(Bytes());
    std::vector<CurvePoint> curve;
    for (BlobReader in(blob); !in.atEnd();) {
        curve.push_back({in.number<int>(),
                         in.integer(0, mostLayers),
                         {in.number<float>(), in.number<float>(), in.number<float>(),
                          in.number<float>(), in.number<int>(), in.number<int>()}});
    }
    return curve;
}

void EncodingStore::setCurve(const StoredModel& model, std::span<const CurvePoint> curve) {
    BlobWriter out;
    for (const auto& [step, layer, vitals] : curve) {
        out.number(step);
        out.number(layer);
        for (const float value : {vitals.reconstructionError, vitals.perplexity,
                                  vitals.meanActivation, vitals.negativeShare}) {
            out.number(value);
        }
        out.number(vitals.deadTopics);
        out.number(vitals.topics);
    }
    cache_->write([&](Sql& sql) { curveTable.put(sql, {model.hash}, out.take()); });
}

void EncodingStore::keepOnly(std::span<const ModelHashes> kept) {
    cache_->write([&](Sql& sql) {
        const auto prune = [&](const char* table, const char* column, auto hashIn) {
            std::vector<std::uint64_t> present;
            sql.forEach(fmt::format("SELECT DISTINCT {} FROM {}", column, table), {},
                        [&](const Row& row) { present.push_back(row.hash(0)); });
            for (const std::uint64_t hash : present) {
                if (std::ranges::count(kept, hash, hashIn) == 0) {
                    sql.run(fmt::format("DELETE FROM {} WHERE {} = ?", table, column), {hash});
                }
            }
        };
        for (const char* table : {"vectors", "profile_spaces", "hashes", "layouts", "curves"}) {
            prune(table, "model", &ModelHashes::model);
        }
        prune("word_maps", "vocabulary", &ModelHashes::vocabulary);
    });
    cache_->foldLog();
}

} // namespace semblance
