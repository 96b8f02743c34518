#include "core/collection/topic_cards.h"
#include "core/explain/reconstruction.h"
#include "core/lab/tuning/adoption.h"
#include "core/media/decoder_requests.h"
#include "core/query/examples.h"
#include "core/query/pipeline.h"
#include "core/settings/presets.h"
#include "core/store/library.h"
#include "tests/support/indexed.h"
#include "tests/support/real_weights.h"
#include "tests/support/shared_data.h"
#include "tests/support/test.h"

#include <fmt/format.h>

namespace semblance::test {
namespace {

Image samplePhoto(int number) {
    return loadPhotoApart(sourcePath(fmt::format("resources/sample/{:03}.jpg", number)),
                          {512, 512});
}

/// Six overlapping views of one sample photo, as "NAME/0.jpg" and so on.
void addViews(const PhotoFolder& folder, const char* name, int number) {
    const Image photo = samplePhoto(number);
    const auto [width, height] = photo.size;
    for (int view = 0; view < 6; ++view) {
        writeJpeg(folder / fmt::format("{}/{}.jpg", name, view),
                  cropped(photo, {width * (view % 3) / 5, height * (view / 3) * 2 / 5,
                                  width * 3 / 5, height * 3 / 5}));
    }
}

Settings smallTree(const char* change = "topic_share=0.5") {
    Settings settings = loadPreset("quick", loadPreset("recognise"));
    settings.seed = testSeed();
    applyAssignment(settings, change);
    return settings;
}

} // namespace

class LeadingModelTest : public QObject {
    Q_OBJECT

    PhotoFolder folder_{0, 0};
    Job job_;

private Q_SLOTS:
    void initTestCase() {
        REQUIRE_BOTH_NETWORKS();
        for (const auto& [name, number] :
             {std::pair("boats", 83), {"windmill", 50}, {"castle", 71}, {"mountain", 97}}) {
            addViews(folder_, name, number);
        }
    }

    void topicsHaveNounsAndAParentAndTheirShareOfAProfile() {
        Collection collection(folder_.path());
        indexCollection(collection, {.settings = smallTree("topic_share=0")}, job_);
        const Picture photo = photoAt(collection, "mountain/1.jpg").key.id;
        const Vector own = collection.snapshot()->see(photo).signature.profile;
        indexCollection(collection, {.settings = smallTree("topic_share=1")}, job_);
        const Vector predicted = collection.snapshot()->see(photo).signature.profile;
        indexCollection(collection, {.settings = smallTree()}, job_);

        Collection reopened(folder_.path());
        reopened.load();
        const auto snapshot = reopened.snapshot();
        const SeenPicture seen = snapshot->see(photo);
        VERIFY_THAT((own - predicted).norm(), >, 0.02);
        VERIFY_THAT(((own + predicted).normalized() - seen.signature.profile).norm(), <, 0.002);
        QVERIFY(snapshot->vocabulary()
                    .wordsOf(snapshot->photos->subject(std::get<PhotoId>(photo)))
                    .toBlob() == seen.words.toBlob());

        const auto insights = std::make_shared<Insights>(Insights::of(snapshot, job_));
        const TopicCards cards(insights, {});
        const TopicId topic = cards.in(seen.signature, 0, 1).at(0).topic;
        QVERIFY(cards.parentOf(topic) && !insights->summary(topic).nouns.empty());
        QVERIFY(std::ranges::count(cards.find(insights->summary(topic).nouns.front()), topic) == 1);
        QVERIFY(!reconstructPicture(snapshot->vocabulary(), snapshot->topics(), seen.words, 0)
                     .nouns.empty());
    }

    void aFramedPartOfALargePictureFindsItsThingAboveTheLine() {
        Collection collection(folder_.path());
        indexCollection(collection, {.settings = smallTree()}, job_);
        Image scene = resized(samplePhoto(97), {2000, 1500});
        const Image thing = resized(samplePhoto(50), {200, 150});
        for (int y = 0; y < thing.size.height; ++y) {
            std::copy_n(thing.at(0, y), thing.stride(), scene.at(400, 300 + y));
        }
        const TemporaryFolder elsewhere;
        writeJpeg(elsewhere / "scene.jpg", scene);
        Example example = exampleFromFile(elsewhere / "scene.jpg");
        example.region = {0.2F, 0.2F, 0.1F, 0.1F};
        const Results results =
            answer({.like = {example}, .verify = false}, collection.state(), job_);
        for (const Match& match : std::span(results.matches).first(4)) {
            VERIFY_CONTAINS(results.catalogue->find(match.photo)->file.path, "windmill/");
        }
        QCOMPARE(results.matches.front().group, Group::Likely);
        QCOMPARE(results.matches.back().group, Group::Unlikely);
    }

    void aSubjectThatIsAddedLaterGetsATopic() {
        Collection collection(folder_.path());
        indexCollection(collection, {.settings = smallTree()}, job_);
        addViews(folder_, "fish", 55);
        const auto removal = qScopeGuard([this] { remove_all(folder_ / "fish"); });
        QVERIFY(indexCollection(collection, {}, job_).trained);
        QVERIFY(!indexCollection(collection, {}, job_).trained);
        const Insights insights = Insights::of(collection.snapshot(), job_);
        QVERIFY(std::ranges::any_of(insights.layers.front().topics, [&](const TopicSummary& topic) {
            return std::ranges::all_of(
                std::span(topic.strongest).first(topic.ownPhotos), [&](PhotoId photo) {
                    return collection.catalogue()->find(photo)->file.path.starts_with("fish/");
                });
        }));

        adoptModel(collection, collection.library()->models().holderOf(Role::Previous).value_or(0),
                   job_);
        QVERIFY(!indexCollection(collection, {}, job_).trained);
    }
};

SEMBLANCE_TEST(LeadingModelTest)

} // namespace semblance::test

#include "leading_model_test.moc"
