#include "core/base/error.h"
#include "core/settings/presets.h"
#include "core/store/photo_store.h"
#include "tests/indexing/nearest_photo.h"
#include "tests/support/test.h"

namespace semblance::test {
namespace {

/// Indexes until `stage` is under way, and returns whether that stopped it.
bool stopDuring(std::string_view stage, Collection& collection, const IndexOptions& options) {
    Job job([&](const Progress& progress) {
        if (progress.stage.starts_with(stage) && progress.done > 0) {
            job.stop();
        }
    });
    return !messageOf<Cancelled>([&] { return indexCollection(collection, options, job); }).empty();
}

} // namespace

class IndexingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void anEmptyFolderHasNoModel() {
        const PhotoFolder folder(0, 0);
        Collection collection(folder.path());
        QVERIFY(!indexSmall(collection).trained);
        QVERIFY(collection.catalogue()->photos.empty() && !collection.snapshot());
    }

    void sizesShrinkToFitTheFolder_data() {
        QTest::addColumn<int>("kinds");
        QTest::addColumn<int>("variants");
        QTest::addRow("1 photo") << 1 << 1;
        QTest::addRow("5 photos") << 5 << 1;
        QTest::addRow("50 photos") << 5 << 10;
    }
    void sizesShrinkToFitTheFolder() {
        QFETCH(const int, kinds);
        QFETCH(const int, variants);
        const int photos = kinds * variants;
        const PhotoFolder folder(kinds, variants);
        Collection collection(folder.path());
        Settings settings;
        settings.topics.learning.steps = 100;
        Job job;
        QCOMPARE(indexCollection(collection, {.settings = settings}, job).decoded, photos);
        QCOMPARE(collection.snapshot()->vectors.size(), photos);
        VERIFY_THAT(collection.snapshot()->topics().layerSizes().front(), <=,
                    std::max(8, 2 * photos));
        for (int kind = 0; kind < kinds; ++kind) {
            QCOMPARE(nearestTo(collection, texturedImage(kind, 0)), photoName(kind, 0));
        }
    }

    void identicalBlankPhotosDoNoHarm() {
        const TemporaryFolder folder;
        for (int copy = 0; copy < 5; ++copy) {
            writeJpeg(folder / photoName(0, copy), Image({64, 64}));
        }
        Collection collection(folder.path());
        QVERIFY(indexSmall(collection).trained);
        QCOMPARE(nearestTo(collection, texturedImage(0, 0)), photoName(0, 0));
    }

    void theModelDependsOnSeedAndPixelsAlone() {
        const PhotoFolder named(3, 3);
        const TemporaryFolder renamed;
        for (int i = 0; i < 9; ++i) {
            writeJpeg(renamed / photoName(9, 8 - i), texturedImage(i / 3, i % 3));
            tagJpeg(renamed / photoName(9, 8 - i), "sea");
        }
        const auto modelOf = [](const TemporaryFolder& folder, int seed) {
            const TemporaryFolder library;
            Collection collection(folder.path(), library.path());
            Settings settings = smallSettings();
            settings.seed = seed;
            Job job;
            indexCollection(collection, {.settings = settings}, job);
            return collection.snapshot()->topics().toBlob();
        };
        const Bytes first = modelOf(named, 1);
        QVERIFY(first == modelOf(renamed, 1));
        QVERIFY(first != modelOf(named, 2));
    }

    void aSecondStartDecodesAndTrainsNothing() {
        const PhotoFolder folder(2, 3);
        Collection first(folder.path());
        QVERIFY(indexSmall(first).trained);
        Collection second(folder.path());
        std::vector<std::string> stages;
        Job job([&](const Progress& progress) { stages.push_back(progress.stage); });
        const IndexReport report = indexCollection(second, {}, job);
        QVERIFY(report.decoded == 0 && !report.trained);
        QCOMPARE(stages.back(), "Looking for photos");
        QVERIFY(second.snapshot()->topics().toBlob() == first.snapshot()->topics().toBlob());
        QCOMPARE(nearestTo(second, texturedImage(1, 2)), photoName(1, 2));
    }

    void aChangedSettingRedoesOnlyWhatItOutdates() {
        const PhotoFolder folder(2, 3);
        Collection collection(folder.path());
        indexSmall(collection);
        const VocabularyId vocabulary = collection.snapshot()->model.vocabulary.id;
        Settings settings = smallSettings();
        applyAssignment(settings, "sparsity=0.2");
        Job job;
        const IndexReport report = indexCollection(collection, {.settings = settings}, job);
        QVERIFY(report.trained && report.decoded == 0);
        QCOMPARE(collection.snapshot()->model.vocabulary.id, vocabulary);
        QCOMPARE(toPreset(Collection(folder.path()).settings()), toPreset(settings));
    }

    void settingsThatRuinTrainingAreNotKept() {
        const PhotoFolder folder(2, 3);
        Collection collection(folder.path());
        Settings ruinous = smallSettings();
        for (const char* assignment :
             {"optimiser=sgd", "learning_rate=10", "nonnegativity=20", "input=raw"}) {
            applyAssignment(ruinous, assignment);
        }
        Job job;
        const auto refusal = [&] {
            return messageOf<Error>(
                [&] { return indexCollection(collection, {.settings = ruinous}, job); });
        };
        VERIFY_CONTAINS(refusal(), "diverged");
        QCOMPARE(toPreset(collection.settings()), toPreset({}));
        indexSmall(collection);
        VERIFY_CONTAINS(refusal(), "diverged");
        QVERIFY(!indexCollection(collection, {}, job).trained);
    }

    void aStoppedRunIsTakenUpWithItsSettings_data() {
        QTest::addColumn<QByteArray>("stage");
        for (const char* stage :
             {"Reading photos", "Learning topics", "Finding each photo's topics"}) {
            QTest::newRow(stage) << QByteArray(stage);
        }
    }
    void aStoppedRunIsTakenUpWithItsSettings() {
        QFETCH(const QByteArray, stage);
        const PhotoFolder folder(2, 4);
        Collection stopped(folder.path());
        stopDuring(stage.toStdString(), stopped, {.settings = smallSettings()});
        const std::int64_t kept = std::ssize(stopped.photoStore().all());
        VERIFY_THAT(kept, >, 0);
        Collection resumed(folder.path());
        Job job;
        QCOMPARE(indexCollection(resumed, {}, job).decoded, 8 - kept);
        const TemporaryFolder library;
        Collection whole(folder.path(), library.path());
        indexSmall(whole);
        QVERIFY(resumed.snapshot()->topics().toBlob() == whole.snapshot()->topics().toBlob());
    }

    void newPhotosAreSearchableUntilTheModelIsOutgrown() {
        PhotoFolder folder(2, 3);
        Collection collection(folder.path());
        indexSmall(collection);
        folder.add(2, 0);
        QVERIFY(!indexSmall(collection).trained);
        QCOMPARE(nearestTo(collection, texturedImage(2, 0)), photoName(2, 0));
        for (int variant = 0; variant < 4; ++variant) {
            folder.add(3, variant);
        }
        QVERIFY(stopDuring("Measuring textures", collection, {}));
        QCOMPARE(collection.snapshot()->vectors.size(), 11);
        QVERIFY(indexSmall(collection).trained);
    }
};

SEMBLANCE_TEST(IndexingTest)

} // namespace semblance::test

#include "indexing_test.moc"
