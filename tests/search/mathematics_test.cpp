#include "core/base/principal_axes.h"
#include "core/features/zones.h"
#include "core/geometry/keypoint_code.h"
#include "core/search/divergence.h"
#include "core/search/neighbour_graph.h"
#include "tests/support/divergence.h"
#include "tests/support/matrices.h"
#include "tests/support/test.h"

#include <bit>

namespace semblance::test {

class SearchMathematicsTest : public QObject {
    Q_OBJECT

    static Matrix randomProfiles(Index count, Random& random) {
        return randomMatrix(count, 8, random).rowwise().normalized();
    }

    /// By Gram-Schmidt.
    static Matrix orthonormalRows(Index rows, Index cols, Random& random) {
        Matrix result = randomMatrix(rows, cols, random);
        for (Index row = 0; row < rows; ++row) {
            for (Index other = 0; other < row; ++other) {
                result.row(row) -= result.row(row).dot(result.row(other)) * result.row(other);
            }
            result.row(row).normalize();
        }
        return result;
    }

private Q_SLOTS:
    void topicSimilarityIsOneLessTheJensenShannonDivergence() {
        Random random(1);
        const Vector p = asDistribution(randomMatrix(1, 30, random).cwiseAbs());
        const Vector q = asDistribution(randomMatrix(1, 30, random).cwiseAbs());
        double bits = 0;
        for (Index i = 0; i < p.size(); ++i) {
            const double middle = (p[i] + q[i]) / 2.0;
            bits += (p[i] * std::log2(p[i] / middle) + q[i] * std::log2(q[i] / middle)) / 2;
        }
        VERIFY_NEAR(similarityByTopic(p, q).sum(), 1 - bits, 1e-5);
    }

    void principalAxesAreThoseThatTheRowsWereMadeFrom() {
        Random random(2);
        const Matrix axes = orthonormalRows(60, 300, random);
        Matrix loadings = orthonormalRows(60, 100, random);
        for (Index axis = 0; axis < loadings.rows(); ++axis) {
            loadings.row(axis) *= std::pow(0.85F, static_cast<float>(axis));
        }
        Job job;
        const PrincipalAxes found =
            principalAxes(loadings.transpose().lazyProduct(axes), 10, random, job);
        QCOMPARE(found.axes.rows(), 10);
        for (Index axis = 0; axis < 10; ++axis) {
            VERIFY_NEAR(std::abs(found.axes.row(axis).dot(axes.row(axis))), 1, 1e-3);
            VERIFY_NEAR(found.variances[axis] * 100 / loadings.row(axis).squaredNorm(), 1, 1e-3);
        }
    }

    void principalAxesAreNoMoreThanTheRowsSpan() {
        Random random(3);
        Job job;
        QCOMPARE(principalAxes(randomMatrix(3, 50, random), 10, random, job).axes.rows(), 3);
        QCOMPARE(principalAxes(Matrix::Zero(3, 50), 10, random, job).axes.rows(), 0);
    }

    void eachNodeIsLinkedToItsNearestAndToThoseThatChoseIt() {
        Random random(4);
        const Matrix profiles = randomProfiles(333, random);
        const NeighbourGraph graph(profiles);
        Matrix chosen = Matrix::Zero(333, 333);
        for (Index node = 0; node < chosen.rows(); ++node) {
            Column cosines = profiles.lazyProduct(profiles.row(node).transpose());
            cosines[node] = -2;
            Column sorted = cosines;
            std::ranges::sort(elements(sorted), std::greater());
            chosen.row(node) =
                (cosines.array() >= sorted[NeighbourGraph::neighbours - 1]).cast<float>();
            VERIFY_NEAR(graph.crowding()[node], sorted.head(10).mean(), 1e-5);
        }
        const Matrix weights = graph.links();
        QCOMPARE(
            largestGap((weights.array() > 0).cast<float>(), chosen.cwiseMax(chosen.transpose())),
            0);
        QCOMPARE(largestGap(weights, weights.transpose()), 0);
    }

    void spreadingIsTheSumOverAllWalks() {
        Random random(5);
        for (const Index nodes : {2, 3, 200}) {
            const Matrix profiles = randomProfiles(nodes, random);
            const NeighbourGraph graph(profiles);
            const Column starts =
                graph.linksOfNewcomer(profiles.lazyProduct(randomProfiles(1, random).transpose()));
            VERIFY_NEAR(starts.sum(), 1, 1e-5);
            const Column degrees = Matrix(graph.links()).rowwise().sum();
            Column visits = Column::Zero(nodes);
            for (Column walkers = starts; walkers.sum() > 1e-6F;) {
                visits += walkers;
                walkers = NeighbourGraph::reach * (graph.links() * walkers.cwiseQuotient(degrees));
            }
            const Column expected = visits.cwiseQuotient(degrees);
            VERIFY_THAT(largestGap(graph.spread(starts), expected), <, 0.01 * expected.maxCoeff());
        }
    }

    void zonesTellTopFromBottomButNotLeftFromRight() {
        Random random(6);
        WordMap map{.grid = {12, 9}, .words = MatrixOf<std::uint16_t>(1, 108)};
        std::ranges::generate(elements(map.words), [&] { return 1 + random.below(5); });
        map.words.leftCols(12).fill(0);
        const Counts counts = countByZone(map, 6);
        QCOMPARE(counts(0, 0), 3 * 12);
        QCOMPARE(counts(2, 0), 0);
        for (Index zone = 0; zone < zoneCount; ++zone) {
            VERIFY_NEAR(counts.row(zone).sum(), 108, 5);
        }
        Eigen::Map<MatrixOf<std::uint16_t>>(map.words.data(), 9, 12).rowwise().reverseInPlace();
        VERIFY_THAT((countByZone(map, 6) - counts).cwiseAbs().maxCoeff(), <=, 1);
    }

    void anyRegionCoversSomeCellsAndNoneOutside() {
        Random random(7);
        for (int trial = 0; trial < 1000; ++trial) {
            const auto any = [&] { return random.uniform(-0.5F, 1.5F); };
            const Rect cells = cellsIn({any(), any(), any(), any()}, {7, 5});
            QVERIFY(cells.x >= 0 && cells.width > 0 && cells.x + cells.width <= 7);
            QVERIFY(cells.y >= 0 && cells.height > 0 && cells.y + cells.height <= 5);
        }
    }

    void nearestCodesAgreeWithCountingEveryBit() {
        Random random(8);
        std::vector<KeypointCode> codes(60);
        for (KeypointCode& code : codes) {
            code = {{random.next(), random.next()}, {random.next(), random.next()}};
        }
        const auto nearest = nearestCodes(std::span(codes).first(10), std::span(codes).last(50));
        for (std::size_t i = 0; i < 20; ++i) {
            const KeypointCode& code = codes[i / 2];
            const std::uint64_t mirror = i % 2 == 0 ? 0 : ~std::uint64_t{0};
            std::vector<std::pair<int, int>> distances;
            for (int index = 0; const KeypointCode& other : std::span(codes).last(50)) {
                distances.emplace_back(
                    std::popcount(code.kept[0] ^ other.kept[0]) +
                        std::popcount(code.kept[1] ^ other.kept[1]) +
                        std::popcount(code.inverted[0] ^ other.inverted[0] ^ mirror) +
                        std::popcount(code.inverted[1] ^ other.inverted[1] ^ mirror),
                    index++);
            }
            std::ranges::sort(distances);
            const NearestCode& found = nearest.at(i % 2)[i / 2];
            QCOMPARE(std::pair(found.distance, found.index), distances[0]);
            QCOMPARE(found.secondDistance, distances[1].first);
        }
    }
};

SEMBLANCE_TEST(SearchMathematicsTest)

} // namespace semblance::test

#include "mathematics_test.moc"
