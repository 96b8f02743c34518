#include "core/base/error.h"
#include "core/catalog/insights.h"
#include "core/query/search.h"
#include "tests/support/indexed.h"
#include "tests/support/real_weights.h"
#include "tests/support/test.h"

namespace semblance::test {

class RecognitionTest : public QObject {
    Q_OBJECT

    static Settings withNetwork() {
        Settings settings = smallSettings();
        applyAssignment(settings, "descriptor=dinov2");
        return settings;
    }

private Q_SLOTS:
    // First, since a network that was once loaded stays so.
    void withoutWeightsTheLibraryStaysAsItWas() {
        const PhotoFolder folder(2, 2);
        Collection collection(folder.path());
        indexSmall(collection);
        const auto before = collection.snapshot();
        Job job;
        VERIFY_CONTAINS(messageOf<Error>([&] {
                            return indexCollection(collection, {.settings = withNetwork()}, job);
                        }),
                        "weights");
        QCOMPARE(collection.snapshot(), before);
        QVERIFY(!collection.settings().descriptor.usesNetwork());
    }

    void theNetworkSeesEachPhotoOnce() {
        REQUIRE_REAL_WEIGHTS();
        const PhotoFolder folder(3, 4);
        Collection collection(folder.path());
        indexSmall(collection);
        const auto textures = collection.snapshot();

        Job stopped([&stopped](const Progress& progress) {
            if (progress.stage == "Recognising objects" && progress.done >= 3) {
                stopped.stop();
            }
        });
        QCOMPARE(messageOf<Cancelled>([&] {
                     return indexCollection(collection, {.settings = withNetwork()}, stopped);
                 }),
                 "stopped");
        QCOMPARE(collection.snapshot(), textures);

        const auto recognised = [&](const Settings& settings) {
            std::int64_t photos = 0;
            Job job([&](const Progress& progress) {
                photos = progress.stage == "Recognising objects" ? progress.total : photos;
            });
            indexCollection(collection, {.settings = settings}, job);
            return photos;
        };
        Settings settings = withNetwork();
        VERIFY_THAT(recognised(settings), <=, 9);
        settings.vocabulary.textureWords = 48;
        QCOMPARE(recognised(settings), 0);

        const auto snapshot = collection.snapshot();
        const PhotoId photo = photoAt(collection, photoName(1, 2)).key.id;
        const Image image = snapshot->photos->workingImage(photo);
        QCOMPARE(snapshot->see(image).words.words, snapshot->photos->wordMap(photo).words);
        Job job;
        const Example region{std::make_shared<const Image>(image), Region{0, 0, 0.6F, 0.6F}};
        for (const Match& match : checkedSearch(*snapshot, {.like = {region}}, 4, job)) {
            QVERIFY(collection.catalog()->find(match.photo)->file.path.starts_with("kind1/"));
        }
        QCOMPARE(Insights::of(snapshot, job).atlas.redraw(snapshot->see(image).words).size,
                 image.size);
    }
};

SEMBLANCE_TEST(RecognitionTest)

} // namespace semblance::test

#include "recognition_test.moc"
