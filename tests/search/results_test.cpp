#include "core/base/error.h"
#include "core/catalog/raw_pairs.h"
#include "core/query/filter.h"
#include "core/query/result_export.h"
#include "core/query/stacks.h"
#include "tests/search/indexed_photos.h"
#include "tests/support/test.h"

#include <nlohmann/json.hpp>

namespace semblance::test {

class ResultsTest : public QObject {
    Q_OBJECT

    /// The photos' ids are their positions.
    static Catalog catalogOf(const std::vector<std::string>& paths) {
        Catalog catalog;
        for (PhotoId id = 0; const std::string& path : paths) {
            catalog.photos.push_back({.key = {0, id++}, .file = {path}});
        }
        return catalog;
    }

    static std::string textOf(const std::filesystem::path& file) {
        const Bytes bytes = readFile(file, 1000);
        return {bytes.begin(), bytes.end()};
    }

private Q_SLOTS:
    void aCatalogFindsItsPhotosWhateverIdsAreMissing() {
        Random random(1);
        for (int trial = 0; trial < 200; ++trial) {
            Catalog catalog;
            const float keptShare = random.uniform();
            for (PhotoId id = 3; id < 30; ++id) {
                if (random.uniform() < keptShare) {
                    catalog.photos.push_back({.key = {.id = id}});
                }
            }
            for (PhotoId id = 0; id < 33; ++id) {
                const auto found = std::ranges::find(
                    catalog.photos, id, [](const Photo& photo) { return photo.key.id; });
                QCOMPARE(catalog.find(id), found == catalog.photos.end() ? nullptr : &*found);
            }
        }
    }

    void filtersByFolderAndName() {
        QVERIFY(ResultFilter().accepts("a.jpg"));
        QVERIFY(ResultFilter{.subFolder = "./trip/"}.accepts("trip/day 1/a.jpg"));
        QVERIFY(!ResultFilter{.subFolder = "trip"}.accepts("trips/a.jpg"));
        QVERIFY(ResultFilter{.name = "img_[1]"}.accepts("trip/IMG_[1].jpg"));
        QVERIFY(!ResultFilter{.name = "trip"}.accepts("trip/a.jpg"));
        QVERIFY(ResultFilter{.name = "*.png"}.accepts("trip/a.PNG"));
        QVERIFY(!ResultFilter{.name = "*.png"}.accepts("a.png.jpg"));
        const Catalog catalog = catalogOf({"a/b/1.jpg", "2.jpg", "a/3.jpg"});
        const std::vector<Match> matches{{2}, {1}, {9}, {0}};
        QVERIFY(filtered(matches, catalog, {.subFolder = "a"}) == (std::vector<Match>{{2}, {0}}));
        QCOMPARE(subFoldersOf(catalog), (std::vector<std::string>{"a", "a/b"}));
    }

    void aRawWithItsJpegIsOnePhoto() {
        Catalog catalog = catalogOf({"x.CR2", "x.jpg", "old/x.cr2", "y.nef", "y.JPG", "x.png"});
        catalog.photos[3].facts.taken = 1'000'000;
        catalog.photos[4].facts.taken = 9'000'000;
        const std::vector<Match> matches{{0, 0.9F}, {2}, {1, 0.5F}, {3}, {4}, {5}};
        QVERIFY(RawPairs(catalog).folded(matches) ==
                (std::vector<Match>{{1, 0.9F}, {2}, {3}, {4}, {5}}));
    }

    void aRawIsNoDuplicateOfItsJpeg() {
        const PhotoFolder folder(2, 2);
        // Formats are told by content, so this decodes, and pairs by its name.
        copy_file(folder / "kind0/0.jpg", folder / "kind0/0.dng");
        const IndexedPhotos photos(folder);
        QCOMPARE(photos.catalog().photos.size(), 5U);
        Job job;
        QVERIFY(findDuplicates(photos.snapshot(), photos.catalog(), job).empty());
        const auto matches = photos.results({.like = {{photos.idOf("kind0/0.dng")}}});
        QCOMPARE(matches.size(), 4U);
        QCOMPARE(matches.front().photo, photos.idOf(0, 0));
    }

    void aBurstIsLikePhotosTakenTogether() {
        const IndexedPhotos& photos = sharedPhotos();
        Catalog catalog = photos.catalog();
        std::vector<Match> matches;
        for (const auto& [kind, variant, second] :
             {std::tuple(0, 0, 100), {1, 0, 101}, {0, 1, 102}, {0, 2, 500}}) {
            matches.push_back({photos.idOf(kind, variant)});
            const auto place = catalog.find(matches.back().photo) - catalog.photos.data();
            catalog.photos[place].facts.taken = second;
        }
        const std::vector<Stack> stacks = stacked(matches, photos.snapshot(), catalog);
        QCOMPARE(stacks.size(), 3U);
        QVERIFY(stacks[0].others == std::vector{matches[2]});
    }

    void csvKeepsNamesAsText() {
        const Catalog catalog = catalogOf({"=1+1.jpg", "a,\"b\"\n.jpg", "@x/-y.jpg", "\t+z.jpg"});
        const std::vector<Match> matches{{0, 1}, {1, 0.5F, Mark::SameScene}, {2, 0.25F}, {3, 0}};
        QCOMPARE(resultsAsCsv(matches, catalog), "rank,score,mark,path\r\n"
                                                 "1,1.000000,,\"./=1+1.jpg\"\r\n"
                                                 "2,0.500000,same scene,\"a,\"\"b\"\"\n.jpg\"\r\n"
                                                 "3,0.250000,,\"./@x/-y.jpg\"\r\n"
                                                 "4,0.000000,,\"./\t+z.jpg\"\r\n");
    }

    void jsonKeepsTheBytesOfAName() {
        const TemporaryFolder target;
        const std::vector<Match> matches{{1, 0.75F, Mark::Copy}, {0, 0.5F}};
        exportResults(matches, catalogOf({"\xe9.jpg", "a.jpg"}), "/photos", target / "out.JSON");
        const auto results = nlohmann::json::parse(textOf(target / "out.JSON")).at("results");
        QCOMPARE(results[0].dump(), R"({"mark":"copy","path":"a.jpg","rank":1,"score":0.75})");
        QCOMPARE(results[1].at("path_hex").get<std::string>(), "e92e6a7067");
    }

    void copiesSortByRankAndOverwriteNothing() {
        const TemporaryFolder photos;
        const TemporaryFolder target;
        const std::string longName = std::string(251, 'n') + ".jpg";
        const Catalog catalog = catalogOf({"a/x.jpg", "b/x.jpg", "b/x.nef", longName, "gone.jpg"});
        for (const Photo& photo : std::span(catalog.photos).first(4)) {
            writeBytes(photos / "b/unnamed", asBytes(photo.file.path));
            create_directories((photos / photo.file.path).parent_path());
            rename(photos / "b/unnamed", photos / photo.file.path);
        }
        writeBytes(target / "02 x.jpg", asBytes("mine"));
        create_symlink(photos / "new.jpg", target / "02 x (2).jpg");
        Job job;
        const CopyReport report = copyResults(std::vector<Match>{{1}, {0}, {4}, {3}}, catalog,
                                              photos.path(), target.path(), job);
        QCOMPARE(textOf(target / "01 x.jpg"), "b/x.jpg");
        QCOMPARE(textOf(target / "01 x.nef"), "b/x.nef");
        QCOMPARE(textOf(target / "02 x.jpg"), "mine");
        QCOMPARE(textOf(target / "02 x (3).jpg"), "a/x.jpg");
        QVERIFY(!exists(photos / "new.jpg"));
        QCOMPARE(report.copies.size(), 4U);
        QCOMPARE(report.failed.size(), 1U);
        QCOMPARE(report.failed[0].path, "gone.jpg");
    }

    void nothingIsWrittenInThePhotoFolder() {
        const TemporaryFolder photos;
        const TemporaryFolder elsewhere;
        create_directory_symlink(photos.path(), elsewhere / "link");
        Job job;
        for (const auto& target : {photos / "out", elsewhere / "link/out"}) {
            QVERIFY_THROWS_EXCEPTION(UsageError, copyResults({}, {}, photos.path(), target, job));
            QVERIFY_THROWS_EXCEPTION(UsageError, exportResults({}, {}, photos.path(), target));
        }
        QVERIFY(is_empty(photos.path()));
    }
};

SEMBLANCE_TEST(ResultsTest)

} // namespace semblance::test

#include "results_test.moc"
