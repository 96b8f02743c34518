#include "core/base/error.h"
#include "core/indexing/analysis.h"
#include "core/indexing/live_indexing.h"
#include "core/indexing/picture_queue.h"
#include "core/store/library.h"
#include "tests/indexing/nearest_photo.h"
#include "tests/support/test.h"

namespace semblance::test {
namespace {

std::atomic<int> analysed = 0;

/// All that a new analyser's file would hold.
const Analyser widthAnalyser{.kind = {"width", 1},
                             .activity = "Measuring widths",
                             .isWanted = [](const Settings&) { return true; },
                             .analyse =
                                 [](const AnalyserInput& input, const Job&) {
                                     ++analysed;
                                     return Bytes{
                                         static_cast<std::uint8_t>(input.image.size.width / 16)};
                                 }};

} // namespace

class AnalysersTest : public QObject {
    Q_OBJECT

    /// Returns how many pictures they analysed.
    static int indexWith(const Analysers& added, Collection& collection) {
        IndexOptions options{.settings = smallSettings()};
        options.analysers.insert(options.analysers.end(), added.begin(), added.end());
        analysed = 0;
        Job job;
        indexCollection(collection, options, job);
        return analysed;
    }

    static Bytes resultOf(const Analyser& analyser, const Collection& collection,
                          const std::string& path) {
        return collection.library()
            ->results()
            .find(analyser.kind, photoAt(collection, path).key.picture)
            .value_or(Bytes());
    }

private Q_SLOTS:
    void picturesInViewAreHandedOutFirstAndThenTheNewest() {
        const PhotoFolder folder(1, 4);
        const auto now = std::filesystem::file_time_type::clock::now();
        for (int hours = 0; const int variant : {2, 0, 3, 1}) {
            last_write_time(folder / photoName(0, variant), now - std::chrono::hours(++hours));
        }
        Collection collection(folder.path());
        indexSmall(collection);
        const auto keyOf = [&](int variant) {
            return photoAt(collection, photoName(0, variant)).key;
        };
        const auto catalogue = collection.catalogue();
        PhotosInView inView;
        PictureQueue queue({keyOf(0), keyOf(1), keyOf(2), keyOf(3)}, catalogue.get(), &inView, 9);

        QVERIFY(queue.take() == keyOf(2));
        inView.set({keyOf(2).id, keyOf(1).id});
        QVERIFY(queue.take() == keyOf(1));
        QVERIFY(queue.take() == keyOf(0));
        QVERIFY(queue.take() == keyOf(3));
        QVERIFY(!queue.take());
    }

    void aNewAnalyserIsOneRowOfTheTable() {
        PhotoFolder folder(2, 3);
        copy(folder / photoName(0, 0), folder / "twin.jpg");
        Collection collection(folder.path());
        indexSmall(collection);
        const auto stored = [&] {
            return collection.library()->cache().integer(
                "SELECT count(*) FROM results WHERE analyser = 'width'");
        };

        QCOMPARE(indexWith({&widthAnalyser}, collection), 6);
        QCOMPARE(resultOf(widthAnalyser, collection, "twin.jpg"), Bytes{18});
        QCOMPARE(indexWith({&widthAnalyser}, collection), 0);
        folder.add(1, 7);
        QCOMPARE(indexWith({&widthAnalyser}, collection), 1);
        remove(folder / photoName(1, 0));
        QCOMPARE(indexWith({&widthAnalyser}, collection), 0);
        QCOMPARE(stored(), 6);

        Analyser better = widthAnalyser;
        better.kind.version = 2;
        QCOMPARE(indexWith({&better}, collection), 6);
        QCOMPARE(stored(), 6);

        collection.library()->cache().run(
            "UPDATE results SET data = x'00' WHERE analyser = 'width' AND picture = ?",
            {photoAt(collection, "twin.jpg").key.picture});
        QVERIFY_THROWS_EXCEPTION(DamagedCache, resultOf(better, collection, "twin.jpg"));
        QCOMPARE(indexWith({&better}, collection), 1);
        QCOMPARE(resultOf(better, collection, "twin.jpg"), Bytes{18});
    }

    void analysersThatNeedMoreShareOneDecode() {
        const PhotoFolder folder(0, 0);
        writeJpeg(folder / "large.jpg", texturedImage(0, 0, {1600, 1200}));
        Collection collection(folder.path());
        Analyser faces = widthAnalyser;
        faces.bounds = {640, 640};
        Analyser writing = faces;
        writing.kind.id = "writing";
        writing.bounds = {960, 960};
        QCOMPARE(indexWith({&faces, &writing}, collection), 2);
        QCOMPARE(resultOf(faces, collection, "large.jpg"), Bytes{60});
        QCOMPARE(resultOf(writing, collection, "large.jpg"), Bytes{60});
    }

    void aPassingErrorLeavesItsPictureForTheNextRun() {
        const PhotoFolder folder(2, 3);
        Collection collection(folder.path());
        Analyser flaky = widthAnalyser;
        flaky.analyse = [](const AnalyserInput& input, const Job& job) {
            return input.file.path.filename() == "1.jpg" ? throw Error("the share is busy")
                                                         : widthAnalyser.analyse(input, job);
        };
        QCOMPARE(indexWith({&flaky}, collection), 4);
        QCOMPARE(indexWith({&widthAnalyser}, collection), 2);
    }

    void aModelOfOutdatedResultsIsTrainedAgain() {
        const PhotoFolder folder(2, 3);
        Collection collection(folder.path());
        indexSmall(collection);
        StoredModel old = collection.snapshot()->model;
        const auto words = std::make_shared<Vocabulary>(*old.vocabulary.words);
        words->setInputs("retired 1");
        old.vocabulary = {.words = words};
        collection.library()->models().add(old, Role::Current);
        QVERIFY(indexSmall(collection).trained);
        QVERIFY(!indexSmall(collection).trained);
    }

    void aSearchTakesInNewPhotosAndLeavesTrainingForLater() {
        PhotoFolder folder(2, 2);
        Collection collection(folder.path());
        indexSmall(collection);
        for (int variant = 0; variant < 4; ++variant) {
            folder.add(3, variant);
        }
        Job job;
        QVERIFY(!indexCollection(collection, {.need = Need::Search}, job).trained);
        QCOMPARE(nearestTo(collection, texturedImage(3, 1)), photoName(3, 1));
        QVERIFY(indexCollection(collection, {}, job).trained);
    }

    void filesComeAndGoDuringTrainingWhichGoesOn() {
        using namespace std::chrono_literals;
        PhotoFolder folder(3, 4);
        Collection collection(folder.path());
        indexSmall(collection);
        LiveIndexing live{FolderWatch({.quiet = 1ms, .glance = 1ms})};
        const PhotoKey gone = photoAt(collection, photoName(0, 0)).key;
        int trainings = 0;
        bool foundMeanwhile = false;
        Job job([&](const Progress& progress) {
            if (progress.stage == "Measuring textures" && progress.done == 0 && ++trainings == 1) {
                remove(folder / photoName(0, 0));
                writeJpeg(folder / photoName(1, 1), texturedImage(2, 9));
                folder.add(1, 8);
                folder.add(1, 9);
                foundMeanwhile = QTest::qWaitFor(
                    [&] {
                        const auto shown = collection.snapshot();
                        return shown->size() == 13 && !shown->keyOf(gone.id);
                    },
                    60'000);
            }
        });
        QVERIFY(indexCollection(collection,
                                {.settings = smallSettings({"block=16"}), .live = &live}, job)
                    .trained);
        QVERIFY(foundMeanwhile);
        QCOMPARE(trainings, 1);
        QCOMPARE(collection.snapshot()->size(), 13);
        const auto snapshot = collection.snapshot();
        const PhotoId edited = photoAt(collection, photoName(1, 1)).key.id;
        QCOMPARE(snapshot->photos->wordMap(edited).words,
                 snapshot->see(snapshot->photos->workingImage(edited)).words.words);
        QVERIFY(!collection.library()->pictures().findJpeg(gone.picture));
    }
};

SEMBLANCE_TEST(AnalysersTest)

} // namespace semblance::test

#include "analysers_test.moc"
