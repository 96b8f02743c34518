#include "tests/ui/open_window.h"
#include "tests/ui/travel_folder.h"
#include "ui/pages/places/trip_list.h"
#include "ui/pages/places/world_view.h"
#include "ui/widgets/segments.h"

namespace semblance::test {

class PlacesPageTest : public QObject {
    Q_OBJECT

    static constexpr Position venice{45.437, 12.333};

    static void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {}) {
        QTest::keyClick(QApplication::focusWidget(), key, modifiers);
    }

    static bool showsPins(const ui::WorldView& world, std::size_t count) {
        return world.isVisible() && world.isSettled() && world.pins().size() == count;
    }

    static QPoint pointOf(const ui::WorldView& world, Position position) {
        const ui::WorldCamera& camera = world.camera();
        return camera.toView(projected(position).beside(camera.centre.x)).toPoint();
    }

    static ui::WorldView& openWorld(const OpenWindow& open) {
        open.window().resize(1280, 800);
        open.window().collectionView()->showPage(ui::CollectionView::Page::Places);
        return open.get<ui::WorldView>("world");
    }

    TravelFolder folder_;

private Q_SLOTS:
    void aPinShowsItsPhotosByMouseAndByKey() {
        const OpenWindow open(folder_.path());
        ui::WorldView& world = openWorld(open);
        VERIFY_SOON(open.ready() && showsPins(world, 3));
        QVERIFY(open.says("The map shows 17 photos. 1 photo does not say where it was taken."));
        QTest::mouseClick(&world, Qt::LeftButton, {}, pointOf(world, venice) - QPoint(0, 30));
        VERIFY_SOON(open.listed("placePhotos").size() == 5);
        QVERIFY(leadsWith(open.listed("placePhotos"), 1, 5));
        QCOMPARE(open.get<QLabel>("placeTitle").text(), "Venice");

        press(Qt::Key_Escape);
        QVERIFY(!open.grid("placePhotos").isVisible());
        press(Qt::Key_N);
        VERIFY_SOON(leadsWith(open.listed("placePhotos"), 0, 6));
        press(Qt::Key_Return);
        VERIFY_SOON(showsPins(world, 1));
        press(Qt::Key_Home);
        VERIFY_SOON(showsPins(world, 3));
    }

    void itPansAndZoomsWithLandUnderThePins() {
        const OpenWindow open(folder_.path());
        ui::WorldView& world = openWorld(open);
        VERIFY_SOON(open.ready() && showsPins(world, 3));
        const auto colourAt = [&](Position at) {
            return world.grab().toImage().pixel(pointOf(world, at) * world.devicePixelRatio());
        };
        VERIFY_SOON(colourAt({31, 3}) != colourAt({35, 18}));
        QCOMPARE(colourAt({43, 33}), colourAt({35, 18}));

        const QPoint before = pointOf(world, venice);
        QTest::mousePress(&world, Qt::LeftButton, {}, {400, 600});
        QTest::mouseMove(&world, {450, 570});
        QTest::mouseRelease(&world, Qt::LeftButton, {}, {450, 570});
        press(Qt::Key_Left);
        QCOMPARE(pointOf(world, venice), before + QPoint(130, -30));
        const double width = world.camera().worldPixels;
        press(Qt::Key_Plus);
        VERIFY_SOON(world.camera().worldPixels == 2 * width);
    }

    void aDrawnAreaIsAFilterUntilItIsRemoved() {
        const OpenWindow open(folder_.path());
        ui::WorldView& world = openWorld(open);
        VERIFY_SOON(open.ready() && showsPins(world, 3));
        const QPoint at = pointOf(world, venice);
        const auto colourInside = [&] {
            return world.grab().toImage().pixel((at + QPoint(0, 18)) * world.devicePixelRatio());
        };
        const QRgb plain = colourInside();
        QTest::mousePress(&world, Qt::LeftButton, Qt::ShiftModifier, at + QPoint(-20, -20));
        for (const QPoint corner : {QPoint(20, -20), QPoint(20, 30), QPoint(-20, 30)}) {
            QTest::mouseMove(&world, at + corner);
        }
        QTest::mouseRelease(&world, Qt::LeftButton);
        QVERIFY(colourInside() != plain);
        VERIFY_SOON(showsPins(world, 1) && open.listed().size() == 5);
        QVERIFY(leadsWith(open.listed(), 1, 5));
        QCOMPARE(pointOf(world, venice), at);
        QCOMPARE(open.get<ui::TripList>("trips").count(), 1);
        open.click("browsePlaces");
        QVERIFY(!world.isVisible());
        open.workspace().search.goBack();
        QVERIFY(world.isVisible() && open.workspace().search.query().filter.area);
        open.click("removeArea");
        VERIFY_SOON(showsPins(world, 3) && open.listed().size() == 18);

        press(Qt::Key_A);
        VERIFY_SOON(open.listed().size() == 17);
        press(Qt::Key_Escape);
        QVERIFY(open.workspace().search.query().filter.passesAll());
    }

    void aTripLeadsToItsPlaceAndItsPhotos() {
        const OpenWindow open(folder_.path());
        const ui::WorldView& world = openWorld(open);
        auto& trips = open.get<ui::TripList>("trips");
        VERIFY_SOON(open.ready() && showsPins(world, 3));
        QCOMPARE(trips.count(), 2);
        QCOMPARE(trips.item(1)->text(), "Venice, 12 to 14 May 2019");
        QTest::mouseClick(trips.viewport(), Qt::LeftButton, {},
                          trips.visualItemRect(trips.item(0)).center());
        QVERIFY(leadsWith(open.listed("placePhotos"), 2, 6));
        QTest::keyClick(&trips, Qt::Key_Down);
        QVERIFY(leadsWith(open.listed("placePhotos"), 1, 6));
        VERIFY_SOON(showsPins(world, 1));
        VERIFY_THAT((pointOf(world, venice) - world.rect().center()).manhattanLength(), <, 10);

        open.click("browseTrip");
        VERIFY_SOON(open.grid().isVisible() && open.listed().size() == 6);
        QCOMPARE(open.grid().photos()->headings.at(0), "May 2019 · Venice · 6 photos");
    }

    void itFollowsTheSearch() {
        const OpenWindow open(folder_.path());
        const ui::WorldView& world = openWorld(open);
        VERIFY_SOON(open.ready() && showsPins(world, 3));
        open.workspace().search.type("2020");
        VERIFY_SOON(showsPins(world, 1) && open.says("6 photos for “2020”"));
        VERIFY_THAT(
            kilometresBetween(unprojected(world.camera().centre.beside(0.5)), {30.04, 31.24}), <,
            5);
        open.click("allPlaces");
        VERIFY_SOON(showsPins(world, 3));
    }

    void withoutPositionsItSaysWhatToDo() {
        const IndexedFolder plain(2, 6);
        const OpenWindow open(plain.path());
        const ui::WorldView& world = openWorld(open);
        VERIFY_SOON(open.says("No photo says where it was taken"));
        QVERIFY(!world.isVisible());
        const PhotoId photo = open.workspace().session.catalogue()->photos.front().key.id;
        open.workspace().picks.correct("the place", {photo}, {.place = "Venice"});
        VERIFY_SOON(showsPins(world, 1));
    }

    void aPageThatAnEarlierVersionRememberedIsStillTheSame() {
        OpenWindow open(folder_.path());
        const auto stored = [&] { return open.workspace().preferences->value("view/page"); };
        VERIFY_SOON(open.ready());
        // The third page was the map of similarity, and the first page was stored as 0.
        press(Qt::Key_9, Qt::ControlModifier);
        open.restart();
        QCOMPARE(stored().toInt(), 2);
        VERIFY_SOON(open.ready() && open.shownPage() == ui::Page::Similarity);
        press(Qt::Key_4, Qt::ControlModifier);
        open.restart();
        VERIFY_SOON(open.shownPage() == ui::Page::Places);
    }
};

SEMBLANCE_TEST(PlacesPageTest)

} // namespace semblance::test

#include "places_page_test.moc"
