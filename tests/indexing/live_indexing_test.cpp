#include "core/base/random.h"
#include "core/collection/membership.h"
#include "core/indexing/live_indexing.h"
#include "core/store/photo_store.h"
#include "tests/support/indexed.h"
#include "tests/support/test.h"

#include <fmt/format.h>
#include <future>

namespace semblance::test {
using namespace std::chrono_literals;

/// An indexed folder that is kept up to date as the window does it.
struct LiveFolder : PhotoFolder {
    Collection collection{path()};
    LiveIndexing live;

    explicit LiveFolder(bool listens)
        : PhotoFolder(3, 4),
          live{FolderWatch({.quiet = 20ms, .glance = 10ms, .round = 10ms, .listens = listens})} {
        indexSmall(collection);
        update();
    }

    void update() {
        Job job;
        indexCollection(collection, {.live = &live}, job);
    }

    /// False if it is still waiting after `patience`.
    bool awaitChange(std::chrono::milliseconds patience = 30s) {
        Job job;
        auto waiting = std::async(std::launch::async, [&] {
            return messageOf<Cancelled>([&] { live.watch.awaitChange(collection, job); });
        });
        waiting.wait_for(patience);
        job.stop();
        return waiting.get().empty();
    }

    [[nodiscard]] std::set<std::string> listed() const {
        std::set<std::string> paths;
        for (const Photo& photo : collection.catalogue()->photos) {
            paths.insert(photo.file.path);
        }
        return paths;
    }
};

class LiveIndexingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase_data() {
        QTest::addColumn<bool>("listens");
        QTest::newRow("by events") << true;
        QTest::newRow("as on a network") << false;
    }

    void aNewFileIsAllThatIsLookedAt() {
        QFETCH_GLOBAL(const bool, listens);
        LiveFolder folder(listens);
        const auto idle = folder.collection.state();
        QVERIFY(!folder.awaitChange(300ms));
        folder.update();
        QVERIFY(folder.collection.catalogue() == idle.catalogue &&
                folder.collection.snapshot() == idle.snapshot);

        // Only a scan of its directory would miss this photo.
        PhotoChanges planted{.found = {photoAt(folder.collection, photoName(1, 0))}};
        planted.found[0].key.id = 0;
        planted.found[0].file.path = "kind1/planted.jpg";
        folder.collection.photoStore().apply(planted);
        folder.update();

        folder.add(0, 9);
        QVERIFY(folder.awaitChange());
        folder.update();
        QVERIFY(folder.listed().contains(photoName(0, 9)) &&
                folder.listed().contains("kind1/planted.jpg"));
        QCOMPARE(folder.collection.snapshot()->size(), 14);

        folder.live.watch.suspectEverything();
        folder.update();
        QCOMPARE(folder.collection.snapshot()->size(), 13);
    }

    void anySeriesOfChangesEndsAsAWholeScanWould() {
        namespace fs = std::filesystem;
        QFETCH_GLOBAL(const bool, listens);
        LiveFolder folder(listens);
        Random random(testSeed());
        const auto anyDirectory = [&] {
            return folder / fmt::format("kind{}", random.below(4)) /
                   std::array{"", "a", "a/b", ".hidden"}.at(random.below(4));
        };
        for (int round = 0, variant = 10; round < 25; ++round) {
            // Where only times are compared, the clock has to have moved on.
            QThread::msleep(20);
            for (int change = random.below(4); change >= 0; --change) {
                std::error_code impossible;
                switch (random.below(6)) {
                case 0:
                    fs::remove_all(anyDirectory());
                    break;
                case 1:
                    fs::rename(anyDirectory(), anyDirectory(), impossible);
                    break;
                case 2:
                    fs::remove(anyDirectory() / "0.jpg");
                    break;
                default:
                    writeJpeg(anyDirectory() / fmt::format("{}.jpg", random.below(3)),
                              texturedImage(0, variant++, {32, 32}));
                }
            }
            folder.add(0, 1000 + round);
            QVERIFY(folder.awaitChange());
            Job job;
            indexCollection(folder.collection, {.need = Need::Files, .live = &folder.live}, job);

            std::vector<FileStamp> stamps;
            std::ranges::transform(folder.collection.catalogue()->photos,
                                   std::back_inserter(stamps), &Photo::file);
            std::ranges::sort(stamps, {}, &FileStamp::path);
            QVERIFY(stamps == scanFolder(folder.path(), job).files);
        }
    }

    void aDriveThatIsPulledOutLosesNothingAndIsHeardAgain() {
        QFETCH_GLOBAL(const bool, listens);
        LiveFolder folder(listens);
        const TemporaryFolder away;
        tagJpeg(folder / photoName(0, 0), "sea");
        rename(folder.path(), away / "drive");
        create_directory(folder.path());
        QVERIFY(folder.awaitChange());
        folder.update();
        QVERIFY(folder.collection.catalogue()->isHomeOffline() && folder.listed().size() == 12);

        rename(away / "drive", folder.path());
        QVERIFY(folder.awaitChange());
        folder.update();
        QVERIFY(!folder.collection.catalogue()->isHomeOffline());
        QThread::msleep(20);
        folder.add(2, 9);
        QVERIFY(folder.awaitChange());
        folder.update();
        QCOMPARE(folder.listed().size(), 13U);
    }

    void aSlowSaveIsAnEdit() {
        QFETCH_GLOBAL(const bool, listens);
        LiveFolder folder(listens);
        const PhotoId photo = photoAt(folder.collection, photoName(0, 0)).key.id;
        for (const int variant : {0, 30}) {
            remove(folder / photoName(0, 0));
            folder.live.watch.suspectEverything();
            folder.update();
            QCOMPARE(folder.listed().size(), 11U);
            writeJpeg(folder / photoName(0, 0), texturedImage(0, variant));
            folder.live.watch.suspectEverything();
            folder.update();
            QCOMPARE(photoAt(folder.collection, photoName(0, 0)).key.id, photo);
            QCOMPARE(folder.collection.snapshot()->size(), 12);
        }
    }

    void whatAnotherProgramAddsIsTakenUp() {
        QFETCH_GLOBAL(const bool, listens);
        LiveFolder folder(listens);
        const TemporaryFolder other;
        writeJpeg(other / "a.jpg", texturedImage(0, 9));
        Collection command(folder.path());
        Job job;
        addFolder(command, other.path(), std::nullopt, job);
        QVERIFY(folder.awaitChange());
        folder.update();
        QVERIFY(folder.listed().contains(other / "a.jpg"));
    }
};

SEMBLANCE_TEST(LiveIndexingTest)

} // namespace semblance::test

#include "live_indexing_test.moc"
