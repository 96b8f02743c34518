#include "core/base/error.h"
#include "core/lab/evaluate/score_search.h"
#include "core/search/divergence.h"
#include "core/search/profile_ranking.h"
#include "tests/search/edits.h"
#include "tests/search/indexed_photos.h"
#include "tests/support/divergence.h"
#include "tests/support/matrices.h"
#include "tests/support/searching.h"
#include "tests/support/test.h"

#include <set>

namespace semblance::test {

class RankingTest : public QObject {
    Q_OBJECT

    static Picture outside(const Image& image) {
        return std::make_shared<const Image>(workingImageOf(encodeJpeg(image, 92)));
    }

    const IndexedPhotos& photos_ = sharedPhotos();
    const PhotoVectors& vectors_ = photos_.snapshot().vectors;

private Q_SLOTS:
    void storedVectorsGiveThePlainFormulas() {
        const Signature query = photos_.snapshot().see(outside(texturedImage(1, 99))).signature;
        const Column topics = scoresFor(vectors_, {.like = {query}, .mode = Mode::Topics});
        const Column words = scoresFor(vectors_, {.like = {query}, .mode = Mode::Words});
        const Column profiles = vectors_.profileProducts(query.profile);
        for (Index row = 0; row < vectors_.size(); ++row) {
            const Signature photo = photos_.snapshot().see(vectors_.keys()[row].id).signature;
            VERIFY_NEAR(topics[row],
                        similarityByTopic(query.layers.back(), photo.layers.back()).sum(), 1e-3);
            VERIFY_NEAR(words[row], query.words.dot(photo.words), 1e-3);
            VERIFY_NEAR(profiles[row], query.profile.dot(photo.profile), 1e-3);
        }
    }

    void everyRankingIsWholeDescendsAndStartsWithItsQuery() {
        Random random(1);
        const auto anyPhoto = [&] { return vectors_.keys()[random.below(vectors_.size())].id; };
        for (int trial = 0; trial < 60; ++trial) {
            const PhotoId photo = anyPhoto();
            Query query{.like = {{photo}},
                        .mode = modeNames.at(trial % modeNames.size()).second,
                        .kindShare = random.uniform()};
            if (random.below(2) == 0) {
                query.like.front().region = {random.uniform(), random.uniform(), 0.3F, 0.01F};
                query.like.push_back({anyPhoto()});
                query.unlike.push_back({anyPhoto()});
                query.pushes.push_back({{1, random.below(24)}, random.below(2) == 0});
            }
            const std::vector<Match> matches =
                trial < 10 ? photos_.verifiedResults(query) : photos_.results(query);
            QCOMPARE(matches.front().photo, photo);
            QCOMPARE(matches.front().score, 1);
            QVERIFY(std::ranges::is_sorted(matches, std::greater(), &Match::score));
            std::set<PhotoId> listed;
            for (const Match& match : matches) {
                QVERIFY(match.score >= 0);
                listed.insert(match.photo);
            }
            QCOMPARE(std::ssize(listed), vectors_.size());
        }
    }

    void aPictureFromOutsideFindsItsKind() {
        for (const auto& [name, mode] : modeNames) {
            for (int kind = 0; kind < sharedKinds; ++kind) {
                const auto matches =
                    photos_.results({.like = {{outside(texturedImage(kind, 99))}}, .mode = mode});
                QCOMPARE(photos_.countOfKind(matches, kind, sharedVariants), sharedVariants);
            }
        }
    }

    void aPhotoDroppedFromOutsideFindsItselfFirst() {
        const auto matches =
            photos_.results({.like = {{outside(texturedImage(2, 5))}}, .mode = Mode::Kind});
        QCOMPARE(matches.front().photo, photos_.idOf(2, 5));
        VERIFY_NEAR(matches.front().score, 1, 1e-3);
    }

    void theSliderEndsInTheModesSameAndKind() {
        const Example example{outside(texturedImage(0, 99))};
        const auto same = photos_.results({.like = {example}, .mode = Mode::Same});
        const auto kind = photos_.results({.like = {example}, .mode = Mode::Kind});
        QVERIFY(photos_.results({.like = {example}, .kindShare = 0}) == same);
        QVERIFY(photos_.results({.like = {example}, .kindShare = 1}) == kind);
        QVERIFY(same != kind);
        QVERIFY(std::ranges::equal(same, kind, {}, &Match::score, &Match::score));
    }

    void aRegionFindsWhatItHolds() {
        Image both = texturedImage(0, 99);
        const cv::Rect right(128, 0, 128, 192);
        asMat(texturedImage(1, 99))(right).copyTo(asMat(both)(right));
        for (const int kind : {0, 1}) {
            const Region half{0.5F * static_cast<float>(kind), 0, 0.5F, 1};
            QCOMPARE(
                photos_.countOfKind(photos_.results({.like = {{outside(both), half}}}), kind, 10),
                10);
        }
    }

    void likesAddTheirKindAndUnlikesTakeItAway() {
        for (const auto& [name, mode] : modeNames) {
            Query query{.like = {{photos_.idOf(0, 0)}, {photos_.idOf(3, 0)}}, .mode = mode};
            const auto liked = photos_.results(query);
            QCOMPARE(liked[1].photo, photos_.idOf(3, 0));
            QCOMPARE(photos_.countOfKind(liked, 0, 24) + photos_.countOfKind(liked, 3, 24), 24);

            query.like.pop_back();
            const std::string next = photos_.pathOf(photos_.results(query)[sharedVariants].photo);
            const int nextKind = next[4] - '0';
            query.unlike = {{photos_.idOf(next)}};
            const auto unliked = photos_.results(query);
            QCOMPARE(unliked.back().photo, photos_.idOf(next));
            QCOMPARE(photos_.countOfKind(unliked, nextKind, 24), 0);
        }
    }

    void pushingATopicMovesItsPhotos() {
        const PhotoId query = photos_.idOf(0, 0);
        const auto topicsOf = [&](int kind) {
            return photos_.snapshot().see(photos_.idOf(kind, 0)).signature.layers[0];
        };
        Index topic = 0;
        (topicsOf(1) - topicsOf(0).cwiseMax(topicsOf(2)).cwiseMax(topicsOf(3))).maxCoeff(&topic);
        const auto scoreWith = [&](std::vector<TopicPush> pushes) {
            const auto matches = photos_.results({.like = {{query}}, .pushes = std::move(pushes)});
            const auto scoreOf = [&](int kind) {
                return std::ranges::find(matches, photos_.idOf(kind, 1), &Match::photo)->score;
            };
            return scoreOf(1) / scoreOf(0);
        };
        const TopicId id{0, static_cast<int>(topic)};
        VERIFY_THAT(scoreWith({{id, true}}), >, 1.1 * scoreWith({}));
        VERIFY_THAT(scoreWith({{id, false}}), <, 0.9 * scoreWith({}));
        VERIFY_CONTAINS(messageOf<Error>([&] { return scoreWith({{{0, 999}}}); }), "no topic 999");
    }

    void aLargeCollectionIsRankedThroughItsShortlist() {
        Random random(2);
        const Index length = vectors_.profileLength();
        const Matrix centres = randomMatrix(30, length, random);
        PhotoVectors large(photos_.snapshot().topics(), length);
        Signature signature = vectors_.signature(0);
        std::vector<PhotoKey> keys;
        std::vector<PackedSignature> packed;
        for (PhotoId id = 0; id < largestWholeGraph + 30; ++id) {
            signature.profile =
                (centres.row(id % 30) + 0.4F * randomMatrix(1, length, random)).normalized();
            keys.push_back({random.next(), id});
            packed.push_back(packSignature(signature));
        }
        large.append(keys, packed);
        for (const Mode mode : {Mode::Best, Mode::Same, Mode::Kind}) {
            const std::vector<Match> matches = rank(large, large.signature(7), mode, large.size());
            QCOMPARE(matches.front().photo, 7);
            QVERIFY(std::ranges::all_of(std::span(matches).first(keys.size() / 30),
                                        [](const Match& match) { return match.photo % 30 == 7; }));
            VERIFY_THAT(matches.back().score, >, 0);
        }
    }

    void aCopyOfTheVectorsGetsItsOwnGraphWhenItChanges() {
        const Signature query = vectors_.signature(0);
        const auto before = rank(vectors_, query, Mode::Kind, 99);
        PhotoVectors fewer = vectors_;
        fewer.keepOnly([](PhotoKey photo) { return photo.id % 2 == 0; });
        QCOMPARE(std::ssize(rank(fewer, query, Mode::Kind, 99)), vectors_.size() / 2);
        QVERIFY(rank(vectors_, query, Mode::Kind, 99) == before);
    }

    void namesChangeNothing() {
        const TemporaryFolder renamed;
        for (int name = 999; const Photo& photo : photos_.catalogue().photos) {
            copy_file(sharedPhotos().collection().folder() / photo.file.path,
                      renamed / (std::to_string(name--) + ".jpg"));
        }
        const IndexedPhotos other(renamed);
        const Query query{.like = {{outside(texturedImage(2, 99))}}};
        const auto keyIn = [](const IndexedPhotos& photos) {
            return [&photos](const Match& match) {
                return std::pair(photos.catalogue().find(match.photo)->key.picture, match.score);
            };
        };
        QVERIFY(std::ranges::equal(photos_.results(query), other.results(query), {}, keyIn(photos_),
                                   keyIn(other)));
    }

    void aReopenedLibraryRanksTheSame() {
        const Snapshot reopened = sharedPhotos().collection().loadSnapshot(
            sharedPhotos().collection().storedModel(photos_.snapshot().model.id));
        const Query query{.like = {{outside(texturedImage(3, 99))}}};
        QVERIFY(search(reopened, query, 99) == search(photos_.snapshot(), query, 99));
    }

    void oneOrTwoPhotosAreEnough() {
        for (const int kinds : {1, 2}) {
            const PhotoFolder folder(kinds, 1);
            const IndexedPhotos few(folder);
            const auto matches =
                few.verifiedResults({.like = {{outside(texturedImage(kinds - 1, 99))}}});
            QCOMPARE(std::ssize(matches), kinds);
            QCOMPARE(matches.front().photo, few.idOf(kinds - 1, 0));
            QVERIFY(matches.back().score >= 0 && matches.front().score < 1);
        }
    }

    void evaluatingScoresWhatSearchingReturns() {
        double sum = 0;
        const GroundTruth truth = subFolderTruth(photos_.catalogue());
        Query query{
            .unlike = {{outside(texturedImage(0, 99))}}, .kindShare = 0.3F, .verify = false};
        for (const PhotoKey& key : vectors_.keys()) {
            query.like = {{key.id}};
            const std::vector<Match> matches = photos_.results(query);
            double found = 0;
            for (double place = 1; const Match& match : std::span(matches).subspan(1)) {
                sum += truth.relevant(key.id, match.photo) ? ++found / place : 0;
                ++place;
            }
        }
        Job job;
        VERIFY_NEAR(scoreSearch(photos_.snapshot(), sharedPhotos().collection().catalogue(), truth,
                                query, job)
                        .meanAveragePrecision,
                    sum / (sharedVariants - 1) / static_cast<double>(vectors_.size()), 1e-9);
    }

    void aFilterComesBeforeTheShortlist() {
        Random random(3);
        const Index length = vectors_.profileLength();
        const Matrix centres = randomMatrix(5, length, random);
        Snapshot large = photos_.snapshot();
        large.vectors = PhotoVectors(large.topics(), length);
        const Signature query = large.see(photos_.idOf(0, 0)).signature;
        Signature signature = query;
        std::vector<PhotoKey> keys;
        std::vector<PackedSignature> packed;
        // The album's 40 photos are all further from the query than the 6,000 others.
        constexpr PhotoId album = 10'000;
        for (PhotoId id = album - largestWholeGraph; id < album + 40; ++id) {
            const float nearness = id < album ? 3 : static_cast<float>(id % 2);
            signature.profile =
                (nearness * query.profile + randomMatrix(1, length, random).normalized() * 0.6F +
                 centres.row(id < album ? 0 : 1 + id % 2).normalized())
                    .normalized();
            keys.push_back({random.next(), id});
            packed.push_back(packSignature(signature));
        }
        large.vectors.append(keys, packed);

        const Query asked{.like = {{photos_.idOf(0, 0)}}};
        const std::vector<Match> matches =
            Search(large, asked, [](PhotoId id) { return id >= album; }).matches(99);
        QCOMPARE(matches.size(), 40U);
        QVERIFY(std::ranges::all_of(std::span(matches).first(20),
                                    [](const Match& match) { return match.photo % 2 == 1; }));
        // They are scored for themselves, and not as what is left below a shortlist.
        const Column similarities = profileSimilarities(large.vectors, query.profile);
        VERIFY_NEAR(matches.front().score, similarities.tail(40).maxCoeff(), 1e-4);
    }

    void aStoppedJobEndsTheCheckedSearch() {
        Job job;
        job.stop();
        QVERIFY_THROWS_EXCEPTION(
            Cancelled, static_cast<void>(checkedSearch(photos_.snapshot(),
                                                       {.like = {{photos_.idOf(0, 0)}}}, 5, job)));
    }
};

SEMBLANCE_TEST(RankingTest)

} // namespace semblance::test

#include "ranking_test.moc"
