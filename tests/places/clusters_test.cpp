#include "core/base/random.h"
#include "core/places/clusters.h"
#include "core/places/map_sheet.h"
#include "tests/support/photos.h"
#include "tests/support/test.h"

#include <set>

namespace semblance::test {

class ClustersTest : public QObject {
    Q_OBJECT

    /// Heaps of very different sizes, one of which lies on the 180th meridian.
    static std::vector<MapPoint> heapedPoints() {
        Random random(testSeed());
        std::vector<MapPoint> points;
        for (int heap = 0; heap < 12; ++heap) {
            const MapPoint centre{heap == 0 ? 0 : random.uniform(), random.uniform(0.2F, 0.8F)};
            const double spread = std::exp2(-6 - heap);
            for (int i = 0; i < 50; ++i) {
                const double x = centre.x + spread * random.normal();
                points.push_back({x - std::floor(x), centre.y + spread * random.normal()});
            }
        }
        return points;
    }

    static double gapBetween(MapPoint a, MapPoint b) {
        return std::max(std::abs(a.beside(b.x).x - b.x), std::abs(a.y - b.y));
    }

    static bool isOnLand(const MapSheet& sheet, MapPoint point) {
        bool land = false;
        for (const MapSheet::Shape& shape : sheet.shapes) {
            Area flat;
            for (const MapPoint corner : shape.corners) {
                flat.corners.push_back({corner.y, corner.x});
            }
            land = flat.holds({point.y, point.x}) ? !shape.isLake : land;
        }
        return land;
    }

private Q_SLOTS:
    void theProjectionIsMercatorsAndCanBeUndone() {
        QCOMPARE(projected({0, 0}), (MapPoint{0.5, 0.5}));
        VERIFY_NEAR(projected({45, 90}).x, 0.75, 1e-12);
        VERIFY_NEAR(projected({45, 90}).y, 0.359725, 1e-6);
        VERIFY_NEAR(projected({90, 0}).y, 0, 1e-9);
        const Position sydney = unprojected(projected({-33.87, 151.21}));
        VERIFY_THAT(kilometresBetween(sydney, {-33.87, 151.21}), <, 1e-6);
    }

    void aBoxAndAnAreaMayCrossTheDateLine() {
        const std::array fiji{projected({-17, 178}), projected({-16, -179})};
        VERIFY_NEAR(boxAround(fiji).width(), 3.0 / 360, 1e-9);
        // As it is drawn after panning three times round the world.
        const Area area =
            areaWithin(std::vector<MapPoint>{{3.98, 0.5}, {4.02, 0.5}, {4.02, 0.6}, {3.98, 0.6}});
        QVERIFY(area.holds({-17, 178}) && area.holds({-16, -179}));
        QVERIFY(!area.holds({-17, 170}) && !area.holds({5, 179}));
    }

    void anAreaKeepsToTheLinesThatWereDrawn() {
        const Area area = areaWithin(std::vector<MapPoint>{{0.1, 0.1}, {0.5, 0.5}, {0.1, 0.5}});
        QVERIFY(area.holds(unprojected({0.3, 0.301})));
        QVERIFY(!area.holds(unprojected({0.3, 0.299})));
    }

    void everyPointIsInOneClusterNearbyAndClustersKeepApart() {
        const std::vector<MapPoint> points = heapedPoints();
        const ZoomClusters gathered(points, Job());
        for (int step = 0; step < 12; ++step) {
            const double spacing = 0.25 / std::pow(2.7, step);
            const std::span<const PointCluster> clusters = gathered.spacedBy(spacing);
            std::multiset<int> seen;
            for (const PointCluster& cluster : clusters) {
                const std::vector<int> members = gathered.membersOf(cluster);
                QCOMPARE(std::ssize(members), cluster.count);
                QCOMPARE(std::ranges::count(members, cluster.leader), 1);
                QCOMPARE(points[cluster.leader], cluster.point);
                for (const int member : members) {
                    seen.insert(member);
                    // The spacing is rounded up to that of a level.
                    VERIFY_THAT(gapBetween(points[member], cluster.point), <,
                                std::numbers::sqrt2 * spacing);
                }
                for (const PointCluster& other : clusters.first(&cluster - clusters.data())) {
                    VERIFY_THAT(gapBetween(other.point, cluster.point), >=, spacing);
                }
            }
            QCOMPARE(seen.size(), points.size());
            QCOMPARE(std::set(seen.begin(), seen.end()).size(), points.size());
        }
    }

    void zoomingInMovesNoCluster() {
        const ZoomClusters gathered(heapedPoints(), Job());
        const std::span<const PointCluster> coarse = gathered.spacedBy(0.01);
        const std::span<const PointCluster> fine = gathered.spacedBy(0.001);
        VERIFY_THAT(fine.size(), >, coarse.size());
        for (const PointCluster& whole : coarse) {
            QCOMPARE(std::ranges::count(fine, whole.point, &PointCluster::point), 1);
        }
        QVERIFY(ZoomClusters({}, Job()).spacedBy(0.01).empty());
    }

    void aClusterLiesWhereMostOfItsPointsAre() {
        const MapPoint home{0.5, 0.3};
        const ZoomClusters gathered({{0.51, 0.3}, home, home}, Job());
        QCOMPARE(gathered.spacedBy(0.05).size(), 1);
        QCOMPARE(gathered.spacedBy(0.05).front().point, home);
    }

    void aSheetHasTheLandAndTheTownsOfItsBoxInAnyCopyOfTheWorld() {
        for (const double east : {0, 360, -720}) {
            const MapBox box{projected({46.5, east + 10}), projected({44, east + 14})};
            const MapSheet sheet = MapSheet::of(box, 100e3, 40);
            QVERIFY(isOnLand(sheet, projected({45.44, east + 11})));
            QVERIFY(!isOnLand(sheet, projected({44.8, east + 13})));
            QVERIFY(!isOnLand(sheet, projected({45.46, east + 9.2})));
            const auto verona = std::ranges::find(sheet.towns, "Verona", &MapSheet::Town::name);
            QVERIFY(verona != sheet.towns.end());
            VERIFY_NEAR(unprojected(verona->point).longitude, east + 11, 0.1);
        }
    }
};

SEMBLANCE_TEST(ClustersTest)

} // namespace semblance::test

#include "clusters_test.moc"
