#include "core/collection/topic_cards.h"
#include "core/collection/topic_photos.h"
#include "core/explain/plain_descriptions.h"
#include "core/indexing/next_model.h"
#include "core/media/lab.h"
#include "core/query/explanation_sheet.h"
#include "core/query/match_sheet.h"
#include "core/query/pipeline.h"
#include "core/topics/hdla.h"
#include "tests/support/indexed.h"
#include "tests/support/indexed_folder.h"
#include "tests/support/test.h"

#include <set>

namespace semblance::test {

struct CardedFolder : IndexedFolder {
    CardedFolder() : IndexedFolder(4, 12, smallSettings({"layers=96,48"})) {}

    [[nodiscard]] TopicCards cards() const {
        return {insights, TopicNames::load(*collection->library(), *insights->snapshot)};
    }
    [[nodiscard]] TopicId card(std::size_t place) const {
        return {0, cards().shown(0).at(place).front()};
    }
    [[nodiscard]] SeenPicture see(int kind, int variant) const {
        return insights->snapshot->see(texturedImage(kind, variant, {256, 256}));
    }
    [[nodiscard]] int kindOfTopic(TopicId topic) const {
        return kindOf(insights->summary(topic).strongest.front());
    }

    Job job;
    std::shared_ptr<const Insights> insights =
        std::make_shared<Insights>(Insights::of(collection->snapshot(), job));
};

class CardsTest : public QObject {
    Q_OBJECT

    CardedFolder folder_;

private Q_SLOTS:
    void aStrengthIsTheUnitsInputEvenWhereItsActivationHasSaturated() {
        const Snapshot& snapshot = *folder_.insights->snapshot;
        const BoltzmannLayer& layer = dynamic_cast<const Hdla&>(snapshot.topics()).layers().front();
        const WordMap map = snapshot.photos->wordMap(snapshot.vectors.keys()[0].id);
        const Vector roots = snapshot.topics()
                                 .words()
                                 .weighted(countWords({&map, 1}, layer.weights.rows()))
                                 .cwiseSqrt();
        const Vector inputs =
            layer.up * (64 * roots / roots.sum() - layer.visibleCentre) * layer.weights +
            layer.hiddenBias;
        VERIFY_THAT(inputs.maxCoeff(), >, 5);
        for (int topic = 0; topic < inputs.size(); ++topic) {
            if (inputs[topic] > -4) {
                VERIFY_NEAR(topicStrengths(snapshot.vectors, snapshot.topics(), {0, topic})[0],
                            inputs[topic], 0.02);
            }
        }
    }

    void repeatsAreFoldedAndEveryLiveTopicIsOnOneCard() {
        const LayerSurvey& survey = folder_.insights->layers[0];
        const TopicCards cards = folder_.cards();
        VERIFY_THAT(2 * cards.shown(0).size(), <, survey.order.size());
        std::multiset<int> onCards;
        std::set<std::string> titles;
        for (const std::vector<int>& card : cards.shown(0)) {
            onCards.insert(card.begin(), card.end());
            QVERIFY(titles.insert(cards.titleOf({0, card.front()})).second);
            for (const int index : std::span(card).subspan(1)) {
                QCOMPARE(survey.topics[index].like, card.front());
            }
        }
        QVERIFY(onCards == std::multiset(survey.order.begin(), survey.order.end()));
    }

    void aCardShowsNoTwoCopies() {
        const IndexedFolder folder(3, 8);
        for (int variant = 0; variant < 8; ++variant) {
            writeJpeg(folder / ("kind0/same" + std::to_string(variant) + ".jpg"),
                      texturedImage(0, variant));
        }
        folder.index(smallSettings());
        Job job;
        const Insights insights = Insights::of(folder.collection->snapshot(), job);
        for (const TopicSummary& topic : insights.layers[0].topics) {
            std::set<PictureHash> pictures;
            for (const PhotoId photo : topic.strongest) {
                QVERIFY(
                    pictures.insert(insights.snapshot->keyOf(photo).value_or(PhotoKey()).picture)
                        .second);
            }
        }
    }

    void aTopicEndsAndIsAFilter() {
        const TopicId topic = folder_.card(0);
        const std::vector<Match> photos =
            photosWith({&topic, 1}, *folder_.insights->snapshot, folder_.job);
        VERIFY_THAT(photos.size(), <, 36);
        VERIFY_NEAR(static_cast<double>(photos.size()) / 48, folder_.insights->summary(topic).share,
                    1e-6);
        QCOMPARE(photos.front().score, 1.0F);
        VERIFY_THAT(photos.back().score, >=, 0.25);
        for (Query query : {Query(), Query{.like = {{photos.back().photo}}}}) {
            query.filter.topics = {topic};
            QVERIFY(std::ranges::is_permutation(
                answer(query, folder_.collection->state(), folder_.job).matches, photos, {},
                &Match::photo, &Match::photo));
        }
        QVERIFY_THROWS_EXCEPTION(UsageError,
                                 std::ignore = answer({.filter = {.topics = {{0, 96}}}},
                                                      folder_.collection->state(), folder_.job));
    }

    void aPictureFarFromEveryTopicHasNone() {
        SeenPicture picture = folder_.see(0, 0);
        QVERIFY(!folder_.cards().in(picture.signature, 0, 5).empty());
        picture.signature.layers[0].setConstant(1e-6F);
        QVERIFY(folder_.cards().in(picture.signature, 0, 5).empty());
        const std::vector<WeightedTopic> drawn =
            explainPicture(*folder_.insights, folder_.cards(), picture).layers[0].strongest;
        QVERIFY(drawn.size() == 1 && drawn[0].weight == 0);
    }

    void aNameWinsAndMergesAndAHiddenTopicComesBack() {
        const CardedFolder folder;
        Library& library = *folder.collection->library();
        const std::size_t count = folder.cards().shown(0).size();
        const TopicId first = folder.card(0);
        const TopicId second = folder.card(1);
        const std::string title = folder.cards().titleOf(first);
        mergeTopics(library, *folder.insights, second, first);
        QCOMPARE(folder.cards().shown(0).size(), count - 1);
        QCOMPARE(folder.cards().titleOf(second), title);
        QCOMPARE(folder.cards().cardOf(second).front(), first);

        setTopicHidden(library, *folder.insights, second, true);
        QVERIFY(folder.cards().isHidden(first));
        QCOMPARE(folder.cards().shown(0).size(), count - 2);
        QVERIFY(folder.cards().names().unplaced.empty());
        setTopicHidden(library, *folder.insights, first, false);
        nameTopic(library, *folder.insights->snapshot, second, "");
        QCOMPARE(folder.cards().shown(0).size(), count);

        // A name that lands on a folded topic takes over its card, if that has none.
        nameTopic(library, *folder.insights->snapshot, first, "");
        const std::vector<int> largest =
            std::ranges::max(folder.cards().shown(0), {}, &std::vector<int>::size);
        nameTopic(library, *folder.insights->snapshot, {0, largest.back()}, "Mine");
        const TopicCards cards = folder.cards();
        QCOMPARE(cards.shown(0).size(), count);
        QCOMPARE(cards.titleOf(cards.cardOf({0, largest.front()}).front()), "Mine");
    }

    void theReasonsAddUpAndNameWhatIsSharedAndWhatDiffers() {
        const TopicCards cards = folder_.cards();
        for (int kind = 0; kind < 4; ++kind) {
            const Signature query = folder_.see(kind, 100).signature;
            const Signature alike = folder_.see(kind, 101).signature;
            const MatchReasons reasons = cards.reasonsFor(query, alike);
            float sum = reasons.rest;
            for (const WeightedTopic& reason : reasons.shared) {
                sum += reason.weight;
            }
            VERIFY_NEAR(sum, query.profile.dot(alike.profile), 1e-4);
            VERIFY_THAT(reasons.shared.at(0).weight, >, reasons.cosine / 2);
            VERIFY_CONTAINS(cards.inWords(reasons),
                            "Both have “" + cards.titleOf(reasons.shared[0].topic));
            const MatchReasons apart =
                cards.reasonsFor(query, folder_.see((kind + 1) % 4, 100).signature);
            QVERIFY(apart.onlyFirst && apart.onlySecond && apart.onlyFirst != apart.onlySecond);
        }
    }

    void theLitPartIsWhatBothHave() {
        Image halves = texturedImage(0, 100, {256, 256});
        const Image right = texturedImage(1, 100, halves.size);
        for (int y = 0; y < 256; ++y) {
            std::copy_n(right.at(128, y), 128 * Image::channels, halves.at(128, y));
        }
        const WordMap both = folder_.insights->snapshot->see(halves).words;
        for (const int kind : {0, 1}) {
            const auto lit =
                (sharedHeats(*folder_.insights, folder_.see(kind, 101).words, both).second.array() >
                 litHeat)
                    .eval();
            VERIFY_THAT(3 * lit.count(), <=, lit.size());
            VERIFY_THAT(lit.middleCols(kind * lit.cols() / 2, lit.cols() / 2).count(), >,
                        0.9 * static_cast<double>(lit.count()));
        }
    }

    void aTopicThatIsSwitchedUpOrOffChangesTheResults() {
        const TopicId topic = folder_.card(0);
        const int own = folder_.kindOfTopic(topic);
        const auto scoreOfKind = [&](int kind, std::vector<TopicPush> changes) {
            const Example example{.picture =
                                      std::make_shared<const Image>(texturedImage(kind, 100)),
                                  .changes = std::move(changes)};
            const Results results = answer({.like = {example}, .mode = Mode::Words},
                                           folder_.collection->state(), folder_.job);
            return std::ranges::find(results.matches, folder_.insights->summary(topic).strongest[0],
                                     &Match::photo)
                ->score;
        };
        VERIFY_THAT(scoreOfKind(own, {{topic, false}}), <, scoreOfKind(own, {}) - 0.1);
        VERIFY_THAT(scoreOfKind((own + 1) % 4, {{topic, true}}), >,
                    scoreOfKind((own + 1) % 4, {}) + 0.1);
    }

    void coloursAndTexturesHavePlainNames() {
        // CSS's named colours.
        for (const auto& [rgb, name] :
             std::vector<std::pair<Bytes, std::string>>{{{0, 100, 0}, "green"},
                                                        {{135, 206, 250}, "light blue"},
                                                        {{0, 0, 139}, "dark blue"},
                                                        {{255, 165, 0}, "orange"},
                                                        {{255, 255, 0}, "golden"},
                                                        {{220, 20, 60}, "red"},
                                                        {{139, 69, 19}, "warm tones"},
                                                        {{255, 192, 203}, "warm tones"},
                                                        {{128, 0, 128}, "purple"},
                                                        {{128, 128, 128}, "grey"},
                                                        {{210, 180, 140}, "warm tones"},
                                                        // Skin, from dark to pale.
                                                        {{74, 49, 38}, "warm tones"},
                                                        {{141, 85, 36}, "warm tones"},
                                                        {{198, 134, 66}, "warm tones"},
                                                        {{224, 172, 105}, "warm tones"},
                                                        {{255, 219, 172}, "warm tones"},
                                                        {{0, 0, 0}, "shadow"},
                                                        {{255, 255, 255}, "bright light"}}) {
            Image pixel({1, 1});
            pixel.pixels = rgb;
            const LabImage lab = toLab(pixel);
            VERIFY_CONTAINS(colourName({lab.lightness(0), lab.a(0), lab.b(0)}), name);
        }
        Random random(testSeed());
        const Matrix stripes =
            Matrix::NullaryExpr(24, 24, [](Index, Index x) { return x % 4 < 2 ? 0.2F : 0.8F; });
        QCOMPARE(textureName(Matrix::Constant(24, 24, 0.5F)), "smooth");
        QCOMPARE(textureName(stripes), "upright lines");
        QCOMPARE(textureName(stripes.transpose()), "level lines");
        QCOMPARE(textureName(Matrix::NullaryExpr(24, 24, [&] { return random.uniform(); })),
                 "fine texture");
    }

    void aModelWithNoLiveTopicIsRefusedInASmallFolder() {
        const PhotoFolder folder(4, 6);
        Collection collection(folder.path());
        Settings settings;
        applyAssignment(settings, "sparsity=20");
        applyAssignment(settings, "upper_sparsity=20");
        VERIFY_CONTAINS(messageOf<TrainingFault>([&] {
                            return indexCollection(collection, {.settings = settings}, folder_.job);
                        }),
                        "collapsed");
        QCOMPARE(collection.settings().topics.first.sparsity, Settings().topics.first.sparsity);
    }
};

SEMBLANCE_TEST(CardsTest)

} // namespace semblance::test

#include "cards_test.moc"
