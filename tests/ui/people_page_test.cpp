#include "tests/support/fresh_data_home.h"
#include "tests/support/mock_hub.h"
#include "tests/ui/family_window.h"
#include "ui/models/people_actions.h"
#include "ui/widgets/segments.h"

#include <QLineEdit>
#include <QRegularExpression>
#include <QScrollBar>

namespace semblance::test {

class PeoplePageTest : public QObject {
    Q_OBJECT

    using Rows = std::vector<int>;
    using Window = FamilyWindow;

    static void undo() { Window::press(Qt::Key_Z, Qt::ControlModifier); }

private Q_SLOTS:
    void namesAreTypedOneAfterAnother() {
        const FamilyFolder folder;
        const Window open(folder);
        Window::type("Marta\n<b>Jo & Co\n");
        QCOMPARE(open.cards(), "Marta8 <b>Jo & Co7 ?4 ?3");
        VERIFY_SOON(open.photosOf("Marta") == 8 && open.photosOf("<b>Jo & Co") == 7);
        QCOMPARE(open.people().chosenRows(), Rows{2});

        Window::type("Nobody");
        Window::press(Qt::Key_Escape);
        Window::press(Qt::Key_Right);
        // A known name is offered, and merges.
        Window::type("ma");
        Window::press(Qt::Key_Down);
        Window::press(Qt::Key_Return);
        VERIFY_SOON(open.cards() == "Marta11 <b>Jo & Co7 ?4");
        QCOMPARE(open.people().chosenRows(), Rows{0});
        open.reactivate();
        undo();
        VERIFY_SOON(open.cards() == "Marta8 <b>Jo & Co7 ?4 ?3");

        Window::press(Qt::Key_F2);
        Window::press(Qt::Key_Backspace);
        Window::press(Qt::Key_Return);
        VERIFY_SOON(open.cards() == "<b>Jo & Co7 ?8 ?4 ?3");
    }

    void aNameThatIsRefusedLeavesTheCardAsItWas() {
        const FamilyFolder folder;
        const Window open(folder);
        Window::press(Qt::Key_Return);
        open.get<QLineEdit>("cardName").setText(QString(5000, 'x'));
        Window::press(Qt::Key_Return);
        VERIFY_SOON(open.cards() == "?8 ?7 ?4 ?3" && open.get<QLabel>("toast").isVisible());
    }

    void newPeopleDisturbNeitherTypingNorTheSelection() {
        const FamilyFolder folder;
        const Window open(folder);
        Window::clickCard(open.people(), 1);
        Window::type("Jon");
        ui::PeopleActions(open.workspace()).name({open.known().all().at(2).id}, "Ana");
        VERIFY_SOON(open.photosOf("Ana") == 4);
        QCOMPARE(open.cards(), "?8 ?7 ?4 ?3");
        Window::type("as");
        Window::clickCard(open.people(), 0);
        VERIFY_SOON(open.cards() == "Jonas7 Ana4 ?8 ?3");
        QCOMPARE(open.people().chosenRows(), Rows{2});
    }

    void cardsKeepTheirPlacesWhileMoreFacesAreFound() {
        const FreshDataHome withoutWeights;
        const IndexedFolder folder(3, 8);
        // One person is in the photos of kind 0, and another in all others.
        const auto findFaces = [](Collection& collection, const QString& paths) {
            std::vector<ResultStore::Result> results;
            for (const auto catalogue = collection.catalogue();
                 const Photo& photo : catalogue->photos) {
                const int person = photo.file.path.starts_with("kind0") ? 0 : 1;
                const std::vector faces{
                    plantedFace(vectorOfPerson(person, static_cast<int>(photo.key.id)))};
                if (ui::toText(photo.file.path).contains(QRegularExpression(paths))) {
                    results.push_back({faceAnalyser.kind, photo.key.picture, blobOfFaces(faces)});
                }
            }
            collection.library()->results().add(results);
            collection.groupFaces(Job());
        };
        turnFaces(*folder.collection, true);
        findFaces(*folder.collection, "kind0|kind1/[0-3]");
        const Window open(folder, "?8 ?4");
        Window::clickCard(open.people(), 1);
        findFaces(*open.workspace().session.collection(), "kind1/[4-7]|kind2/[0-3]");
        VERIFY_SOON(open.cards().contains("12"));
        QCOMPARE(open.cards(), "?8 ?12");
    }

    void peopleAreMergedAndHiddenInBulk() {
        const FamilyFolder folder;
        const Window open(folder);
        Window::clickCard(open.people(), 2);
        Window::clickCard(open.people(), 3, Qt::ControlModifier);
        Window::press(Qt::Key_Delete);
        VERIFY_SOON(open.cards() == "?8 ?7");
        const auto& shelves = open.get<ui::Segments>("peopleShelves");
        shelves.setCurrent(1);
        QCOMPARE(open.cards(), "?1");
        shelves.setCurrent(2);
        QCOMPARE(open.cards(), "?4 ?3");
        Window::press(Qt::Key_A, Qt::ControlModifier);
        open.click("hidePeople");
        VERIFY_SOON(open.cards().isEmpty());
        shelves.setCurrent(0);

        Window::clickCard(open.people(), 3, Qt::ControlModifier);
        Window::press(Qt::Key_M, Qt::ControlModifier);
        VERIFY_SOON(open.cards() == "?11 ?7 ?4");
        undo();
        VERIFY_SOON(open.cards() == "?8 ?7 ?4 ?3");

        QWidget* viewport = open.people().viewport();
        QTest::mousePress(viewport, Qt::LeftButton, {}, Window::middleOf(open.people(), 3));
        QTest::mouseMove(viewport, Window::middleOf(open.people(), 1));
        QTest::mouseRelease(viewport, Qt::LeftButton, {}, Window::middleOf(open.people(), 1));
        VERIFY_SOON(open.cards() == "?10 ?8 ?4");
    }

    void aLookalikeIsOfferedAfterNaming() {
        const FamilyFolder folder;
        const Window open(folder);
        const auto asks = [&] { return open.says("Is this Marta?"); };
        Window::type("Marta\n");
        VERIFY_SOON(asks());
        QCOMPARE(QApplication::focusWidget(), &open.people());
        Window::press(Qt::Key_S, Qt::AltModifier);
        VERIFY_SOON(!asks());
        Window::press(Qt::Key_L, Qt::ControlModifier);
        VERIFY_SOON(asks());
        Window::press(Qt::Key_N, Qt::AltModifier);
        VERIFY_SOON(!asks());
        Window::press(Qt::Key_L, Qt::ControlModifier);
        VERIFY_SOON(open.says("Nobody else looks like"));
        undo();
        VERIFY_SOON(asks());

        Window::press(Qt::Key_Home);
        Window::press(Qt::Key_Space);
        VERIFY_SOON(open.faces().isVisible() && asks());
        Window::press(Qt::Key_Y, Qt::AltModifier);
        VERIFY_SOON(open.faces().count() == 11 && !asks());
    }

    void facesLeaveAPerson() {
        const FamilyFolder folder;
        const Window open(folder);
        Window::press(Qt::Key_Space);
        QCOMPARE(open.faces().count(), 8);
        Window::press(Qt::Key_F2);
        Window::type("Marta\n");
        VERIFY_SOON(open.photosOf("Marta") == 8);
        QVERIFY(open.faces().hasFocus());

        Window::clickCard(open.faces(), 0);
        const FacePlace next = open.faces().cardAt(1).face;
        Window::press(Qt::Key_Delete);
        VERIFY_SOON(open.faces().count() == 7);
        QVERIFY(open.faces().cardAt(0).face == next);
        QCOMPARE(open.faces().chosenRows(), Rows{0});
        Window::press(Qt::Key_Right, Qt::ShiftModifier);
        Window::press(Qt::Key_S);
        VERIFY_SOON(open.faces().count() == 5);
        Window::press(Qt::Key_M);
        open.answerWith("Ana");
        VERIFY_SOON(open.faces().count() == 4 && open.photosOf("Ana") > 0);
        Window::press(Qt::Key_Delete, Qt::ShiftModifier);
        VERIFY_SOON(open.faces().count() == 3);

        Window::press(Qt::Key_Return);
        QVERIFY(open.says(" of 3") && !open.faces().isVisible());
        Window::press(Qt::Key_Escape);
        for (int edit = 0; edit < 5; ++edit) {
            undo();
        }
        VERIFY_SOON(open.photosOf("Marta") == 0 && open.faces().count() == 8);
        Window::press(Qt::Key_Escape);
        QCOMPARE(open.cards(), "?8 ?7 ?4 ?3");
    }

    void aCardLeadsToItsPhotos() {
        const FamilyFolder folder;
        const Window open(folder);
        Window::type("Marta\n");
        VERIFY_SOON(open.photosOf("Marta") == 8);
        Window::press(Qt::Key_Home);
        open.click("showTheirPhotos");
        VERIFY_SOON(open.listed().size() == 8 && leadsWith(open.listed(), 0, 8));
        QVERIFY(open.grid().isVisible());

        Window::press(Qt::Key_3, Qt::ControlModifier);
        Window::press(Qt::Key_Return, Qt::ControlModifier | Qt::ShiftModifier);
        VERIFY_SOON(open.listed().size() == 7 && !open.listed().contains("kind0/0.jpg"));

        Window::press(Qt::Key_3, Qt::ControlModifier);
        Window::press(Qt::Key_Right);
        Window::press(Qt::Key_Return, Qt::ControlModifier);
        VERIFY_SOON(open.answered());
        QVERIFY(open.grid().photos()->headings.at(0).startsWith("The same person"));
        QVERIFY(open.listed().first(7).contains("kind0/0.jpg"));
    }

    void enterShowsThePhotosOfSomebodyWhoWasJustNamedAndBackReturns() {
        const FamilyFolder folder;
        const Window open(folder);
        Window::type("Marta\n");
        Window::press(Qt::Key_Home);
        Window::press(Qt::Key_Return);
        VERIFY_SOON(open.listed().size() == 8 && leadsWith(open.listed(), 0, 8));
        QVERIFY(open.grid().isVisible());
        QVERIFY(open.workspace().search.query().filter.people.size() == 1);

        open.workspace().search.type("kind0");
        Window::press(Qt::Key_Left, Qt::AltModifier);
        QVERIFY(open.grid().isVisible() && open.workspace().search.query().text.empty());
        Window::press(Qt::Key_Left, Qt::AltModifier);
        QVERIFY(open.people().isVisible() && open.workspace().search.query().filter.passesAll());
    }

    void turningOffKeepsOrDeletesWhatIsKnown() {
        const FamilyFolder folder;
        const Window open(folder);
        Window::type("Marta\n");
        VERIFY_SOON(open.photosOf("Marta") == 8);
        open.workspace().search.browse({.people = {"Marta"}});
        open.click("turnFacesOff");
        open.click("confirmFacesOff");
        VERIFY_SOON(open.says("are still known"));
        QVERIFY(!open.known().areSought() && !open.workspace().picks.current().marks.empty());

        VERIFY_SOON(open.get<QWidget>("forgetKeptFaces").isVisible());
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        open.click("forgetKeptFaces");
        open.click("confirmFacesOff");
        VERIFY_SOON(!open.get<QWidget>("forgetKeptFaces").isVisible());
        QVERIFY(open.known().all().empty());
        QVERIFY(open.workspace().search.query().filter.passesAll());
        QVERIFY(!open.workspace().search.canGoBack());
        open.workspace().picks.undo();
        QVERIFY(open.says("There is nothing to undo."));
    }

    void aFailedDownloadSaysWhyAndCanBeTriedAgain() {
        const FreshDataHome home;
        const MockHub hub({{.status = "404 Not Found"}});
        const IndexedFolder folder(2, 3);
        const OpenWindow open(folder.path());
        VERIFY_SOON(open.ready());
        Window::press(Qt::Key_3, Qt::ControlModifier);
        VERIFY_SOON(open.says("Looking at 6 photos takes about a minute"));
        QVERIFY(open.says("never guesses a name") && hub.requests().empty());
        QVERIFY(!open.get<QWidget>("forgetKeptFaces").isVisible());
        open.click("acceptFaces");
        VERIFY_SOON(open.says("Cannot download"));
        const std::size_t requests = hub.requests().size();
        open.click("acceptFaces");
        VERIFY_SOON(hub.requests().size() > requests && open.says("Cannot download"));
        QVERIFY(!open.workspace().session.catalogue()->people->areSought());
    }

    void weightsThatAreGoneAreOffered() {
        const FreshDataHome home;
        FamilyFolder folder;
        const Window open(folder);
        QVERIFY(!open.get<QWidget>("faceOfferAgain").isVisible());
        folder.add(1, 9);
        VERIFY_SOON(open.says("1 photo cannot be looked at without them"));
        QCOMPARE(open.cards(), "?8 ?7 ?4 ?3");
    }

    void thePageIsRememberedAndAllTabsFit() {
        const FamilyFolder folder;
        Window open(folder);
        open.restart();
        VERIFY_SOON(open.people().isVisible() && open.cards() == "?8 ?7 ?4 ?3");
        open.window().resize(1, 1);
        QTest::qWait(50);
        QVERIFY(open.get<QWidget>("sidebar").isVisible());
        VERIFY_THAT(open.window().width(), <=, 1024);
    }

    void aGridOfFiftyThousandKeepsItsPlace() {
        const FamilyFolder folder;
        const Window open(folder);
        ui::PortraitCache portraits(open.workspace().session);
        int described = 0;
        ui::PortraitGrid grid(ui::PortraitGrid::Kind::People, portraits, [&](int) {
            ++described;
            return ui::PortraitGrid::Card();
        });
        std::vector<ui::PortraitGrid::Key> keys(50'000);
        std::iota(keys.begin(), keys.end(), 1);
        grid.resize(1200, 700);
        grid.setKeys(keys);
        grid.show();
        grid.choose(30'000);
        const int offset = grid.verticalScrollBar()->value();
        QVERIFY(offset > 0);

        described = 0;
        keys.erase(keys.begin(), keys.begin() + 3);
        grid.setKeys(keys);
        grid.doItemsLayout();
        grid.viewport()->grab();
        QCOMPARE(grid.chosenRows(), Rows{29'997});
        QCOMPARE(grid.verticalScrollBar()->value(), offset);
        VERIFY_THAT(described, <, 200);

        grid.choose(0);
        QTest::keyClick(&grid, Qt::Key_End, Qt::ShiftModifier);
        std::ranges::reverse(keys);
        keys.push_back(1);
        grid.setKeys(keys);
        grid.viewport()->grab();
        QCOMPARE(grid.chosenRows().size(), keys.size() - 1);
    }
};

SEMBLANCE_TEST(PeoplePageTest)

} // namespace semblance::test

#include "people_page_test.moc"
