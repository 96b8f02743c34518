#include "core/analysers/keypoints.h"
#include "core/base/checksum.h"
#include "core/collection/topic_names.h"
#include "core/explain/photo_map.h"
#include "core/geometry/blobs.h"
#include "core/lab/tuning/run_store.h"
#include "core/settings/presets.h"
#include "core/store/file_format.h"
#include "core/store/library_files.h"
#include "core/store/schema.h"
#include "core/store/upkeep.h"
#include "tests/support/fixtures.h"
#include "tests/support/indexed.h"
#include "tests/support/searching.h"
#include "tests/support/shared_data.h"

#include <SQLiteCpp/SQLiteCpp.h>
#include <fmt/format.h>

namespace semblance::test {
namespace {

void makeFixture(const std::string& start) {
    const PhotoFolder photos(2, 2);
    writeBytes(photos / "empty.jpg", {});
    const TemporaryFolder library;
    Collection collection(photos.path(), library.path());
    Job job;
    const Settings tiny =
        fromPreset(R"({"words": 16, "colour_words": 8, "layers": [8, 6], "steps": 200})");
    indexCollection(collection, {.settings = tiny}, job);
    nameTopic(*collection.library(), *collection.snapshot(), {0, 1}, "Stripes");
    collection.library()->folders().move(collection.catalogue()->folders.all().front().id,
                                         fixtureFolder);
    collection.photoStore().setDrives({});
    for (const auto& [database, ending] : {std::pair(&collection.library()->catalogue(), ".sqlite"),
                                           {&collection.library()->cache(), "-cache.sqlite"}}) {
        database->copyTo(start + ending, job);
    }
}

} // namespace

/// Libraries of every format that there has been must go on working. With SEMBLANCE_MAKE_FIXTURE
/// set, this first writes that of the present format, unless there is one.
class FixtureTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() {
        const std::string start =
            sourcePath(fmt::format("tests/store/fixtures/format-{}", libraryFormat));
        if (qEnvironmentVariableIsSet("SEMBLANCE_MAKE_FIXTURE") &&
            !std::filesystem::exists(start + ".sqlite")) {
            makeFixture(start);
        }
    }

    void everyFormatOpensAndIsSearchable() {
        for (int format = 1; format <= libraryFormat; ++format) {
            const TemporaryFolder library;
            copyFixture(fmt::format("format-{}", format), library.path());
            Collection collection(fixtureFolder, library.path());
            Job job;
            const IndexReport report = indexCollection(collection, {}, job);
            QVERIFY(report.offline && !report.trained && report.decoded == 0);
            QCOMPARE(collection.settings().vocabulary.textureWords, 16);
            QCOMPARE(collection.catalogue()->skipped.at(0).path, "empty.jpg");
            const auto snapshot = collection.snapshot();
            const PhotoId photo = photoAt(collection, photoName(1, 0)).key.id;
            // Described anew, so that the stored vectors must agree with today's code.
            const auto picture =
                std::make_shared<const Image>(snapshot->photos->workingImage(photo));
            const std::vector<Match> matches =
                search(*snapshot, {.like = {{picture}}, .mode = Mode::Words}, 2);
            QCOMPARE(matches.at(0).photo, photo);
            VERIFY_THAT(matches.at(0).score, >, 0.99);
            QCOMPARE(matches.at(1).photo, photoAt(collection, photoName(1, 1)).key.id);
            const TopicNames names = TopicNames::load(*collection.library(), *snapshot);
            QCOMPARE(names.placed.size() + names.unplaced.size(), 1U);
        }
    }

    /// A change to a format that has landed is one more step, and one more hash here.
    void theStatementsOfEachFormatAreFrozen() {
        const auto hashesOf = [](const Schema& schema) {
            std::string hashes;
            for (int format = schema.firstFormat; format <= schema.format(); ++format) {
                hashes += fmt::format("{}: {:016x}. ", format,
                                      hashOf(asBytes(statementsOf(schema.upTo(format)))));
            }
            return QString::fromStdString(hashes);
        };
        QCOMPARE(
            hashesOf(catalogueSchema),
            "3: 8af7d068567dbe0b. 4: 7cb9e242964af66c. 5: 7cb9e242964af66c. 6: 7cb9e242964af66c. "
            "7: 3501884c94536fb8. 8: 3501884c94536fb8. 9: d0ace90a69a3f258. ");
        QCOMPARE(hashesOf(cacheSchema), "3: af7a2092e04b2093. 4: ac95f1a23ad8d5ee. ");
    }

    void aMigratedFileHasTheStatementsOfANewOne() {
        for (int format = 1; format <= libraryFormat; ++format) {
            const TemporaryFolder folder;
            copyFixture(fmt::format("format-{}", format), folder.path());
            const auto hasThoseItClaims = [&] {
                return hasItsStatements(uriOf(folder / catalogueName), catalogueSchema) &&
                       hasItsStatements(uriOf(folder / cacheName), cacheSchema);
            };
            QVERIFY(format < firstSplitFormat || hasThoseItClaims());
            Job job;
            Library library(folder.path(), job);
            QVERIFY(hasThoseItClaims());
            QCOMPARE(library.cache().format(), cacheSchema.format());
        }
    }

    void theResultsInACacheOfFormat3AreKept_data() {
        QTest::addColumn<bool>("isDamaged");
        QTest::addRow("sound") << false;
        QTest::addRow("with a damaged header") << true;
    }
    void theResultsInACacheOfFormat3AreKept() {
        QFETCH(const bool, isDamaged);
        const TemporaryFolder folder;
        copyFixture("format-3", folder.path());
        const Keypoints keypoints = findBlobs(texturedImage(0, 0));
        PictureHash picture = 0;
        Database(folder / cacheName, cacheSchema).write([&](Sql& sql) {
            picture = sql.integer("SELECT picture FROM images");
            for (const std::string table : {"tokens", "embeddings", "colour_layouts"}) {
                sql.run("INSERT INTO " + table + " VALUES (?, ?)",
                        {picture, withChecksum(asBytes(table))});
            }
            sql.run("INSERT INTO tokens VALUES (7, x'0123456789abcdef01')");
            sql.run("INSERT INTO keypoints VALUES (?, 0, ?)",
                    {picture, withChecksum(packKeypoints(keypoints))});
            sql.run("INSERT INTO fingerprints VALUES (?, 0, 1, ?)",
                    {picture, withChecksum(Bytes{9, 0, 0, 0, 0, 0, 0, 0})});
            sql.run("INSERT INTO kinships VALUES (?, 1, 2, ?)",
                    {picture, withChecksum(Bytes{3, 0, 0, 0, 5})});
        });
        if (isDamaged) {
            Bytes file = readFile(folder / cacheName, 1 << 24);
            file.front() ^= 1U;
            writeBytes(folder / cacheName, file);
        }
        Job job;
        Library library(folder.path(), job);
        const auto resultOf = [&](const Analyser& analyser) {
            return library.results().find({analyser.kind.id, 1}, picture).value_or(Bytes());
        };
        QCOMPARE(asText(resultOf(dinov2Analyser)), "tokens");
        QCOMPARE(asText(resultOf(siglipAnalyser)), "embeddings");
        QCOMPARE(asText(resultOf(colourLayoutAnalyser)), "colour_layouts");
        QCOMPARE(keypointsIn(resultOf(keypointAnalyser)).places, keypoints.places);
        QCOMPARE(fingerprintsIn(resultOf(keypointAnalyser)), Fingerprints{9});
        QCOMPARE(library.verdicts().find({"copies", 3}, picture, {1, 2}), Bytes{5});
        QVERIFY(!library.results().find(dinov2Analyser.kind, 7));
        QCOMPARE(library.pictures().all().size(), 4U);
    }

    void aVocabularyOfVersion1KeepsItsWordMapsThroughATraining() {
        const TemporaryFolder library;
        copyFixture("format-3", library.path());
        Collection collection(fixtureFolder, library.path());
        Settings settings = collection.settings();
        applyAssignment(settings, "sparsity=0.2");
        Job job;
        QVERIFY(indexCollection(collection, {.settings = settings}, job).trained);
        Collection again(fixtureFolder, library.path());
        again.load();
        QCOMPARE(again.snapshot()->size(), 4);
        QCOMPARE(again.library()->cache().integer("SELECT count(*) FROM word_maps"), 4);
    }

    void aStepOfMigrationKeepsThePicksAndTheCache() {
        const TemporaryFolder library;
        copyFixture("format-3", library.path());
        SQLite::Database((library / catalogueName).string(), SQLite::OPEN_READWRITE)
            .exec("INSERT INTO albums VALUES ('Book'); INSERT INTO album_photos VALUES ('Book', 2, "
                  "0); INSERT INTO marks VALUES (3, 1, 4); INSERT INTO meta VALUES ('picks', 1)");
        Collection collection(fixtureFolder, library.path());
        collection.load();
        QCOMPARE(collection.state().picks->albums.at("Book"), std::vector<PhotoId>{2});
        QVERIFY(collection.state().picks->marksOf(3) == Marks({true, 4}));
        QCOMPARE(collection.snapshot()->size(), 4);
    }

    void aDamagedPathInFormat3IsMendedFromItsBackup() {
        const TemporaryFolder library;
        copyFixture("format-3", library.path());
        copy(library / catalogueName, library / backupNames[0]);
        Bytes file = readFile(library / catalogueName, 1 << 24);
        file.at(asText(file).find(fixtureFolder) + 3) ^= 1U;
        writeBytes(library / catalogueName, file);
        QVERIFY_THROWS_EXCEPTION(DamagedLibrary, Collection(fixtureFolder, library.path()));
        QCOMPARE(foldersOfLibrary(library.path()).at(0), fixtureFolder);
        Job job;
        rebuildFiles(library.path(), job);
        Collection collection(fixtureFolder, library.path());
        collection.load();
        QCOMPARE(collection.catalogue()->photos.size(), 4U);
    }

    /// The expected values are those of the release that wrote format 2.
    void aMigrationKeepsEverything() {
        const TemporaryFolder folder;
        copyFixture("format-2-full", folder.path());
        const Bytes old = readFile(folder / catalogueName, 1 << 24);
        QCOMPARE(summariseLibrary(folder.path()).photos(), 7);
        Collection collection(fixtureFolder, folder.path());
        QVERIFY(readFile(folder / unmigratedName, 1 << 24) == old);
        collection.load();
        Library& library = *collection.library();
        const auto snapshot = collection.snapshot();

        const std::vector<std::pair<PhotoId, float>> ranking{
            {6, 1.00000F}, {7, 0.91581F}, {5, 0.86397F}, {2, 0.00489F},
            {3, 0.00481F}, {1, 0.00362F}, {4, 0.00362F}};
        for (auto expected = ranking.begin();
             const Match& match :
             search(*snapshot, {.like = {{PhotoId{6}}}, .mode = Mode::Same}, 9)) {
            VERIFY_NEAR(
                match.score,
                std::ranges::find(ranking, match.photo, &std::pair<PhotoId, float>::first)->second,
                1e-4);
            VERIFY_NEAR(match.score, expected++->second, 1e-4);
        }
        QCOMPARE(snapshot->size(), 7);
        QCOMPARE(photoAt(collection, "kind0/twin.jpg").key.id, 4);
        QCOMPARE(TopicNames::load(library, *snapshot).titleOf({0, 0}), "Stripes");
        QCOMPARE(collection.ignored().text(), "Scans\n*.png");
        QCOMPARE(collection.settings().seed, 3);
        QCOMPARE(RunStore(library).all().size(), 2U);
        QCOMPARE(RunStore(library).all().back().model, snapshot->model.id);
        QCOMPARE(RunStore(library).metric(), RunMetric::Categories);
        QCOMPARE(collection
                     .loadSnapshot(collection.storedModel(
                         library.models().holderOf(Role::Previous).value_or(0)))
                     .size(),
                 7);
        QCOMPARE(collection.loadCodes(snapshot->model).value_or(CodeIndex()).keys.size(), 7U);
        QCOMPARE(PhotoMap::fromBlob(library.encodings().layout(snapshot->model)).photos.size(), 8U);
        QVERIFY(library.results().find(dinov2Analyser.kind,
                                       snapshot->keyOf(1).value_or(PhotoKey()).picture));

        // Photo 8 was deleted, and its id stays given.
        PhotoChanges changes{.found = {{.file = {"new.jpg"}}}};
        collection.photoStore().apply(changes);
        VERIFY_THAT(changes.found.at(0).key.id, >, 8);
    }

    void rebuildingAnOldLibraryKeepsItsOfflinePictures() {
        const TemporaryFolder library;
        copyFixture("format-2-full", library.path());
        Job job;
        rebuildFiles(library.path(), job);
        Collection collection(fixtureFolder, library.path());
        QVERIFY(!indexCollection(collection, {}, job).trained);
        QCOMPARE(collection.snapshot()->size(), 7);
    }

    void aDamagedOldLibraryIsRebuiltWithItsNamesAndIds() {
        const TemporaryFolder library;
        copyFixture("format-2-full", library.path());
        SQLite::Database((library / catalogueName).string(), SQLite::OPEN_READWRITE)
            .exec("DROP TABLE vectors");
        QVERIFY_THROWS_EXCEPTION(DamagedLibrary, Collection(fixtureFolder, library.path()));
        Job job;
        const RebuildReport report = rebuildFiles(library.path(), job);
        QVERIFY(report.topicNames == 1 && report.runs == 2 && report.losses.empty());
        Collection collection(fixtureFolder, library.path());
        collection.load();
        QCOMPARE(photoAt(collection, "kind0/twin.jpg").key.id, 4);
    }
};

SEMBLANCE_TEST(FixtureTest)

} // namespace semblance::test

#include "fixture_test.moc"
