#include "core/media/jpeg.h"
#include "tests/support/indexed_folder.h"
#include "tests/ui/open_window.h"
#include "ui/shell/viewer/viewer.h"

#include <QClipboard>
#include <QComboBox>
#include <QFileDialog>
#include <QLineEdit>
#include <QListWidget>
#include <QSlider>
#include <QTreeWidget>

namespace semblance::test {

class WindowTest : public QObject {
    Q_OBJECT

    IndexedFolder folder_{3, 11};
    TemporaryFolder outside_;

private Q_SLOTS:
    void aDroppedFolderAndADroppedPictureGiveARanking() {
        const PhotoFolder fresh(3, 8);
        Collection(fresh.path()).setSettings(smallSettings());
        const std::filesystem::path query = outside_ / "q \xff <b>&.jpg";
        writeJpeg(query, texturedImage(1, 99));

        const OpenWindow open;
        open.dropFiles({query});
        VERIFY_SOON(open.says("First choose the folder"));
        open.dropFiles({fresh.path()});
        VERIFY_SOON(open.window().collectionView() != nullptr);
        // Before there is a model, or even a photo.
        QVERIFY(!open.workspace().session.snapshot());
        open.dropFiles({query});
        VERIFY_SOON(open.answered());
        QCOMPARE(open.listed().size(), 24);
        QVERIFY(leadsWith(open.listed(), 1, 8));
        QVERIFY(
            std::ranges::is_sorted(open.grid().photos()->matches(), std::greater(), &Match::score));
        QCOMPARE(open.grid().photos()->tiles[4].rank, 5);
    }

    void takesImageDataFromABrowserAndFromTheClipboard() {
        const OpenWindow open(folder_.path());
        const Bytes jpeg = encodeJpeg(texturedImage(2, 99), 90);
        QMimeData browser;
        browser.setUrls({QUrl("https://example.org/a.jpg")});
        open.drop(browser);
        VERIFY_SOON(open.says("only a web link"));
        browser.setData("image/jpeg", QByteArray::fromStdString({jpeg.begin(), jpeg.end()}));
        open.drop(browser);
        VERIFY_SOON(open.answered());
        QVERIFY(leadsWith(open.listed(), 2, 11));

        QApplication::clipboard()->setImage(ui::toQImage(texturedImage(0, 99)));
        QTest::keySequence(&open.grid(), QKeySequence::Paste);
        VERIFY_SOON(leadsWith(open.listed(), 0, 11));
    }

    void aDragThatOnlyMovesIsSearchedForButNotAccepted() {
        const OpenWindow open(folder_.path());
        VERIFY_SOON(open.ready());
        QMimeData data;
        data.setUrls({ui::toUrl(folder_ / photoName(2, 0))});
        QVERIFY(!open.dropAsMoveOnly(data));
        VERIFY_SOON(open.answered());
        QVERIFY(leadsWith(open.listed(), 2, 11));
    }

    void takesAPictureFromTheFileDialog() {
        const OpenWindow open(folder_.path());
        writeJpeg(outside_ / "picked.jpg", texturedImage(1, 98));
        QTest::keySequence(&open.grid(), Qt::CTRL | Qt::SHIFT | Qt::Key_O);
        auto* dialog = open.window().findChild<QFileDialog*>();
        QVERIFY(dialog != nullptr);
        dialog->findChild<QLineEdit*>("fileNameEdit")->setText(ui::toText(outside_ / "picked.jpg"));
        static_cast<QDialog*>(dialog)->accept();
        VERIFY_SOON(open.answered());
        QVERIFY(leadsWith(open.listed(), 1, 11));
    }

    void saysWhyADropIsOfNoUse() {
        const OpenWindow open(folder_.path());
        writeBytes(outside_ / "notes.jpg", asBytes("no picture"));
        open.dropFiles({outside_ / "notes.jpg"});
        VERIFY_SOON(open.says("notes.jpg"));
        QMimeData text;
        text.setText("hello");
        open.drop(text);
        VERIFY_SOON(open.says("no picture in that"));
        QVERIFY(!open.workspace().search.searching());
    }

    void browsesByNameFolderAndSize() {
        const OpenWindow open(folder_.path());
        open.window().findChild<QComboBox*>("order")->setCurrentText("By name");
        VERIFY_SOON(open.listed().value(10) == "kind0/10.jpg");

        auto* tree = open.window().findChild<QTreeWidget*>("folders");
        VERIFY_SOON(tree->topLevelItemCount() == 1 && tree->topLevelItem(0)->childCount() == 3);
        tree->setCurrentItem(tree->topLevelItem(0)->child(2));
        VERIFY_SOON(open.listed().size() == 11);
        QVERIFY(leadsWith(open.listed(), 2, 11));
        QTest::keyClicks(&open.get<QLineEdit>("searchField"), "10");
        VERIFY_SOON(open.listed() == QStringList{"kind2/10.jpg"});

        open.get<QSlider>("sizeSlider").setValue(200);
        QCOMPARE(open.tileRect(0).height(), 200);
    }

    void theViewerStepsThroughTheList() {
        const OpenWindow open(folder_.path());
        VERIFY_SOON(open.listed().size() == 33);
        open.clickTile(1);
        QTest::keyClick(&open.grid(), Qt::Key_Right);
        QTest::keyClick(&open.grid(), Qt::Key_Return);
        auto* viewer = open.window().findChild<ui::Viewer*>();
        QVERIFY(open.says("3 of 33"));
        QTest::keyClick(viewer, Qt::Key_Right);
        VERIFY_SOON(open.says("4 of 33") && open.says(open.listed()[3]));
        QTest::keyClick(viewer, Qt::Key_Escape);
        VERIFY_SOON(open.grid().hasFocus());
    }

    void listsSkippedFilesAndSaysWhenThereAreNoPhotos() {
        const TemporaryFolder folder;
        writeBytes(folder / "<i>broken.jpg", asBytes("no picture"));
        const OpenWindow open(folder.path());
        VERIFY_SOON(open.says("No photos here"));
        open.click("skipped");
        const auto& list = open.get<QListWidget>("skippedFiles");
        QCOMPARE(list.count(), 1);
        const QStringList lines = list.item(0)->text().split('\n');
        QCOMPARE(lines.at(0), "<i>broken.jpg");
        QVERIFY(!lines.at(1).isEmpty());
    }

    void aMissingFolderIsNamed() {
        const OpenWindow open(outside_ / "nowhere");
        VERIFY_SOON(open.says("nowhere") && open.says("That did not work"));
    }

    void trainingCanBeStoppedResumedAndClosedOn() {
        const PhotoFolder fresh(2, 4);
        Collection(fresh.path()).setSettings(endlessSettings());
        {
            const OpenWindow open(fresh.path());
            VERIFY_SOON(open.says("Learning topics"));
            QCOMPARE(open.workspace().session.catalogue()->photos.size(), 8U);
            open.click("stopOrGoOn");
            QVERIFY(open.says("Paused"));
            open.click("stopOrGoOn");
            VERIFY_SOON(open.says("Learning topics"));
        }
        Collection after(fresh.path());
        after.load();
        QVERIFY(!after.snapshot());
        Job job;
        QCOMPARE(indexCollection(after, {.settings = smallSettings()}, job).decoded, 0);
    }
};

SEMBLANCE_TEST(WindowTest)

} // namespace semblance::test

#include "window_test.moc"
