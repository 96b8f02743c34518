#include "core/catalog/libraries.h"
#include "core/catalog/locations.h"
#include "tests/support/indexed_folder.h"
#include "tests/ui/open_window.h"

#include <QPlainTextEdit>
#include <QTreeWidget>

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
        VERIFY_SOON(open.says("Offline"));
        open.dropFiles({away / "unplugged" / photoName(2, 1)});
        VERIFY_SOON(open.answered());
        QVERIFY(leadsWith(open.listed(), 2, 4));
        std::filesystem::rename(away / "unplugged", folder.path());
        VERIFY_SOON(open.says("Up to date"));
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
        QCOMPARE(open.workspace().session.catalog()->skipped.size(), 1U);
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
        VERIFY_SOON(entry() == nullptr);
        QVERIFY(!Library::existsIn(defaultLibraryFolder(folder.path())));
        QVERIFY(exists(folder / photoName(1, 1)));
    }
};

SEMBLANCE_TEST(FolderChangesTest)

} // namespace semblance::test

#include "folder_changes_test.moc"
