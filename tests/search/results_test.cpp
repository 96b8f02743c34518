#include "core/base/error.h"
#include "core/collection/file_pairs.h"
#include "core/query/duplicates/duplicates.h"
#include "core/query/examples.h"
#include "core/query/filter.h"
#include "core/query/result_export.h"
#include "core/query/stacks.h"
#include "core/store/library.h"
#include "tests/search/drawn_scenes.h"
#include "tests/search/indexed_photos.h"
#include "tests/support/test.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace semblance::test {

class ResultsTest : public QObject {
    Q_OBJECT

    static bool alike(const Photo& /*developed*/, const Photo& /*raw*/) { return true; }

    /// The photos' ids are their positions.
    static Catalogue catalogueOf(const std::vector<std::string>& paths,
                                 const std::filesystem::path& home = "/photos") {
        Catalogue catalogue;
        for (PhotoId id = 0; const std::string& path : paths) {
            catalogue.photos.push_back({.key = {0, id++}, .file = {path}});
        }
        catalogue.pairs = FilePairs(catalogue.photos, alike);
        catalogue.folders = PhotoFolders({{1, home}, {2, "/card"}});
        return catalogue;
    }

    static std::string textOf(const std::filesystem::path& file) {
        const Bytes bytes = readFile(file, 1000);
        return {bytes.begin(), bytes.end()};
    }

private Q_SLOTS:
    void aCatalogueFindsItsPhotosWhateverIdsAreMissing() {
        Random random(1);
        for (int trial = 0; trial < 200; ++trial) {
            Catalogue catalogue;
            const float keptShare = random.uniform();
            for (PhotoId id = 3; id < 30; ++id) {
                if (random.uniform() < keptShare) {
                    catalogue.photos.push_back({.key = {.id = id}});
                }
            }
            for (PhotoId id = 0; id < 33; ++id) {
                const auto found = std::ranges::find(
                    catalogue.photos, id, [](const Photo& photo) { return photo.key.id; });
                QCOMPARE(catalogue.find(id), found == catalogue.photos.end() ? nullptr : &*found);
            }
        }
    }

    void filtersByFolderAndName() {
        const auto passes = [](const Filter& filter, const std::string& path) {
            const Catalogue catalogue = catalogueOf({path}, "/home/photos");
            return PhotoTest(filter, catalogue, Picks()).passes(catalogue.photos.front());
        };
        QVERIFY(passes({}, "a.jpg") && passes({}, "/card/a.jpg"));
        for (const char* trip : {"trip", "./trip/", "x/../trip", "/home/photos/trip"}) {
            QVERIFY(passes({.subFolder = trip}, "trip/day 1/a.jpg"));
            QVERIFY(!passes({.subFolder = trip}, "trips/a.jpg") &&
                    !passes({.subFolder = trip}, "/card/trip/a.jpg"));
        }
        for (const char* home : {".", "..", "/home"}) {
            QVERIFY(passes({.subFolder = home}, "a.jpg") &&
                    !passes({.subFolder = home}, "/card/a.jpg"));
        }
        QVERIFY(passes({.subFolder = "/card/"}, "/card/a.jpg") &&
                !passes({.subFolder = "/card"}, "card/a.jpg"));
        QVERIFY(passes({.name = "img_[1]"}, "trip/IMG_[1].jpg"));
        QVERIFY(!passes({.name = "trip"}, "trip/a.jpg"));
        QVERIFY(passes({.name = "*.png"}, "trip/a.PNG"));
        QVERIFY(!passes({.name = "*.png"}, "a.png.jpg"));

        QCOMPARE(subFoldersOf(catalogueOf(
                     {"a/b/1.jpg", "2.jpg", "a/3.jpg", "/card/4.jpg", "/card/c/5.jpg"})),
                 (std::vector<std::string>{"/card/c", "a", "a/b"}));
    }

    void browsingAgainGivesWhatBrowsingAfreshDoes() {
        Random random(testSeed());
        const auto anyCatalogue = [&](const Catalogue& before) {
            auto catalogue = std::make_shared<Catalogue>();
            for (PhotoId id = 0; id < 40; ++id) {
                const Photo* kept = random.below(4) > 0 ? before.find(id) : nullptr;
                const std::string path =
                    fmt::format("{}/{}.{}", random.below(2), id / 2, id % 2 == 0 ? "jpg" : "nef");
                if (random.below(10) > 0) {
                    catalogue->photos.push_back(
                        kept != nullptr
                            ? *kept
                            : Photo{{.id = id}, {path, 0, random.below(5) * 1'000'000'000LL}});
                }
            }
            catalogue->pairs = FilePairs(catalogue->photos, alike);
            return catalogue;
        };
        Job job;
        for (int trial = 0; trial < 60; ++trial) {
            const Query query{.filter = {.subFolder = trial % 2 == 0 ? "" : "1"},
                              .order = static_cast<PhotoOrder>(trial % 3)};
            const Results earlier = answer(query, {anyCatalogue({})}, job);
            const CollectionState later{anyCatalogue(*earlier.catalogue)};
            QVERIFY(answer(query, later, job, {.listing = earlier.listing}).matches ==
                    answer(query, later, job).matches);
        }
    }

    void theIdenticalFileLeadsThenItsTwins() {
        const PhotoFolder folder(2, 4);
        const Image scene = texturedImage(0, 77, {400, 300});
        for (int shot = 0; shot < 4; ++shot) {
            // Other views of one scene, each with something else in it.
            Image view = cropped(scene, {4 * shot + 4, 3 * shot + 3, 360, 270});
            std::fill_n(view.at(0, 40 + 50 * shot), 40 * view.stride(), 40 * shot);
            writeJpeg(folder / fmt::format("shot {}.jpg", shot), view);
        }
        writeJpeg(folder / "b.jpg", cropped(scene, {0, 0, 360, 270}));
        for (const char* twin : {"a tagged.jpg", "a.jpg", "c.jpg"}) {
            copy(folder / "b.jpg", folder / twin);
        }
        tagJpeg(folder / "a tagged.jpg", "sea");
        const IndexedPhotos photos(folder);
        const TemporaryFolder outside;
        copy(folder / "b.jpg", outside / "retagged.jpg");
        tagJpeg(outside / "retagged.jpg", "lake");
        copy(folder / "a tagged.jpg", outside / "same bytes.jpg");

        const auto leaders = [&](const Example& example, Mode mode) {
            std::string paths;
            const std::vector<Match> matches =
                photos.verifiedResults({.like = {example}, .mode = mode});
            for (const Match& match : std::span(matches).first(4)) {
                paths += photos.pathOf(match.photo) + ';';
            }
            return paths;
        };
        for (const auto& [name, mode] : modeNames) {
            QCOMPARE(leaders(exampleFromFile(folder / "b.jpg"), mode),
                     "b.jpg;a tagged.jpg;a.jpg;c.jpg;");
            QCOMPARE(leaders(exampleFromFile(folder / "c.jpg"), mode),
                     "c.jpg;a tagged.jpg;a.jpg;b.jpg;");
            for (const char* file : {"same bytes.jpg", "retagged.jpg"}) {
                QCOMPARE(leaders(exampleFromFile(outside / file), mode),
                         "a tagged.jpg;a.jpg;b.jpg;c.jpg;");
            }
        }

        // Known by its pixels alone, it still leaves the marks room below it.
        const std::vector<Match> matches =
            photos.verifiedResults({.like = {{exampleFromFile(folder / "b.jpg").picture}}});
        QVERIFY(std::ranges::all_of(std::span(matches).first(4),
                                    [](const Match& match) { return match.mark == Mark::Copy; }));
        QCOMPARE(matches[4].mark, Mark::SameScene);
        VERIFY_THAT(matches[4].score, <, matches[3].score);
    }

    void damageIsNotTakenForAPhotoThatHasLeft() {
        const PhotoFolder folder(1, 3);
        IndexedPhotos photos(folder);
        const Query query{.like = {{photos.idOf(0, 0)}}};
        const PictureHash picture = photos.catalogue().find(photos.idOf(0, 1))->key.picture;
        Database& cache = photos.collection().library()->cache();
        cache.run("UPDATE images SET jpeg = x'00' WHERE picture = ?", {picture});
        QVERIFY_THROWS_EXCEPTION(DamagedLibrary, std::ignore = photos.verifiedResults(query));
        cache.run("DELETE FROM images WHERE picture = ?", {picture});
        QVERIFY_THROWS_EXCEPTION(DamagedCache, std::ignore = photos.verifiedResults(query));

        const CollectionState asked = photos.collection().state();
        remove(folder / photoName(0, 1));
        Job job;
        indexCollection(photos.collection(), {}, job);
        QCOMPARE(answer(query, asked, job).matches.size(), 3U);
    }

    void aRawWithItsJpegIsOnePhoto() {
        Catalogue catalogue =
            catalogueOf({"x.CR2", "x.jpg", "old/x.cr2", "y.nef", "y.JPG", "x.png"});

        catalogue.photos[3].facts.taken = 1'000'000;
        catalogue.photos[4].facts.taken = 9'000'000;
        const std::vector<Match> matches{{0, 0.9F}, {2}, {1, 0.5F}, {3}, {4}, {5}};
        QVERIFY(FilePairs(catalogue.photos, alike).folded(matches) ==
                (std::vector<Match>{{1, 0.9F}, {2}, {3}, {4}, {5}}));
        QCOMPARE(FilePairs(catalogueOf({"PXL_1.RAW-01.COVER.jpg", "PXL_1.RAW-02.ORIGINAL.dng",
                                        "a/z.jpg", "a/RAW/z.nef", "z.nef"})
                               .photos,
                           alike)
                     .size(),
                 2);
    }

    void aRawIsNoDuplicateOfItsJpeg() {
        const PhotoFolder folder(2, 2);
        // Formats are told by content, so this decodes, and pairs by its name.
        copy_file(folder / "kind0/0.jpg", folder / "kind0/0.dng");
        // An undated one that shows something else does not.
        writeJpeg(folder / "kind0/1.dng", clutter(1));
        IndexedPhotos photos(folder);
        QVERIFY(photos.catalogue().photos.size() == 6 && photos.catalogue().pairs.size() == 1);
        // The verdict on the other two is stored, so that no later Catalogue has to look again.
        QVERIFY(photos.catalogue().pairs.unjudged().empty());
        QCOMPARE(photos.collection().library()->cache().integer("SELECT count(*) FROM verdicts"),
                 1);
        Job job;
        QVERIFY(findDuplicates(photos.collection().state(), job).groups.empty());
        const auto matches = photos.results({.like = {{photos.idOf("kind0/0.dng")}}});
        QCOMPARE(matches.size(), 5U);
        QCOMPARE(matches.front().photo, photos.idOf(0, 0));
    }

    void aBurstIsLikePhotosTakenTogether() {
        const IndexedPhotos& photos = sharedPhotos();
        Catalogue catalogue = photos.catalogue();
        std::vector<Match> matches;
        for (const auto& [kind, variant, second] :
             {std::tuple(0, 0, 100), {1, 0, 101}, {0, 1, 102}, {0, 2, 500}}) {
            matches.push_back({photos.idOf(kind, variant)});
            const auto place = catalogue.find(matches.back().photo) - catalogue.photos.data();
            catalogue.photos[place].facts.taken = second;
        }
        const std::vector<Stack> stacks = stacked(matches, photos.snapshot(), catalogue);
        QCOMPARE(stacks.size(), 3U);
        QVERIFY(stacks[0].others == std::vector{matches[2]});
    }

    void csvKeepsNamesAsText() {
        const Catalogue catalogue =
            catalogueOf({"=1+1.jpg", "a,\"b\"\n.jpg", "@x/-y.jpg", "\t+z.jpg"});
        const std::vector<Match> matches{{0, 1}, {1, 0.5F, Mark::SameScene}, {2, 0.25F}, {3, 0}};
        QCOMPARE(resultsAsCsv(matches, catalogue), "rank,score,mark,path\r\n"
                                                   "1,1.000000,,\"./=1+1.jpg\"\r\n"
                                                   "2,0.500000,same scene,\"a,\"\"b\"\"\n.jpg\"\r\n"
                                                   "3,0.250000,,\"./@x/-y.jpg\"\r\n"
                                                   "4,0.000000,,\"./\t+z.jpg\"\r\n");
    }

    void jsonKeepsTheBytesOfAName() {
        const TemporaryFolder target;
        const std::vector<Match> matches{{1, 0.75F, Mark::Copy}, {0, 0.5F}};
        exportResults(matches, catalogueOf({"\xe9.jpg", "a.jpg"}), target / "out.JSON");
        const auto results = nlohmann::json::parse(textOf(target / "out.JSON")).at("results");
        QCOMPARE(results[0].dump(), R"({"mark":"copy","path":"a.jpg","rank":1,"score":0.75})");
        QCOMPARE(results[1].at("path_hex").get<std::string>(), "e92e6a7067");
    }

    void copiesSortByRankAndOverwriteNothing() {
        const TemporaryFolder photos;
        const TemporaryFolder target;
        const std::string longName = std::string(251, 'n') + ".jpg";
        const Catalogue catalogue =
            catalogueOf({"a/x.jpg", "b/x.jpg", "b/x.nef", longName, "gone.jpg"}, photos.path());
        for (const Photo& photo : std::span(catalogue.photos).first(4)) {
            writeBytes(photos / "b/unnamed", asBytes(photo.file.path));
            create_directories((photos / photo.file.path).parent_path());
            rename(photos / "b/unnamed", photos / photo.file.path);
        }
        writeBytes(target / "02 x.jpg", asBytes("mine"));
        create_symlink(photos / "new.jpg", target / "02 x (2).jpg");
        Job job;
        const CopyReport report =
            copyResults(std::vector<Match>{{1}, {0}, {4}, {3}}, catalogue, target.path(), job);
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
        const Catalogue catalogue{.folders = PhotoFolders({{1, "/photos"}, {2, photos.path()}})};
        Job job;
        for (const auto& target : {photos / "out", elsewhere / "link/out"}) {
            QVERIFY_THROWS_EXCEPTION(UsageError, copyResults({}, catalogue, target, job));
            QVERIFY_THROWS_EXCEPTION(UsageError, exportResults({}, catalogue, target));
        }
        QVERIFY(is_empty(photos.path()));
    }
};

SEMBLANCE_TEST(ResultsTest)

} // namespace semblance::test

#include "results_test.moc"
