#include "core/base/error.h"
#include "core/collection/insights.h"
#include "core/collection/membership.h"
#include "tests/support/fresh_data_home.h"
#include "tests/support/indexed.h"
#include "tests/support/real_weights.h"
#include "tests/support/searching.h"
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
    void withoutWeightsTheLibraryStaysAsItWas() {
        const FreshDataHome home;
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

    void taggingAndJoiningRunNoNetwork() {
        REQUIRE_WEIGHTS_OF(dinov2Network());
        const PhotoFolder first(2, 1);
        const PhotoFolder second(0, 0);
        writeJpeg(second / "a.jpg", texturedImage(2, 0));
        copy(second / "a.jpg", second / "twin.jpg");
        std::int64_t recognised = 0;
        std::string stage;
        Job job([&](const Progress& progress) {
            if (std::exchange(stage, progress.stage) != stage && stage == "Recognising objects") {
                recognised += progress.total - progress.done;
            }
        });
        Collection own(second.path());
        Collection joint(first.path());
        indexCollection(own, {.settings = withNetwork()}, job);
        indexCollection(joint, {.settings = withNetwork()}, job);
        QCOMPARE(recognised, 3);

        tagJpeg(first / photoName(0, 0), "sea");
        addFolder(joint, second.path(), std::nullopt, job);
        // Without weights, any pass of the network would fail.
        const FreshDataHome home;
        QVERIFY(indexCollection(joint, {}, job).trained);
        QCOMPARE(joint.snapshot()->size(), 4);
    }

    void theNetworkSeesEachPhotoOnce() {
        REQUIRE_WEIGHTS_OF(dinov2Network());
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
                photos = std::max(photos, progress.stage == "Recognising objects"
                                              ? progress.total - progress.done
                                              : 0);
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
            QVERIFY(collection.catalogue()->find(match.photo)->file.path.starts_with("kind1/"));
        }
        QCOMPARE(Insights::of(snapshot, job).atlas.redraw(snapshot->see(image).words).size,
                 image.size);
    }
};

SEMBLANCE_TEST(RecognitionTest)

} // namespace semblance::test

#include "recognition_test.moc"
