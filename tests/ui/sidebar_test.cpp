#include "tests/ui/open_window.h"
#include "tests/ui/travel_folder.h"

#include <QInputDialog>
#include <QListWidget>
#include <QTreeWidget>

namespace semblance::test {

/// The sidebar, the inspector and the messages: what stands around the photos.
class SidebarTest : public QObject {
    Q_OBJECT

    TravelFolder folder_;

    static void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {}) {
        QTest::keyClick(QApplication::focusWidget(), key, modifiers);
    }

    static void clickRow(const OpenWindow& open, const QString& name, int row) {
        const auto& list = open.get<QListWidget>(name);
        QApplication::processEvents();
        QTest::mouseClick(list.viewport(), Qt::LeftButton, {},
                          list.visualItemRect(list.item(row)).center());
    }

    /// The text of every marked row.
    static QStringList marked(const OpenWindow& open) {
        QStringList texts;
        for (const auto* view : open.get<QWidget>("sidebar").findChildren<QAbstractItemView*>()) {
            if (!view->inherits("QHeaderView")) {
                for (const QModelIndex& row : view->selectionModel()->selectedRows()) {
                    texts << row.data().toString();
                }
            }
        }
        return texts;
    }

    static QRect placeOf(const QWidget& widget) {
        return {widget.mapTo(widget.window(), QPoint()), widget.size()};
    }

private Q_SLOTS:
    void oneRowIsMarkedAndEachLeadsToItsPhotos() {
        const OpenWindow open(folder_.path());
        VERIFY_SOON(open.ready() && open.listed().size() == 18);
        QCOMPARE(marked(open), QStringList{"Photos"});
        clickRow(open, "modelPages", 1);
        QCOMPARE(open.shownPage(), ui::Page::Tune);
        QCOMPARE(marked(open), QStringList{"Tune"});

        auto& tree = open.get<QTreeWidget>("folders");
        QTest::mouseClick(tree.viewport(), Qt::LeftButton, {},
                          tree.visualItemRect(tree.topLevelItem(0)->child(1)).center());
        VERIFY_SOON(open.grid().isVisible() && leadsWith(open.listed(), 1, 6) &&
                    open.listed().size() == 6);
        QCOMPARE(marked(open), QStringList{"kind1"});
        clickRow(open, "dailyPages", 3);
        QCOMPARE(marked(open), QStringList{"Places"});
        clickRow(open, "favourites", 0);
        VERIFY_SOON(open.says("No favourites yet"));
        QCOMPARE(marked(open), QStringList{"Favourites"});
        clickRow(open, "dailyPages", 0);
        VERIFY_SOON(open.listed().size() == 18);
        QCOMPARE(marked(open), QStringList{"Photos"});
    }

    void theKeyboardReachesItAndPassingThroughChangesNothing() {
        OpenWindow open(folder_.path());
        VERIFY_SOON(open.ready() && open.listed().size() == 18);
        open.get<QWidget>("dailyPages").setFocus(Qt::TabFocusReason);
        press(Qt::Key_Down);
        press(Qt::Key_Return);
        QCOMPARE(open.shownPage(), ui::Page::Topics);
        for (int stop = 0; stop < 12 && !open.get<QWidget>("modelPages").hasFocus(); ++stop) {
            press(Qt::Key_Tab);
        }
        QVERIFY(open.get<QWidget>("modelPages").hasFocus());
        QCOMPARE(open.shownPage(), ui::Page::Topics);
        QVERIFY(open.workspace().search.query().filter.passesAll());

        press(Qt::Key_F9);
        open.restart();
        VERIFY_SOON(open.ready());
        VERIFY_THAT(open.get<QWidget>("sidebar").width(), <, 60);
        clickRow(open, "dailyPages", 3);
        QCOMPARE(open.shownPage(), ui::Page::Places);
    }

    void tabGoesRoundTheWholeWindow() {
        const OpenWindow open(folder_.path());
        VERIFY_SOON(open.ready() && open.listed().size() == 18);
        QStringList visited;
        for (int stop = 0; stop < 40; ++stop) {
            press(Qt::Key_Tab);
            visited << QApplication::focusWidget()->objectName();
        }
        for (const char* name :
             {"dailyPages", "folders", "modelPages", "searchField", "export", "photos"}) {
            QVERIFY2(visited.contains(name), name);
        }
    }

    void theSearchFieldAndTheFiltersAreOneKeyFromEveryPage() {
        using Page = ui::CollectionView::Page;
        const IndexedFolder folder(2, 3);
        const OpenWindow open(folder.path());
        VERIFY_SOON(open.ready());
        const auto& field = open.get<QLineEdit>("searchField");
        for (const Page page : {Page::Topics, Page::People, Page::Duplicates, Page::Tune}) {
            open.window().collectionView()->showPage(page);
            press(Qt::Key_F, Qt::ControlModifier);
            QVERIFY(field.isVisible() && field.hasFocus());
        }
        Q_EMIT open.workspace().viewerRequested(open.grid().photos(), 0);
        QVERIFY(!field.isVisible());
        press(Qt::Key_F, Qt::ControlModifier);
        QVERIFY(field.isVisible() && field.hasFocus());

        open.window().collectionView()->showPage(Page::Topics);
        press(Qt::Key_F, Qt::ControlModifier | Qt::ShiftModifier);
        VERIFY_SOON(field.isVisible() && open.window().findChild<QMenu*>("filterMenu") != nullptr);
    }

    void theKeysActOnTheOutlinedResultAndEscapeKeepsTheSearch() {
        const IndexedFolder folder(2, 3);
        const OpenWindow open(folder.path());
        VERIFY_SOON(open.ready());
        press(Qt::Key_F, Qt::ControlModifier);
        QTest::keyClicks(QApplication::focusWidget(), "kind1");
        VERIFY_SOON(open.answered() && open.listed().size() == 3);
        press(Qt::Key_Return);
        press(Qt::Key_H);
        VERIFY_SOON(
            open.workspace().picks.current().isFavourite(*open.grid().photos()->tiles.at(0).photo));

        open.clickTile(1);
        press(Qt::Key_Escape);
        QVERIFY(!open.grid().chosenPhoto() && open.workspace().search.searching());
        press(Qt::Key_Escape);
        QVERIFY(!open.workspace().search.searching());
    }

    void aSearchEndsQuietlyWhenItsPhotoIsDeleted() {
        const IndexedFolder folder(2, 3);
        const OpenWindow open(folder.path());
        VERIFY_SOON(open.ready() && open.listed().size() == 6);
        const QString path = open.listed().front();
        open.clickTile(0);
        press(Qt::Key_F);
        VERIFY_SOON(open.answered());
        std::filesystem::remove(folder / path.toStdString());
        VERIFY_SOON(open.listed().size() == 5 && !open.workspace().search.searching());
        QVERIFY(!open.says("no longer"));
    }

    void thePlusMakesAnAlbumThatIsThenFilled() {
        const IndexedFolder folder(1, 4);
        const OpenWindow open(folder.path());
        VERIFY_SOON(open.ready() && open.listed().size() == 4);
        open.click("newAlbum");
        auto* prompt = open.window().findChild<QInputDialog*>();
        prompt->setTextValue("Book");
        prompt->accept();
        VERIFY_SOON(open.get<QListWidget>("albums").count() == 1);
        clickRow(open, "albums", 0);
        VERIFY_SOON(open.says("This album is empty"));
        clickRow(open, "dailyPages", 0);
        VERIFY_SOON(open.listed().size() == 4);
        open.window().activateWindow();
        VERIFY_SOON(open.window().isActiveWindow());
        open.clickTile(2);
        press(Qt::Key_B);
        VERIFY_SOON(open.get<QListWidget>("albums").item(0)->text() == "Book · 1");
    }

    void severalSelectedPhotosAreCounted() {
        const OpenWindow open(folder_.path());
        VERIFY_SOON(open.ready() && open.listed().size() == 18);
        const auto& count = open.get<QLabel>("selectionCount");
        open.grid().selectAll();
        QCOMPARE(count.text(), "18 selected");
        open.workspace().search.browse({.favourites = true});
        VERIFY_SOON(open.listed().empty() && count.text().isEmpty());
    }

    void backLeadsFromAFolderToTheWholeAlbum() {
        const IndexedFolder folder(2, 3);
        const OpenWindow open(folder.path());
        VERIFY_SOON(open.ready() && open.listed().size() == 6);
        open.workspace().picks.addToAlbum("Book", {1, 2, 3, 4});
        VERIFY_SOON(open.get<QListWidget>("albums").count() == 1);
        clickRow(open, "albums", 0);
        VERIFY_SOON(open.listed().size() == 4);
        auto& folders = open.get<QTreeWidget>("folders");
        folders.setCurrentItem(folders.topLevelItem(0)->child(1));
        VERIFY_SOON(open.listed().size() == 3);
        open.workspace().search.goBack();
        VERIFY_SOON(open.listed().size() == 4);
    }

    void theInspectorOpensForAPhotoAndLeadsWithWhenWhereAndWho() {
        const OpenWindow open(folder_.path());
        VERIFY_SOON(open.ready() && open.listed().size() == 18);
        const auto& inspector = open.get<QWidget>("inspector");
        QVERIFY(!inspector.isVisible());
        const auto position = static_cast<int>(open.listed().indexOf("kind1/0.jpg"));
        open.grid().scrollTo(open.grid().model()->index(position, 0),
                             QAbstractItemView::EnsureVisible);
        const QRect tile = open.tileRect(position);
        const auto rowStarts = [&] {
            std::vector<bool> starts(18);
            for (int i = 0; i < std::ssize(starts); ++i) {
                starts[i] = open.tileRect(i).left() == open.tileRect(0).left();
            }
            return starts;
        };
        const std::vector<bool> before = rowStarts();
        open.clickTile(position);
        // The second half of a double click still finds the photo in its place.
        QCOMPARE(open.tileRect(position), tile);
        VERIFY_SOON(inspector.isVisible() && open.says("What it shows"));
        QCOMPARE(rowStarts(), before);
        VERIFY_THAT(open.tileRect(position).right(), <=, open.grid().viewport()->width());
        VERIFY_THAT(open.tileRect(position).bottom(), >, 0);
        VERIFY_THAT(open.tileRect(position).top(), <, open.grid().viewport()->height());

        int above = 0;
        for (const auto& [name, text] :
             {std::pair("inspectedDate", "2019"), std::pair("inspectedPlace", "Venice"),
              std::pair("inspectedPeople", "Marta")}) {
            const auto& line = open.get<QLabel>(name);
            VERIFY_CONTAINS(line.text().toStdString(), text);
            VERIFY_THAT(placeOf(line).top(), >, above);
            above = placeOf(line).top();
        }
        press(Qt::Key_Escape);
        QVERIFY(!inspector.isVisible());
    }

    void aMessageCoversNothingAndMovesNothing() {
        const OpenWindow open(folder_.path());
        VERIFY_SOON(open.ready() && open.listed().size() == 18);
        const auto& toast = open.get<QLabel>("toast");
        const QRect photos = placeOf(open.grid());
        Q_EMIT open.workspace().message("It is done.");
        QTest::qWait(20);
        QVERIFY(toast.isVisible());
        QCOMPARE(placeOf(open.grid()), photos);

        Q_EMIT open.workspace().message(QString("A long reason. ").repeated(40));
        QTest::qWait(20);
        VERIFY_THAT(toast.height(), >=, toast.heightForWidth(toast.width()));
        for (const QWidget* other : open.window().findChildren<QWidget*>()) {
            if (other->isVisible() && other != &toast && !other->isAncestorOf(&toast)) {
                const QRect inSight =
                    other->visibleRegion().boundingRect().translated(placeOf(*other).topLeft());
                QVERIFY2(!inSight.intersects(placeOf(toast)), other->metaObject()->className());
            }
        }
    }

    void anEmptyListSaysWhy() {
        const OpenWindow open(folder_.path());
        VERIFY_SOON(open.ready());
        ui::SearchState& search = open.workspace().search;
        search.browse({.rating = 5});
        VERIFY_SOON(open.says("No photo passes these filters"));
        search.browse({});
        search.type("*.gif");
        VERIFY_SOON(open.says("No file has such a name"));
        search.type("zebra");
        VERIFY_SOON(open.says("No photo has these words"));
    }

    void aSearchDuringIndexingSaysThatMoreMayCome() {
        const PhotoFolder fresh(2, 4);
        Collection(fresh.path()).setSettings(endlessSettings());
        const OpenWindow open(fresh.path());
        VERIFY_SOON(open.listed().size() == 8);
        open.workspace().search.type("zebra");
        VERIFY_SOON(open.says("still going through your photos"));
        open.click("stopOrGoOn");
        VERIFY_SOON(open.says("was paused before"));
    }
};

SEMBLANCE_TEST(SidebarTest)

} // namespace semblance::test

#include "sidebar_test.moc"
