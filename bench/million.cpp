// bench_million FOLDER LIBRARY MEASUREMENT...: search among a million crops of the folder's photos.
// `build` makes them in LIBRARY/million, and the other measurements use that.

#include "bench/search_bench.h"
#include "core/base/checksum.h"
#include "core/base/order.h"
#include "core/base/parallel.h"
#include "core/base/products.h"
#include "core/features/embedding.h"
#include "core/features/zones.h"
#include "core/hashing/methods.h"
#include "core/indexing/metadata_update.h"
#include "core/places/gazetteer.h"
#include "core/search/ranking.h"
#include "core/store/cache_rows.h"
#include "core/store/library.h"

#include <fstream>

namespace semblance::bench {
namespace {

namespace fs = std::filesystem;

constexpr Index million = 1'000'000;
constexpr Index queryCount = 200;
constexpr Index places = 20;

fs::path millionFolder(const IndexedFolder& folder) {
    return folder.collection.library()->folder() / "million";
}

/// Random crops, along the blocks, of 40% to 100% of each side.
class Cropper {
public:
    explicit Cropper(const IndexedFolder& folder) : snapshot_(folder.snapshot) {
        for (const PhotoKey& key : folder.catalogue->keys()) {
            maps_.push_back(snapshot_->photos->wordMap(key.id));
            photos_.push_back(key.id);
        }
    }

    /// The first photos are held out: no crop of theirs is in the collection.
    [[nodiscard]] Index sourceOf(Index crop) const {
        return queryCount + crop % (std::ssize(maps_) - queryCount);
    }
    [[nodiscard]] PhotoId photoOf(Index crop) const { return photos_[sourceOf(crop)]; }

    [[nodiscard]] std::vector<Signature> crops(Index first, Index count) const {
        std::vector<WordMap> windows;
        for (Index crop = first; crop < first + count; ++crop) {
            Random random(crop);
            const float width = random.uniform(0.4F, 1);
            const float height = random.uniform(0.4F, 1);
            const Region region{random.uniform(0, 1 - width), random.uniform(0, 1 - height), width,
                                height};
            const WordMap& map = maps_[sourceOf(crop)];
            windows.push_back(windowOf(map, cellsIn(region, map.grid)));
        }
        return snapshot_->signaturesOf(windows);
    }

    /// Near that of its photo, so that no two tie.
    [[nodiscard]] Embedding embeddingOf(Index crop) const {
        const Vector& own = maps_[sourceOf(crop)].embedding;
        Random random(crop);
        return Embedding::of((own + 0.005F * normalMatrix(1, own.size(), random)).normalized());
    }

    /// Further crops, and then the photos that are held out.
    [[nodiscard]] Matrix queries() const {
        Matrix profiles(2 * queryCount, snapshot_->vectors.profileLength());
        for (Index row = 0;
             const auto& part : {crops(million, queryCount),
                                 snapshot_->signaturesOf(std::span(maps_).first(queryCount))}) {
            for (const Signature& signature : part) {
                profiles.row(row++) = signature.profile;
            }
        }
        return profiles;
    }

private:
    std::shared_ptr<const Snapshot> snapshot_;
    std::vector<WordMap> maps_;
    std::vector<PhotoId> photos_;
};

void writeFloats(std::ofstream& out, std::span<const float> values) {
    out.write(reinterpret_cast<const char*>(values.data()),
              static_cast<std::streamsize>(values.size_bytes()));
}

/// Only its embedding is ever read, since it has its words and no sketch is asked for.
void addResults(Sql& sql, PictureHash picture, const Analysers& analysers, const Bytes& embedding) {
    for (const Analyser* analyser : analysers) {
        resultTable.put(sql, {picture, std::string(analyser->kind.id), analyser->kind.version},
                        analyser == &siglipAnalyser ? embedding : Bytes());
    }
}

/// A crop borrows its source's rows through views, with the checksums that its own key calls for.
void addCrop(Sql& sql, PictureHash crop, PictureHash source, std::uint64_t vocabulary) {
    const auto checksum = [&](const CacheTable& table, std::vector<SqlValue> keys,
                              const char* query) {
        std::uint64_t sum = 0;
        keys.emplace_back(source);
        sql.forEach(query, {source}, [&](const Row& row) { sum = checksumIn(row.blob(0)); });
        sum ^= table.saltOf(keys);
        keys.back() = crop;
        return std::bit_cast<std::array<std::uint8_t, checksumSize>>(sum ^ table.saltOf(keys));
    };
    sql.run(
        "INSERT INTO crops VALUES (?, ?, ?, ?)",
        {crop, source, checksum(imageTable, {}, "SELECT jpeg FROM source_images WHERE picture = ?"),
         checksum(wordMapTable, {vocabulary}, "SELECT data FROM source_maps WHERE picture = ?")});
}

/// Outings of 25 photos over twenty years, for `browsing`.
Metadata madeUpMetadata(PhotoId photo) {
    Random outing(photo / 25);
    const ClockTime day =
        clockTimeOf(2005, 1, 1).value_or(0) + ClockTime{86'400} * outing.below(7300);
    const Position at{outing.uniform(35, 60), outing.uniform(-10, 30)};
    return {.taken = CaptureTime{day + 60 * (photo % 25)},
            .camera = fmt::format("A maker's camera {}", outing.below(8)),
            .lens = fmt::format("A zoom lens of {} mm", outing.below(20)),
            .position = at,
            .place = placeAt(at),
            .rating = Random(photo).below(6),
            .keywords = {fmt::format("keyword {}", outing.below(200)), "outing"}};
}

/// Crop i is photo i + 1. To save the disk, its thumbnail and word map are those of the photo that
/// it was cut from, and its file is a link to an empty one, which a scan lists and never opens.
template <Index Count>
void build(const IndexedFolder& folder) {
    constexpr Index batch = 2000;
    const fs::path root = millionFolder(folder);
    const StoredModel& model = folder.snapshot->model;
    const Cropper cropper(folder);
    Job job;
    folder.collection.library()->copyTo(root / "library", job, [&](Database& copy) {
        FolderStore(copy).move(1, root / "photos");
        copy.write([&](Sql& sql) {
            sql.runScript("DELETE FROM photos; DELETE FROM drives");
            sql.run("UPDATE models SET photos = ?1, last_photo = ?1", {Count});
        });
    });
    Library library(root / "library", job);
    library.cache().run("DELETE FROM word_maps WHERE vocabulary != ?", {model.vocabulary.hash});
    const Analysers analysers = analysersWantedBy(*folder.snapshot->settings);
    const bool embeds = folder.snapshot->settings->descriptor.embeds();
    library.cache().write([](Sql& sql) {
        sql.runScript(R"sql(
            DELETE FROM vectors;
            DELETE FROM results;
            ALTER TABLE images RENAME TO source_images;
            ALTER TABLE word_maps RENAME TO source_maps;
            CREATE TABLE crops (
                picture INTEGER NOT NULL UNIQUE, source INTEGER, image_sum BLOB, map_sum BLOB);
            CREATE VIEW images AS
                SELECT crops.picture, substr(jpeg, 1, length(jpeg) - 8) || image_sum AS jpeg
                FROM crops LEFT JOIN source_images ON source_images.picture = source;
            CREATE VIEW word_maps AS
                SELECT vocabulary, crops.picture, substr(data, 1, length(data) - 8) || map_sum AS data
                FROM crops JOIN source_maps ON source_maps.picture = source;
        )sql");
    });

    std::ofstream profiles(root / "profiles.f32", std::ios::binary);
    for (Index first = 0; first < Count; first += batch) {
        const std::string album = fmt::format("{:03}", first / batch);
        create_directories(root / "photos" / album);
        writeFile(root / "photos" / album / "0.jpg", {});
        const FileStamp stamp = scanFolder(root / "photos" / album, job).files.at(0);
        std::vector<PackedSignature> packed(batch);
        parallelEach(batch / 100, [&](Index part) {
            std::ranges::transform(cropper.crops(first + 100 * part, 100),
                                   packed.begin() + 100 * part, packSignature);
        });
        PhotoChanges changes;
        library.cache().write([&](Sql& sql) {
            for (Index i = 0; i < batch; ++i) {
                const std::string path = fmt::format("{}/{}.jpg", album, i);
                if (i > 0) {
                    create_hard_link(root / "photos" / album / "0.jpg", root / "photos" / path);
                }
                const Photo& source = *folder.catalogue->find(cropper.photoOf(first + i));
                const PhotoKey key{Random(first + i + 1).next(), first + i + 1};
                changes.found.push_back(
                    {key, {path, 0, stamp.modified}, {source.facts.size}, key.picture});
                addCrop(sql, key.picture, source.key.picture, model.vocabulary.hash);
                addResults(sql, key.picture, analysers,
                           embeds ? cropper.embeddingOf(first + i).toBlob() : Bytes());
                const std::span values(packed[i]);
                vectorTable.put(
                    sql, {model.hash, key.picture},
                    {reinterpret_cast<const std::uint8_t*>(values.data()), values.size_bytes()});
                const Vector profile = unpackProfile(values.last(model.profiles->length()));
                writeFloats(profiles, elements(profile));
            }
        });
        PhotoStore store = library.photos(PhotoFolders(library.folders().all()));
        store.apply(changes);
        for (Photo& photo : changes.found) {
            photo.setMetadata(Count < million ? madeUpMetadata(photo.key.id) : Metadata(),
                              metadataStampOf(photo, {}));
        }
        store.setMetadata(changes.found);
    }
    Collection crops(root / "photos", root / "library");
    fmt::print("The codes are learned and stored in {:.0f} s\n",
               millisecondsOf([&] { indexCollection(crops, {}, job); }) / 1e3);
}

/// Writes the queries, and for each its time and its first 20, for million_faiss.py to judge.
void measureQueries(const IndexedFolder& folder) {
    const fs::path root = millionFolder(folder);
    Collection crops(root / "photos", root / "library");
    fmt::print("The library is loaded in {:.0f} ms\n", millisecondsOf([&] { crops.load(); }));
    const auto snapshot = crops.snapshot();
    const Matrix queries = Cropper(folder).queries();
    std::ofstream asked(root / "queries.f32", std::ios::binary);
    writeFloats(asked, elements(queries));
    std::ofstream answers(root / "answers.txt");
    for (const auto query : queries.rowwise()) {
        std::vector<Match> nearest;
        answers << millisecondsOf([&] { nearest = snapshot->codes->nearest(query, places); });
        for (const Match& match : nearest) {
            answers << ' ' << match.photo - 1;
        }
        answers << '\n';
    }
    std::vector<double> whole;
    Job job;
    for (const PhotoKey& key : folder.sample(51)) {
        const auto picture =
            std::make_shared<const Image>(folder.snapshot->photos->workingImage(key.id));
        whole.push_back(millisecondsOf([&] {
            return answer({.like = {{picture}}, .verify = false}, crops.state(), job,
                          {.top = places});
        }));
    }
    std::ranges::sort(whole);
    fmt::print("A whole search in the mode best, from a decoded picture: median {:.1f} ms\n",
               whole[whole.size() / 2]);
}

/// Which method's 256 bits shortlist the true neighbours best, among 50,000 crops.
void measureMethods(const IndexedFolder& folder) {
    const Cropper cropper(folder);
    const Matrix queries = cropper.queries();
    Matrix profiles(50'000, queries.cols());
    std::ifstream(millionFolder(folder) / "profiles.f32", std::ios::binary)
        .read(reinterpret_cast<char*>(profiles.data()),
              static_cast<std::streamsize>(elements(profiles).size_bytes()));
    const Matrix cosines = rowProducts(queries, profiles);
    std::vector<HashingMethod> methods(hashingMethods.begin(), hashingMethods.end());
    methods.push_back(
        {"HetDH, all axes", [](const Matrix& data, Index bits, Random& random, Job& job) {
             return fitHetdh(data, bits, {.inputAxes = data.cols()}, random, job);
         }});
    for (const auto& [name, fit] : methods) {
        Random random(0);
        Job job;
        const Hasher hash = fit(profiles.topRows(8192), CodeIndex::bits, random, job);
        const Codes codes = codesOf(hash(profiles));
        const Codes asked = codesOf(hash(queries));
        double found = 0;
        for (Index query = 0; query < queries.rows(); ++query) {
            const std::vector<Index> exact = largestFirst(rowElements(cosines, query), places);
            std::vector<NearCode> shortlist = nearestCodes(codes, asked.col(query), 5 * places);
            shortlist.resize(5 * places);
            for (const NearCode near : shortlist) {
                found += static_cast<double>(std::ranges::count(exact, near.column));
            }
        }
        fmt::print("{:16} {:.3f} of the exact 20 are among its first 100\n", name,
                   found / places / static_cast<double>(queries.rows()));
    }
}

} // namespace
} // namespace semblance::bench

int main(int argc, char** argv) {
    using namespace semblance::bench;
    return runMeasurements({argv, argv + argc}, {{"build", build<million>},
                                                 {"build-a-tenth", build<million / 10>},
                                                 {"methods", measureMethods},
                                                 {"queries", measureQueries}});
}
