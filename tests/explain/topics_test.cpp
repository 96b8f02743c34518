#include "core/collection/insights.h"
#include "core/collection/topic_names.h"
#include "core/explain/reconstruction.h"
#include "core/explain/topic_words.h"
#include "core/search/divergence.h"
#include "core/search/ranking.h"
#include "core/topics/diagnostics.h"
#include "tests/support/divergence.h"
#include "tests/support/indexed_folder.h"
#include "tests/support/shared_data.h"
#include "tests/support/test.h"

namespace semblance::test {
namespace {

Image sideBySide(int leftKind, int rightKind) {
    Image image = texturedImage(leftKind, 100, {256, 256});
    const Image right = texturedImage(rightKind, 100, image.size);
    for (int y = 0; y < image.size.height; ++y) {
        std::copy_n(right.at(128, y), 128 * Image::channels, image.at(128, y));
    }
    return image;
}

} // namespace

class TopicsTest : public QObject {
    Q_OBJECT

    static constexpr int kinds = 4;

    /// For each topic, how much more it is on in the photos of this kind than in any other.
    [[nodiscard]] Vector preferenceFor(int kind, int layer) const {
        const PhotoVectors& vectors = snapshot_->vectors;
        std::vector<Index> own;
        std::vector<Index> others;
        for (Index row = 0; const PhotoKey& key : vectors.keys()) {
            (folder_.kindOf(key.id) == kind ? own : others).push_back(row++);
        }
        return vectors.activations(layer, own).colwise().mean() -
               vectors.activations(layer, others).colwise().maxCoeff();
    }

    [[nodiscard]] TopicId topicOfKind(int kind, int layer = 0) const {
        TopicId topic{layer};
        preferenceFor(kind, layer).maxCoeff(&topic.index);
        return topic;
    }

    [[nodiscard]] int kindOfHeaviest(const Vector& firstLayerWeights) const {
        const TopicId topic = heaviestTopics(0, firstLayerWeights, 1).at(0).topic;
        return folder_.kindOf(insights_.summary(topic).strongest.front());
    }

    Job job_;
    // As many topics as the program gives 48 photos. Of fewer, a kind may get none to itself.
    IndexedFolder folder_{kinds, 12, smallSettings({"layers=96,48"})};
    Insights insights_ = Insights::of(folder_.collection->snapshot(), job_);
    const Snapshot* snapshot_ = insights_.snapshot.get();

private Q_SLOTS:
    void heatLiesOnTheHalfWithTheTopicsTexture() {
        for (int layer = 0; layer < 2; ++layer) {
            float meanShare = 0;
            for (int kind = 0; kind < kinds; ++kind) {
                const int other = (kind + 1) % kinds;
                for (const bool onLeft : {true, false}) {
                    const SeenPicture seen =
                        snapshot_->see(onLeft ? sideBySide(kind, other) : sideBySide(other, kind));
                    const HeatMap heat =
                        heatOf(snapshot_->topics(), seen.words, topicOfKind(kind, layer));
                    const float left = heat.leftCols(heat.cols() / 2).sum() / heat.sum();
                    const float share = onLeft ? left : 1 - left;
                    meanShare += share / (2 * kinds);
                    // An upper topic may draw on lower ones that the other texture has too.
                    if (layer == 0) {
                        VERIFY_THAT(share, >, 0.8);
                        QCOMPARE(hottestSquare(heat, seen.image.size).x < 44, onLeft);
                    }
                }
            }
            // Chance is 0.5. From seed to seed, the upper layer's comes as low as 0.74.
            VERIFY_THAT(meanShare, >, layer == 0 ? 0.8 : 0.65);
        }
    }

    void theFirstCardsAreOneOfEachKind() {
        std::set<int> shown;
        const LayerSurvey& survey = insights_.layers.front();
        for (const int index : std::span(survey.order).first(kinds)) {
            const TopicSummary& topic = survey.topics[index];

            shown.insert(folder_.kindOf(topic.strongest.front()));
        }
        QCOMPARE(shown.size(), kinds);
        QCOMPARE(std::ssize(survey.order), liveCount(sampledActivations(snapshot_->vectors, 0)));
    }

    void heldOutCountsAreReconstructedBetterThanByTheAverage() {
        const Index wordCount = snapshot_->vocabulary().wordCount();
        std::vector<WordMap> maps;
        for (const PhotoKey& key : snapshot_->vectors.keys()) {
            maps.push_back(snapshot_->photos->wordMap(key.id));
        }
        const Vector total = countWords(maps, wordCount).colwise().sum();
        for (int kind = 0; kind < kinds; ++kind) {
            const WordMap unseen = snapshot_->see(texturedImage(kind, 200, {288, 224})).words;
            const float byAverage =
                misplacedShare(countWords({&unseen, 1}, wordCount), total / total.sum())[0];
            for (int layer = 0; layer < 2; ++layer) {
                const Reconstruction made =
                    reconstructPicture(snapshot_->vocabulary(), snapshot_->topics(), unseen, layer);
                VERIFY_THAT(made.error, <, 0.8 * byAverage);
                VERIFY_NEAR(made.error,
                            (made.observed - made.expected).cwiseAbs().sum() / 2 /
                                made.observed.sum(),
                            1e-4);
            }
        }
    }

    void switchingTopicsOffChangesTheReconstruction() {
        // Every topic that is on. Of only some, the rest may happen to fit the picture better.
        const SeenPicture seen = snapshot_->see(texturedImage(0, 100, {256, 256}));
        const Vector& activations = seen.signature.layers[0];
        std::vector<TopicPush> strongest;
        for (int topic = 0; topic < activations.size(); ++topic) {
            if (activations[topic] > 0.1F) {
                strongest.push_back({{0, topic}, false});
            }
        }
        const auto rebuilt = [&](const std::vector<TopicPush>& off) {
            return reconstructPicture(snapshot_->vocabulary(), snapshot_->topics(), seen.words, 0,
                                      off);
        };
        VERIFY_THAT(rebuilt(strongest).error, >, rebuilt({}).error);
        QVERIFY(rebuilt(strongest).words.words != rebuilt({}).words.words);
    }

    void aPhotoRedrawnFromItsWordsLooksLikeIt() {
        const auto gap = [](const Image& a, const Image& b) {
            const Image one = resized(a, {16, 16});
            return std::transform_reduce(one.pixels.begin(), one.pixels.end(),
                                         resized(b, {16, 16}).pixels.begin(), 0, std::plus(),
                                         [](int x, int y) { return std::abs(x - y); });
        };
        const SeenPicture seen = snapshot_->see(sideBySide(0, 1));
        const Image redrawn = insights_.atlas.redraw(seen.words);
        QCOMPARE(redrawn.size, seen.image.size);
        VERIFY_THAT(gap(redrawn, seen.image), <, 0.5 * gap(redrawn, sideBySide(1, 0)));
    }

    void thePartsOfAMatchAddUpToItsTopicScore() {
        const Signature query = snapshot_->see(sideBySide(2, 3)).signature;
        for (const Match& match : rank(snapshot_->vectors, query, Mode::Topics, 48)) {
            const Vector parts = similarityByTopic(
                query.layers.back(), snapshot_->see(match.photo).signature.layers.back());
            VERIFY_NEAR(parts.sum(), match.score, 1e-3);
            VERIFY_THAT(parts.minCoeff(), >=, -1e-6);
        }
    }

    void aTopicsWordsAndRelativesAreThoseOfItsKind() {
        const TopicId topic = topicOfKind(1);
        const TopicModel& model = snapshot_->topics();
        const auto countsOf = [&](int kind) -> Counts {
            const WordMap map = snapshot_->see(texturedImage(kind, 300, {256, 256})).words;
            return countWords({&map, 1}, model.words().wordCount());
        };
        const TopicWords words(model, snapshot_->vectors, *snapshot_->photos, topic, job_);
        for (const float distinctive : {0.0F, 0.6F}) {
            const std::vector<Index> best =
                words.mostRelevant(model.words().groups[0], distinctive, 3);
            VERIFY_THAT(countsOf(1).row(0)(best).sum(), >, 3 * countsOf(2).row(0)(best).sum());
        }
        QCOMPARE(kindOfHeaviest(relatedness(snapshot_->vectors, topic)), 1);
    }

    void anUpperTopicOfOneKindIsMadeOfThatKindsTopics() {
        const PhotoVectors& vectors = snapshot_->vectors;
        int kindsWithATopic = 0;
        for (int kind = 0; kind < kinds; ++kind) {
            // The upper layer may tell one of so few kinds by having every topic off.
            if (preferenceFor(kind, 1).maxCoeff() > 0.5F) {
                ++kindsWithATopic;
                const Vector parts = partsOfTopic(snapshot_->topics(), vectors,
                                                  insights_.summary(topicOfKind(kind, 1)));
                QCOMPARE(kindOfHeaviest(parts), kind);
                VERIFY_NEAR(parts.sum(), 1, 1e-4);
            }
        }
        VERIFY_THAT(2 * kindsWithATopic, >=, kinds);
    }

    void aNameFollowsItsTopicThroughRetraining() {
        const IndexedFolder folder(kinds, 12, smallSettings({"layers=96,48"}));
        Library& library = *folder.collection->library();
        // The same photos and settings give the same model.
        const auto snapshot = folder.collection->snapshot();
        nameTopic(library, *snapshot, topicOfKind(2), "first try");
        nameTopic(library, *snapshot, topicOfKind(2), "Zebra'); --");
        QCOMPARE(TopicNames::load(library, *snapshot).titleOf(topicOfKind(2)), "Zebra'); --");

        Settings other = *snapshot->settings;
        ++other.seed;
        folder.index(other);
        const auto retrained = folder.collection->snapshot();
        const TopicNames names = TopicNames::load(library, *retrained);
        QCOMPARE(names.placed.size(), 1U);
        const int index = names.placed.begin()->first.index;
        QCOMPARE(folder.kindOf(surveyLayer(retrained->vectors, retrained->topics(), 0, job_)
                                   .topics[index]
                                   .strongest[0]),
                 2);
    }

    void aFewChangesLeaveTheStrongestPhotosAsAFreshSurveyFindsThem() {
        Random random(testSeed());
        auto many = std::make_shared<Snapshot>(*snapshot_);
        const auto addPhotos = [&](PhotoVectors& vectors, PhotoId first, PhotoId count,
                                   float peak) {
            Signature signature = vectors.signature(0);
            for (PhotoKey key{.id = first}; key.id < first + count; ++key.id) {
                key.picture = random.next();
                signature.words = Vector::NullaryExpr(signature.words.size(), [&] {
                                      return random.uniform();
                                  }).normalized();
                signature.profile = Vector::NullaryExpr(signature.profile.size(), [&] {
                                        return random.normal();
                                    }).normalized();
                for (Vector& layer : signature.layers) {
                    // Many tie at 1, as they do in a real model.
                    layer = Vector::NullaryExpr(
                        layer.size(), [&] { return std::min(1.0F, random.uniform(0, peak)); });
                }
                const PackedSignature packed = packSignature(signature);
                vectors.append({&key, 1}, {&packed, 1});
            }
        };
        addPhotos(many->vectors, 100, 400, 1.02F);
        Insights before = insights_;
        before.snapshot = many;
        before.layers = {surveyLayer(many->vectors, many->topics(), 0, job_),
                         surveyLayer(many->vectors, many->topics(), 1, job_)};

        auto later = std::make_shared<Snapshot>(*many);
        later->vectors.keepOnly(
            [&](PhotoKey key) { return key.id != before.layers[0].topics[0].strongest[3]; });
        addPhotos(later->vectors, 900, 3, 2);
        const Insights updated = before.updatedFor(later, job_);
        QCOMPARE(updated.drift, 4);
        for (int layer = 0; layer < 2; ++layer) {
            QVERIFY(
                std::ranges::equal(updated.layers[layer].topics,
                                   surveyLayer(later->vectors, later->topics(), layer, job_).topics,
                                   {}, &TopicSummary::strongest, &TopicSummary::strongest));
        }
    }

    void aNameWithNoTopicIsKeptUntilItIsRemoved() {
        IndexedFolder folder(3, 4);
        Library& library = *folder.collection->library();
        const auto before = folder.collection->snapshot();
        nameTopic(library, *before,
                  {0, surveyLayer(before->vectors, before->topics(), 0, job_).order.at(0)}, "Kept");
        for (int kind = 0; kind < 3; ++kind) {
            std::filesystem::remove_all(folder / ("kind" + std::to_string(kind)));
            folder.add(kind + 4, 0);
        }
        folder.index(smallSettings());
        const TopicNames names = TopicNames::load(library, *folder.collection->snapshot());
        QCOMPARE(names.unplaced.size(), 1U);
        QCOMPARE(names.unplaced[0].text, "Kept");
        removeName(library, names.unplaced[0]);
        QVERIFY(TopicNames::load(library, *before).placed.empty());
    }

    void theFirstCardsOfCorelArePureAndVaried() {
        REQUIRE_SHARED_DATA("corel1k");
        Collection corel(sharedData("corel1k"));
        indexCollection(corel, {}, job_);
        const LayerSurvey survey =
            surveyLayer(corel.snapshot()->vectors, corel.snapshot()->topics(), 0, job_);
        std::set<std::string> covered;
        int agreeing = 0;
        for (const int index : std::span(survey.order).first(20)) {
            std::map<std::string, int> votes;
            for (const PhotoId photo : survey.topics[index].strongest) {
                ++votes[std::filesystem::path(corel.catalogue()->find(photo)->file.path)
                            .parent_path()];
            }
            const auto most =
                std::ranges::max_element(votes, {}, [](const auto& vote) { return vote.second; });
            covered.insert(most->first);
            agreeing += most->second;
        }
        VERIFY_THAT(agreeing / 160.0, >=, 0.8);
        VERIFY_THAT(covered.size(), >=, 8);
    }
};

SEMBLANCE_TEST(TopicsTest)

} // namespace semblance::test

#include "topics_test.moc"
