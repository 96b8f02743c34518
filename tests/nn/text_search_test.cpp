#include "core/base/error.h"
#include "core/base/parallel.h"
#include "core/indexing/live_indexing.h"
#include "core/lab/evaluate/score_text.h"
#include "core/networks/dinov2.h"
#include "core/query/pipeline.h"
#include "core/search/embedding_index.h"
#include "tests/support/fresh_data_home.h"
#include "tests/support/indexed.h"
#include "tests/support/mock_hub.h"
#include "tests/support/real_weights.h"
#include "tests/support/sample_folder.h"
#include "tests/support/test.h"

namespace semblance::test {

class TextSearchTest : public QObject {
    Q_OBJECT

    static Settings withBoth() {
        return withRecognition(smallSettings(), Recognition::ObjectsAndText);
    }

    static std::vector<std::string> pathsFor(const Query& query, const Collection& collection,
                                             std::optional<Group> group = {}) {
        Job job;
        const Results results = answer(query, collection.state(), job);
        std::vector<std::string> paths;
        for (const Match& match : results.matches) {
            if (match.group == group.value_or(match.group)) {
                paths.push_back(results.catalogue->find(match.photo)->file.path);
            }
        }
        return paths;
    }

private Q_SLOTS:
    void findsWhatPhotosShowAndMixesWithAllElse() {
        REQUIRE_BOTH_NETWORKS();
        using Photos = SampleFolder;
        using Paths = std::vector<std::string>;
        const Photos folder;
        Collection collection(folder.path());
        Job job;
        indexCollection(collection, {.settings = withBoth()}, job);
        QVERIFY(!collection.state().embeddings);
        collection.loadEmbeddings();
        const auto exampleOf = [&](const char* path) {
            return Example{photoAt(collection, path).key.id};
        };
        const auto placeOf = [&](const char* path, const Query& query) {
            const Paths paths = pathsFor(query, collection);
            return std::ranges::find(paths, path) - paths.begin();
        };

        QCOMPARE(pathsFor({.text = "Boats at sunset!"}, collection, Group::Likely),
                 Paths{Photos::boats});
        QCOMPARE(pathsFor({.text = "a tractor"}, collection, Group::Unlikely).size(), 5U);
        // A folder's name plays no part unless it is asked for.
        QCOMPARE(pathsFor({.text = "windmill"}, collection, Group::Likely),
                 Paths{Photos::windmill});
        const Query named{.text = "windmill", .findsNames = true};
        QCOMPARE(pathsFor(named, collection, Group::FolderName), Paths{Photos::castle});
        QCOMPARE(pathsFor(named, collection, Group::Likely), Paths{Photos::windmill});

        QCOMPARE(placeOf(Photos::fish, {.text = "without fish"}), 4);
        VERIFY_THAT(placeOf(Photos::castle, {.text = "a building -castle"}), >,
                    placeOf(Photos::windmill, {.text = "a building -castle"}));
        QCOMPARE(placeOf(Photos::castle, {.text = "a building +castle"}), 0);
        VERIFY_THAT(
            placeOf(Photos::castle, {.unlike = {exampleOf(Photos::castle)}, .text = "a building"}),
            >, 0);
        QCOMPARE(pathsFor({.text = "fish", .filter = {.subFolder = "windmill"}}, collection),
                 Paths{Photos::castle});
        QCOMPARE(pathsFor({.text = "fish b.*"}, collection), Paths{Photos::windmill});
        QCOMPARE(placeOf(Photos::mountain,
                         {.like = {exampleOf(Photos::castle)}, .text = "snowy mountain"}),
                 1);
        QCOMPARE(placeOf(Photos::boats,
                         {.like = {exampleOf(Photos::castle)}, .text = "boats at sunset"}),
                 1);

        GroundTruth truth;
        truth.addLabel(photoAt(collection, Photos::fish).key.id, "sea/fish");
        truth.addLabel(photoAt(collection, Photos::boats).key.id, "fish");
        const TextScore score = scoreText(collection.state(), truth, {}, job).at(0);
        QCOMPARE(score.photos, 2);
        QCOMPARE(score.averagePrecision,
                 (1 + 2.0 / static_cast<double>(1 + placeOf(Photos::boats, {.text = "fish"}))) / 2);
        QCOMPARE(score.f1, 2.0 / 3);

        // A picture from outside gets the very profile that it has inside.
        const auto snapshot = collection.snapshot();
        const PhotoId fish = photoAt(collection, Photos::fish).key.id;
        VERIFY_THAT(snapshot->see(snapshot->photos->workingImage(fish))
                        .signature.profile.dot(snapshot->see(fish).signature.profile),
                    >, 0.9999);

        remove(folder / Photos::fish);
        indexCollection(collection, {}, job);
        collection.loadEmbeddings();
        QCOMPARE(pathsFor({.text = "fish"}, collection).size(), 4U);
    }

    void textComesFirstAndGoesOnAfterAStop() {
        REQUIRE_BOTH_NETWORKS();
        const int cores = static_cast<int>(coreCount());
        const int count = 3 * cores + 2;
        const PhotoFolder folder(1, count);
        for (int variant = 0; variant < count; ++variant) {
            last_write_time(folder / photoName(0, variant),
                            std::filesystem::file_time_type::clock::now() -
                                std::chrono::hours(variant + 1));
        }
        {
            Collection collection(folder.path());
            LiveIndexing live;
            std::set<std::string> stages;
            std::int64_t doneAtStop = 0;
            // The oldest are in view, and go first. The others go by age.
            std::vector<std::string> order(count);
            for (int turn = 0; turn < count; ++turn) {
                order[turn] = photoName(0, (turn + count - cores) % count);
            }
            const auto inView = std::span(order).first(cores);
            Job job([&](const Progress& progress) {
                stages.insert(progress.stage);
                if (progress.stage == "Preparing search by sketch") {
                    std::vector<PhotoId> photos;
                    for (const std::string& path : inView) {
                        photos.push_back(photoAt(collection, path).key.id);
                    }
                    live.inView.set(photos);
                }
                if (progress.stage == "Preparing search by description" && progress.done > cores &&
                    !job.stopped()) {
                    doneAtStop = progress.done;
                    job.stop();
                }
            });
            QCOMPARE(messageOf<Cancelled>([&] {
                         return indexCollection(collection, {.settings = withBoth(), .live = &live},
                                                job);
                     }),
                     "stopped");
            QVERIFY(!collection.snapshot() && !stages.contains("Recognising objects"));

            // Each of the other workers had one photo in hand, which it may not have finished.
            const std::vector<std::string> ready = pathsFor({.text = "stripes"}, collection);
            VERIFY_THAT(std::ssize(ready), >=, doneAtStop);
            QVERIFY(std::ranges::find_first_of(ready, inView) != ready.end());
            for (const std::string& path : ready) {
                VERIFY_THAT(std::ranges::find(order, path) - order.begin(), <,
                            doneAtStop + cores - 1);
            }
        }

        Collection collection(folder.path());
        Job job;
        QVERIFY(indexCollection(collection, {.pursuesGoal = true}, job).trained);
        QVERIFY(!collection.goal() && collection.settings().descriptor.embeds());
        QCOMPARE(collection.snapshot()->model.id, 1);
        collection.loadEmbeddings();
        QCOMPARE(collection.state().embeddings->size(), count);
    }

    void aFileThatArrivesMeanwhileIsFoundBeforeTheNetworkEnds() {
        REQUIRE_BOTH_NETWORKS();
        using namespace std::chrono_literals;
        const int count = 4 * static_cast<int>(coreCount());
        const PhotoFolder folder(1, count);
        Collection collection(folder.path());
        indexSmall(collection);
        LiveIndexing live{FolderWatch({.quiet = 1ms, .glance = 1ms})};
        const std::filesystem::path newcomer = folder / "new.jpg";
        std::optional<Recognition> foundWith;
        Job job([&](const Progress& progress) {
            if (progress.stage == "Recognising objects" && !exists(newcomer)) {
                writeJpeg(newcomer, texturedImage(1, 0));
            }
            if (const auto snapshot = collection.snapshot();
                !foundWith && snapshot && snapshot->vectors.size() > count) {
                foundWith = recognitionOf(*snapshot->settings);
            }
        });
        QCOMPARE(indexCollection(collection, {.settings = withBoth(), .live = &live}, job).decoded,
                 1);
        QVERIFY(foundWith == Recognition::None);
        QCOMPARE(collection.state().embeddings->size(), count + 1);
    }

    void aFileThatArrivesDuringADownloadIsFoundAndTheDownloadGoesOn() {
        using namespace std::chrono_literals;
        const FreshDataHome home;
        const MockHub hub({{.body = std::string(dinov2Network().files[0].size, 'w'), .sent = 1000},
                           {.status = "404 Not Found"}});
        const PhotoFolder folder(2, 2);
        Collection collection(folder.path());
        indexSmall(collection);
        LiveIndexing live{FolderWatch({.quiet = 1ms, .glance = 1ms})};
        const std::filesystem::path newcomer = folder / "new.jpg";
        bool foundMeanwhile = false;
        Job job([&](const Progress& progress) {
            if (progress.unit == Progress::Unit::Bytes && progress.done > 0 && !exists(newcomer)) {
                writeJpeg(newcomer, texturedImage(1, 9));
                foundMeanwhile =
                    QTest::qWaitFor([&] { return collection.snapshot()->size() == 5; }, 60'000);
            }
        });
        askForRecognition(collection, Recognition::Objects, std::nullopt, job);
        VERIFY_CONTAINS(messageOf<Error>([&] {
                            return indexCollection(collection, {.pursuesGoal = true, .live = &live},
                                                   job);
                        }),
                        "no such file");
        QVERIFY(foundMeanwhile);
        QCOMPARE(hub.requests().size(), 2U);
        VERIFY_CONTAINS(hub.requests().back(), "Range: bytes=1000-");
    }

    void turningTextOnKeepsTheTopics() {
        REQUIRE_BOTH_NETWORKS();
        const PhotoFolder folder(2, 2);
        Collection collection(folder.path());
        Job job;
        indexCollection(collection,
                        {.settings = withRecognition(smallSettings(), Recognition::Objects)}, job);
        const Bytes topics = collection.snapshot()->topics().toBlob();
        QVERIFY(indexCollection(collection, {.settings = withBoth()}, job).trained);
        QVERIFY(collection.snapshot()->topics().toBlob() == topics);
        QCOMPARE(collection.snapshot()->vocabulary().inputs(), "siglip 1, dinov2 1");
        QVERIFY(!indexCollection(collection, {}, job).trained);
    }

    void settingsAloneDownloadNothing() {
        const FreshDataHome home;
        const MockHub hub({{.status = "404 Not Found"}});
        const PhotoFolder folder(2, 2);
        Collection collection(folder.path());
        indexSmall(collection);
        Job job;
        VERIFY_CONTAINS(messageOf<Error>([&] {
                            return indexCollection(
                                collection, {.settings = withBoth(), .pursuesGoal = true}, job);
                        }),
                        "weights");
        QVERIFY(hub.requests().empty() && !collection.goal());
    }
};

SEMBLANCE_TEST(TextSearchTest)

} // namespace semblance::test

#include "text_search_test.moc"
