#include "core/collection/libraries.h"
#include "core/collection/locations.h"
#include "core/collection/membership.h"
#include "core/store/library.h"
#include "tests/support/indexed_folder.h"
#include "tests/ui/open_window.h"

#include <QPlainTextEdit>
#include <QTreeWidget>

#include <QFileDialog>
#include <QLineEdit>
#include <QPushButton>
#include <QSlider>
#include <fstream>

namespace semblance::test {

class FolderChangesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void changesAreTakenUpWhileTheWindowIsOpen() {
        const IndexedFolder folder(3, 6);
        const OpenWindow open(folder.path());
        open.dropFiles({folder / photoName(1, 0)});
        VERIFY_SOON(open.ready() && open.answered());
        writeJpeg(folder / "new \xfe/deep/added.jpg", texturedImage(1, 70));
        VERIFY_SOON(open.listed().mid(0, 7).filter("added.jpg").size() == 1);
        writeJpeg(folder / "new \xfe/deep/added.jpg", texturedImage(2, 70));
        VERIFY_SOON(open.listed().size() == 19 &&
                    open.listed().mid(6).filter("added.jpg").size() == 1);
        std::filesystem::remove(folder / photoName(0, 0));
        VERIFY_SOON(open.listed().size() == 18);
    }

    void anOfflineFolderStaysSearchableAndComesBack() {
        const IndexedFolder folder(3, 4);
        const TemporaryFolder away;
        std::filesystem::rename(folder.path(), away / "unplugged");
        const OpenWindow open(folder.path());
        VERIFY_SOON(open.says("is offline"));
        open.dropFiles({away / "unplugged" / photoName(2, 1)});
        VERIFY_SOON(open.answered());
        QVERIFY(leadsWith(open.listed(), 2, 4));
        std::filesystem::rename(away / "unplugged", folder.path());
        VERIFY_SOON(open.says("Up to date"));
    }

    void anEditedPhotoKeepsItsPlaceAndGetsANewThumbnail() {
        const IndexedFolder folder(2, 3);
        const OpenWindow open(folder.path());
        VERIFY_SOON(open.ready());
        const PhotoId photo = open.workspace().session.catalogue()->photos.front().key.id;
        const auto thumbnail = [&] { return open.workspace().thumbnails.find(photo, {64, 64}); };
        VERIFY_SOON(!thumbnail().isNull());
        const QImage before = thumbnail();
        writeJpeg(folder / photoName(0, 0), texturedImage(1, 40));
        VERIFY_SOON(thumbnail() != before);
        QVERIFY(!thumbnail().isNull());
    }

    void foldersJoinByADropOrAButtonAndLeaveByTheirMenu() {
        const IndexedFolder folder(2, 6);
        const TemporaryFolder disk;
        writeJpeg(disk / "A&B/trip/a.jpg", texturedImage(1, 50));
        writeJpeg(disk / "card/b.jpg", texturedImage(0, 50));
        const OpenWindow open(folder.path());
        VERIFY_SOON(open.ready());

        open.dropFiles({disk / "A&B"});
        VERIFY_SOON(open.window().findChild<QAction*>("addDropped") != nullptr);
        QTest::keyClick(QApplication::activePopupWidget(), Qt::Key_Return);
        VERIFY_SOON(open.listed().contains(ui::toText(disk / "A&B/trip/a.jpg")));
        open.click("addFolder");
        auto* dialog = open.window().findChild<QFileDialog*>();
        dialog->findChild<QLineEdit*>("fileNameEdit")->setText(ui::toText(disk / "card"));
        static_cast<QDialog*>(dialog)->accept();
        VERIFY_SOON(open.listed().size() == 14);

        auto& tree = open.get<QTreeWidget>("folders");
        VERIFY_SOON(tree.topLevelItemCount() == 3);
        QCOMPARE(tree.topLevelItem(0)->childCount(), 2);
        QCOMPARE(tree.topLevelItem(1)->child(0)->text(0), "trip");
        tree.setCurrentItem(tree.topLevelItem(0));
        VERIFY_SOON(open.listed().size() == 12);
        std::filesystem::rename(disk / "card", disk / "unplugged");
        VERIFY_SOON(tree.topLevelItem(2)->text(0) == "card (offline)");

        // A folder that was inside one becomes one itself.
        open.workspace().session.storeAndUpdate([&disk](Collection& collection, Job& job) {
            moveFolder(collection, disk / "A&B", disk / "A&B/trip", job);
        });
        VERIFY_SOON(tree.topLevelItem(1)->text(0) == "trip");

        tree.setCurrentItem(tree.topLevelItem(1));
        VERIFY_SOON(open.listed().size() == 1);
        QContextMenuEvent menuKey(QContextMenuEvent::Keyboard, {}, {});
        QApplication::sendEvent(&tree, &menuKey);
        open.window().findChild<QAction*>("removeFolder")->trigger();
        VERIFY_SOON(open.listed().size() == 13 && tree.topLevelItemCount() == 2);
        QVERIFY(exists(disk / "A&B/trip/a.jpg"));
    }

    void damageThatOnlyAThumbnailMeetsIsMendedUnasked() {
        const IndexedFolder folder(2, 3);
        const OpenWindow open(folder.path());
        VERIFY_SOON(open.ready());
        folder.collection->library()->cache().run("UPDATE images SET jpeg = x'00'");
        const PhotoId photo = folder.collection->catalogue()->photos.front().key.id;
        ui::Thumbnails fresh(open.workspace().session);
        Q_EMIT open.workspace().session.opened();
        VERIFY_SOON(!fresh.find(photo, {200, 150}).isNull());
        VERIFY_SOON(open.ready());
        QCOMPARE(folder.collection->library()->pictures().all().size(), 6U);
    }

    void aSkippedFileIsRetriedWhenAsked() {
        const IndexedFolder folder(2, 3);
        const std::filesystem::path file = folder / "flaky.jpg";
        const Bytes whole = readFile(folder / photoName(0, 0), 1'000'000);
        writeBytes(file, Bytes(whole.size()));
        folder.index(smallSettings());
        const auto written = std::filesystem::last_write_time(file);
        writeBytes(file, whole);
        std::filesystem::last_write_time(file, written);

        const OpenWindow open(folder.path());
        VERIFY_SOON(open.ready());
        QCOMPARE(open.workspace().session.catalogue()->skipped.size(), 1U);
        open.click("skipped");
        open.click("retry");
        VERIFY_SOON(open.listed().contains("flaky.jpg"));
    }

    void theIgnoreListCanBeEdited() {
        const IndexedFolder folder(3, 3);
        const OpenWindow open(folder.path());
        VERIFY_SOON(open.ready());
        open.window().findChild<QAction*>("editIgnored")->trigger();
        VERIFY_SOON(open.get<QPlainTextEdit>("ignored").toPlainText().contains("@eaDir"));
        open.get<QPlainTextEdit>("ignored").appendPlainText("kind1");
        open.click("saveIgnored");
        VERIFY_SOON(open.listed().size() == 6);
        QVERIFY(open.listed().filter("kind1").isEmpty());
    }

    void aDamagedLibraryIsReportedAndRebuiltOnRequest() {
        IndexedFolder folder(2, 4);
        folder.collection.reset();
        const std::filesystem::path file = defaultLibraryFolder(folder.path()) / "library.sqlite";
        std::fstream(file, std::ios::in | std::ios::out) << "This is no longer a database";
        const Bytes damaged = readFile(file, 100'000'000);

        const OpenWindow open(folder.path());
        VERIFY_SOON(open.says("library is damaged"));
        QCOMPARE(readFile(file, 100'000'000), damaged);
        open.click("stopOrGoOn");
        VERIFY_SOON(open.window().collectionView() != nullptr && open.says("8 photos"));
    }

    void aLibraryCanBeForgotten() {
        IndexedFolder folder(2, 2);
        folder.collection.reset();
        const OpenWindow open;
        open.click("showLibraries");
        auto& list = open.get<QTreeWidget>("libraries");
        const auto entry = [&] {
            return list.findItems(ui::toText(folder.path()), Qt::MatchExactly).value(0);
        };
        VERIFY_SOON(entry() != nullptr);
        QCOMPARE(entry()->text(1), "4");
        list.setCurrentItem(entry());
        open.click("forget");
        open.click("reallyForget");
        VERIFY_SOON(entry() != nullptr && entry()->text(3) == "forgotten, 30 days left");
        QVERIFY(!Library::existsIn(defaultLibraryFolder(folder.path())));
        QVERIFY(exists(folder / photoName(1, 1)));

        list.setCurrentItem(entry());
        open.click("openLibrary");
        VERIFY_SOON(open.window().collectionView() != nullptr && open.ready());
        QCOMPARE(open.workspace().session.snapshot()->model.id, 1);
        QCOMPARE(open.listed().size(), 4);
    }
};

SEMBLANCE_TEST(FolderChangesTest)

} // namespace semblance::test

#include "folder_changes_test.moc"
