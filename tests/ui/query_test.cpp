#include "tests/support/fresh_data_home.h"
#include "tests/support/indexed_folder.h"
#include "tests/ui/open_window.h"
#include "ui/pages/photos/chip.h"
#include "ui/pages/photos/region_picker.h"
#include "ui/pages/photos/sketch_pad.h"
#include "ui/widgets/grid/tile_painter.h"

#include <QClipboard>
#include <QLineEdit>
#include <QSlider>
#include <QTreeWidget>

namespace semblance::test {
namespace {

void pressTileButton(const OpenWindow& open, int position, ui::TileButton button) {
    const ui::PhotoList& photos = *open.grid().photos();
    const ui::TileView tile{&photos.tiles.at(position), open.tileRect(position), photos.captions};
    QTest::mouseClick(open.grid().viewport(), Qt::LeftButton, {}, tile.rectOf(button).center());
}

} // namespace

class QueryTest : public QObject {
    Q_OBJECT

    IndexedFolder folder_{3, 8};
    TemporaryFolder outside_;

private Q_SLOTS:
    void likesAndUnlikesAreChipsAndStepsInTheHistory() {
        const OpenWindow open(folder_.path());
        const ui::SearchState& search = open.workspace().search;
        VERIFY_SOON(open.listed().size() == 24);
        const QString chosen = open.listed()[2];
        pressTileButton(open, 2, ui::TileButton::FindSimilar);
        VERIFY_SOON(open.answered());
        QCOMPARE(open.listed()[0], chosen);

        const QString unliked = open.listed()[1];
        pressTileButton(open, 1, ui::TileButton::Less);
        VERIFY_SOON(open.answered());
        QCOMPARE(open.listed().back(), unliked);
        open.clickTile(5);
        const QString liked = open.listed()[5];
        QTest::keyClick(&open.grid(), Qt::Key_Plus);
        VERIFY_SOON(open.answered());
        QVERIFY(open.listed().first(2).contains(liked));

        const auto chips = open.window().findChildren<ui::Chip*>();
        QCOMPARE(chips.size(), 2);
        QTest::mouseClick(chips[1], Qt::LeftButton);
        QVERIFY(search.query().unlike.empty());
        QTest::keySequence(&open.grid(), QKeySequence::Back);
        VERIFY_SOON(search.query().unlike.size() == 1);
        QTest::keySequence(&open.grid(), QKeySequence::Forward);
        VERIFY_SOON(search.query().unlike.empty());
        QTest::keyClick(&open.grid(), Qt::Key_Escape);
        QVERIFY(search.searching() && !open.grid().chosenPhoto());
        QTest::keyClick(&open.grid(), Qt::Key_Escape);
        VERIFY_SOON(open.grid().photos()->captions == ui::PhotoList::Captions::None);
    }

    void aRectangleOnTheQuerySearchesForThatPart() {
        Image halves = texturedImage(0, 50);
        const Image right = texturedImage(2, 50);
        for (int y = 0; y < halves.size.height; ++y) {
            std::copy_n(right.at(128, y), 128 * Image::channels, halves.at(128, y));
        }
        writeJpeg(outside_ / "halves.jpg", halves);
        const OpenWindow open(folder_.path());
        open.dropFiles({outside_ / "halves.jpg"});
        VERIFY_SOON(open.answered());
        for (const int kind : {0, 2}) {
            open.click("pickRegion");
            auto* picture = open.window().findChildren<ui::RegionPicker*>("largePicker").back();
            VERIFY_SOON(picture->width() > 500);
            const QPoint start = picture->rect().center() + QPoint(kind == 0 ? -10 : 10, -200);
            const QPoint end = start + QPoint(kind == 0 ? -240 : 240, 400);
            QTest::mousePress(picture, Qt::LeftButton, {}, start);
            QTest::mouseMove(picture, end);
            QTest::mouseRelease(picture, Qt::LeftButton, {}, end);
            VERIFY_SOON(open.answered());
            QVERIFY(leadsWith(open.listed(), kind, 8));
        }
    }

    void aSketchIsAnsweredAfterEachStrokeWhichCanBeUndone() {
        const OpenWindow open(folder_.path());
        VERIFY_SOON(open.ready());
        open.click("sketching");
        auto& paper = open.get<ui::SketchPaper>("sketchPaper");
        const Image mean = resized(texturedImage(2, 50), {1, 1});
        paper.setColour({mean.pixels[0], mean.pixels[1], mean.pixels[2]});
        QTest::mousePress(&paper, Qt::LeftButton, {}, {20, 90});
        QTest::mouseMove(&paper, {220, 90});
        QTest::mouseRelease(&paper, Qt::LeftButton, {}, {220, 90});
        VERIFY_SOON(open.answered());
        QVERIFY(leadsWith(open.listed(), 2, 4));
        open.click("undoStroke");
        QVERIFY(!open.workspace().search.searching() && paper.isVisible());
    }

    void severalPicturesMakeOneQueryAndTheSliderReranks() {
        const OpenWindow open(folder_.path());
        open.dropFiles({folder_ / photoName(1, 0), folder_ / photoName(1, 5)});
        VERIFY_SOON(open.answered());
        QCOMPARE(open.workspace().search.query().like.size(), 2U);
        const std::vector<Match> before = open.grid().photos()->matches();
        QTest::keyClick(&open.get<QSlider>("kindSlider"), Qt::Key_Home);
        VERIFY_SOON(open.answered());
        QCOMPARE(open.workspace().search.query().kindShare, 0.0F);
        QVERIFY(open.grid().photos()->matches() != before);
    }

    void aSelectionIsHandedOverInRankOrder() {
        const OpenWindow open(folder_.path());
        open.dropFiles({folder_ / photoName(2, 0)});
        VERIFY_SOON(open.answered());
        open.clickTile(6);
        open.clickTile(7, Qt::ShiftModifier);
        open.clickTile(0, Qt::ControlModifier);
        QTest::keySequence(&open.grid(), QKeySequence::Copy);
        const QStringList paths = QApplication::clipboard()->text().split('\n');
        QCOMPARE(paths.size(), 3);
        QCOMPARE(paths[0], ui::toText(folder_ / photoName(2, 0)));
        QVERIFY(paths[2].endsWith(open.listed()[7]));
    }

    void filtersArePartOfTheQueryAndOfItsHistory() {
        const OpenWindow open(folder_.path());
        open.dropFiles({folder_ / photoName(0, 0)});
        VERIFY_SOON(open.ready() && open.answered());
        QTest::keyClicks(&open.get<QLineEdit>("searchField"), "3*");
        auto& tree = open.get<QTreeWidget>("folders");
        tree.setCurrentItem(tree.topLevelItem(0)->child(1));

        VERIFY_SOON(open.listed() == QStringList{"kind1/3.jpg"});

        open.workspace().search.goBack();
        VERIFY_SOON(open.listed().size() == 24);
        QVERIFY(open.get<QLineEdit>("searchField").text().isEmpty());
        QVERIFY(tree.selectedItems().empty());
        open.workspace().search.goForward();
        VERIFY_SOON(open.listed() == QStringList{"kind1/3.jpg"});
        QCOMPARE(tree.currentItem()->text(0), "kind1");
    }

    void copiesAreMarkedStackedAndTrashedWithUndo() {
        const FreshDataHome home;
        const IndexedFolder folder(3, 8);
        writeJpeg(folder / "small copy.jpg", resized(texturedImage(1, 3), {200, 150}));
        const OpenWindow open(folder.path());
        VERIFY_SOON(open.ready());
        open.dropFiles({folder / photoName(1, 3)});
        VERIFY_SOON(open.answered());
        QCOMPARE(open.listed()[1], "small copy.jpg");
        QCOMPARE(open.grid().photos()->tiles[1].match.mark, Mark::Copy);

        open.get<QAbstractButton>("stack_results").click();
        VERIFY_SOON(!open.listed().contains("small copy.jpg"));
        pressTileButton(open, 0, ui::TileButton::Stack);
        VERIFY_SOON(open.listed().contains("small copy.jpg"));
        open.get<QAbstractButton>("stack_results").click();

        open.window().collectionView()->showPage(ui::CollectionView::Page::Duplicates);
        VERIFY_SOON(open.says("1 spare copy takes"));
        open.click("tickAll");
        open.click("moveToTrash");
        VERIFY_SOON(open.says("1 file will go to the trash"));
        QVERIFY(exists(folder / "small copy.jpg"));
        open.click("confirmTrash");
        VERIFY_SOON(!exists(folder / "small copy.jpg") && open.says("You have no") &&
                    !open.workspace().exporting.busy());
        open.workspace().picks.undo();
        VERIFY_SOON(exists(folder / "small copy.jpg") && open.says("1 spare copy takes"));
        open.window().findChild<QAction*>("notDuplicates")->trigger();
        VERIFY_SOON(open.says("You have no"));
    }
};

SEMBLANCE_TEST(QueryTest)

} // namespace semblance::test

#include "query_test.moc"
