#include "core/base/order.h"
#include "core/collection/insights.h"
#include "core/store/library.h"
#include "tests/support/indexed_folder.h"
#include "tests/support/matrices.h"
#include "tests/support/test.h"

namespace semblance::test {
namespace {

/// Rows of unit length from twelve curved sheets in 24 dimensions.
Matrix sheets(Index count, Random& random) {
    Random shapes(1);
    const Matrix centres = randomMatrix(12, 24, shapes);
    const Matrix spans = randomMatrix(24, 24, shapes);
    Matrix rows(count, 24);
    for (Index i = 0; i < count; ++i) {
        rows.row(i) = (centres.row(i % 12) +
                       0.4F * randomMatrix(1, 2, random) * spans.middleRows(2 * (i % 12), 2))
                          .normalized();
    }
    return rows;
}

Points randomPoints(Index count, Random& random) {
    return Points::NullaryExpr(count, 2, [&] { return random.uniform(); });
}

/// Of each row's ten nearest others, the share that are among its ten nearest points too.
double neighboursKept(const Matrix& rows, const Matrix& points) {
    const auto nearest = [](const Matrix& space, Index row) {
        Column closeness = -(space.rowwise() - space.row(row)).rowwise().squaredNorm();
        closeness[row] = -1e9F;
        return largestFirst(elements(closeness), 10);
    };
    double kept = 0;
    for (Index row = 0; row < rows.rows(); ++row) {
        const auto inPlane = nearest(points, row);
        for (const Index neighbour : nearest(rows, row)) {
            kept += static_cast<double>(std::ranges::count(inPlane, neighbour));
        }
    }
    return kept / 10 / static_cast<double>(rows.rows());
}

} // namespace

class MapTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void keepsNeighboursFarBetterThanARandomLayout() {
        Random random(2);
        Job job;
        const Matrix first = sheets(600, random);
        const Points points = embed(first, job);
        VERIFY_THAT(neighboursKept(first, randomPoints(600, random)), <, 0.04);
        VERIFY_THAT(neighboursKept(first, points), >, 0.55);
        QCOMPARE(largestGap(points, embed(first, job)), 0.0F);

        const Matrix later = sheets(600, random);
        VERIFY_THAT(neighboursKept(later, placeAmong(later, first, points)), >, 0.5);
    }

    void laysOutAFewRowsAndEqualOnes() {
        Job job;
        for (const Index count : {1, 2, 3, 40}) {
            const Points points = embed(Matrix::Constant(count, 4, 0.5F), job);
            QCOMPARE(points.rows(), count);
            QVERIFY((points.array() >= 0 && points.array() <= 1).all());
        }
    }

    void thumbnailsOfOneSizeNeverOverlap() {
        Random random(3);
        const Points points = randomPoints(400, random).cwiseAbs2();
        const std::vector<float> room = roomOf(points, Job());
        for (Index a = 0; a < points.rows(); ++a) {
            QVERIFY(room[a] > 0);
            for (Index b = 0; b < a; ++b) {
                VERIFY_THAT((points.row(a) - points.row(b)).cwiseAbs().maxCoeff(), >=,
                            0.999 * std::min(room[a], room[b]));
            }
        }
        VERIFY_THAT(std::ranges::count_if(room, [](float side) { return side >= 0.1F; }), >, 25);
    }

    void isKeptAndANewPhotoMovesNoOther() {
        // As wide as the program would make it. A narrower top layer may take two kinds for one.
        IndexedFolder folder(3, 16, smallSettings({"layers=96,48"}));
        Job job;
        Library& library = *folder.collection->library();
        const PhotoMap first = keptMap(library, *folder.collection->snapshot(), job);
        QCOMPARE(library.encodings().layout(folder.collection->snapshot()->model), first.toBlob());

        folder.add(1, 50);
        folder.index(folder.collection->settings());
        const PhotoMap second = keptMap(library, *folder.collection->snapshot(), job);
        QCOMPARE(second.photos.size(), 49U);
        for (Index i = 0; i < second.points.rows(); ++i) {
            Index nearest = 0;
            const float gap =
                (first.points.rowwise() - second.points.row(i)).rowwise().norm().minCoeff(&nearest);
            QCOMPARE(gap == 0, std::ranges::count(first.photos, second.photos[i]) == 1);
            QCOMPARE(folder.kindOf(first.photos[nearest]), folder.kindOf(second.photos[i]));
        }
    }
};

SEMBLANCE_TEST(MapTest)

} // namespace semblance::test

#include "map_test.moc"
