#include "core/base/error.h"
#include "core/base/random.h"
#include "core/lab/evaluate/metrics.h"
#include "core/lab/evaluate/retrieval.h"
#include "tests/support/test.h"

namespace semblance::test {

class RetrievalTest : public QObject {
    Q_OBJECT

    static GroundTruth truthOf(const std::vector<std::string>& paths) {
        GroundTruth truth;
        for (PhotoId photo = 0; const std::string& path : paths) {
            truth.addBySubFolder(photo++, path);
        }
        return truth;
    }

private Q_SLOTS:
    void averagePrecisionIsTheAreaUnderThePrecisionRecallCurve() {
        Random random(1);
        for (int trial = 0; trial < 50; ++trial) {
            Hits hits(40);
            for (auto&& hit : hits) {
                hit = random.uniform() < 0.3F;
            }
            hits[random.below(hits.size())] = true;
            const auto relevant = static_cast<double>(std::count(hits.begin(), hits.end(), true));
            double area = 0;
            double recallBefore = 0;
            for (std::size_t k = 1; k <= hits.size(); ++k) {
                const double recall = precisionAt(hits, k) * static_cast<double>(k) / relevant;
                area += precisionAt(hits, k) * (recall - recallBefore);
                recallBefore = recall;
            }
            VERIFY_NEAR(averagePrecision(hits), area, 1e-12);
        }
    }

    void shortAndEmptyRankings() {
        QCOMPARE(precisionAt({true, false, true}, 10), 0.2);
        QCOMPARE(averagePrecision({false, false}), 0.0);
        QCOMPARE(averagePrecision({}), 0.0);
    }

    void categoriesAreTheFoldersThatHoldThePhotos() {
        const GroundTruth truth = truthOf({"a/1", "a/2", "a/b/3", "4", "5"});
        QVERIFY(truth.relevant(0, 1));
        QVERIFY(!truth.relevant(0, 2));
        QVERIFY(!truth.relevant(3, 4));
    }

    void leavesEachQueryOutAndSkipsThoseWithNothingToFind() {
        const std::vector<PhotoKey> photos{{0, 0}, {0, 1}, {0, 2}, {0, 3}};
        const auto ranker = [](Index) {
            return std::vector<Match>{{0, 1}, {1, 0.9F, Mark::Copy}, {2, 0.8F}, {3, 0.7F}};
        };
        Job job;
        const RetrievalScores scores =
            scoreRetrieval(photos, ranker, truthOf({"a/0", "b/1", "a/2", "c/3"}), job);
        QCOMPARE(scores.queries, 2);
        // Photo 0 finds photo 2 in second place, and photo 2 finds photo 0 first.
        QCOMPARE(scores.meanAveragePrecision, (0.5 + 1) / 2);
        QCOMPARE(scores.precisionAt10, 0.1);
        QCOMPARE(scores.marked, 3);
        QCOMPARE(scores.markedAcross, 3);
        VERIFY_CONTAINS(messageOf<Error>([&] {
                            return scoreRetrieval(photos, ranker, truthOf({"0", "1"}), job);
                        }),
                        "nothing to score");
    }
};

SEMBLANCE_TEST(RetrievalTest)

} // namespace semblance::test

#include "retrieval_test.moc"
