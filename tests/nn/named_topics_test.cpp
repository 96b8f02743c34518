#include "core/analysers/subject.h"
#include "core/collection/topic_cards.h"
#include "core/explain/text_heat.h"
#include "core/features/name_list.h"
#include "core/media/decoder_requests.h"
#include "core/media/working_image.h"
#include "core/settings/presets.h"
#include "tests/support/fresh_data_home.h"
#include "tests/support/indexed.h"
#include "tests/support/photos.h"
#include "tests/support/real_weights.h"
#include "tests/support/sample_folder.h"
#include "tests/support/test.h"

namespace semblance::test {

class NamedTopicsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void eachNameHasTheTextTowersVector() {
        REQUIRE_BOTH_NETWORKS();
        BlobReader in(siglipSpace.nameVectors());
        const Matrix vectors = NameVectors::read(in).rows.cast<float>();
        Random random(testSeed());
        for (const Index name : {Index{0}, random.below(vectors.rows()), vectors.rows() - 1}) {
            const std::string text = "a photo of " + std::string(listedNames().at(name).sense);
            VERIFY_THAT(vectors.row(name).normalized().dot(siglipSpace.embedText(text, Job())), >,
                        0.995);
        }
    }

    void topicsAreNamedForWhatTheyShowAndWordsAreFoundInAPhoto() {
        REQUIRE_BOTH_NETWORKS();
        const SampleFolder folder;
        Collection collection(folder.path());
        Job job;
        indexCollection(collection,
                        {.settings = withRecognition(smallSettings(), Recognition::ObjectsAndText)},
                        job);
        const auto insights = std::make_shared<Insights>(Insights::of(collection.snapshot(), job));
        const Snapshot& snapshot = *insights->snapshot;
        const SeenPicture windmill =
            snapshot.see(Picture(photoAt(collection, SampleFolder::windmill).key.id));
        const TopicCards cards(insights, {});
        VERIFY_CONTAINS(cards.titleOf(cards.in(windmill.signature, 0, 1).at(0).topic), "mill");

        VERIFY_NEAR(windmill.words.salience.mean(), 1, 1e-4);
        const Vocabulary stored = Vocabulary::fromBlob(snapshot.vocabulary().toBlob());
        QVERIFY(stored.wordsOf(subjectOf(windmill.image, stored.descriptorOptions())).toBlob() ==
                windmill.words.toBlob());

        Image both = windmill.image;
        const int half = both.size.width / 2;
        for (int left = 0; const char* path : {SampleFolder::windmill, SampleFolder::fish}) {
            const Image part =
                resized(loadPhotoApart(folder / path, {512, 512}), {half, both.size.height});
            for (int y = 0; y < both.size.height; ++y) {
                std::copy_n(part.at(0, y), part.stride(), both.at(left, y));
            }
            left += half;
        }
        const WordMap words = snapshot.see(both).words;
        for (Index side = 0; const char* text : {"windmill", "fish"}) {
            const HeatMap heat = heatOfText(both, words, text, siglipSpace, job);
            VERIFY_THAT(heat.middleCols(side++ * heat.cols() / 2, heat.cols() / 2).sum(), >,
                        0.8 * heat.sum());
        }
    }

    void askingForTheWeightsAloneChangesNoSetting() {
        const FreshDataHome home;
        const PhotoFolder folder(1, 1);
        Collection collection(folder.path());
        Settings tuned = withRecognition({}, Recognition::ObjectsAndText);
        applyAssignment(tuned, "nouns=0");
        collection.setSettings(tuned);
        Job job;
        askForWeights(collection, job);
        QVERIFY(collection.goal());
        QCOMPARE(describeChanges(tuned, collection.goal().value_or(Settings())), "");
    }

    void theSettingsThatSuitADescriptorComeAndGoWithIt() {
        Settings own;
        applyAssignment(own, "sparsity=0.7");
        const Settings recognising = withRecognition(own, Recognition::Objects);
        QCOMPARE(recognising.topics.learning.start, StartingWeights::Clusters);
        QCOMPARE(recognising.topics.first.sparsity, 0.7F);
        QCOMPARE(describeChanges(own, withRecognition(recognising, Recognition::None)), "");
        const Settings paper = loadPreset("paper");
        QCOMPARE(describeChanges(paper, withDescriptor(paper, DescriptorKind::Dinov2)),
                 "descriptor=dinov2");
    }
};

SEMBLANCE_TEST(NamedTopicsTest)

} // namespace semblance::test

#include "named_topics_test.moc"
