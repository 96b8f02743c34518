#include "core/store/backup.h"
#include "tests/support/indexed_folder.h"
#include "tests/ui/open_window.h"
#include "ui/pages/photos/missing_strip.h"

#include <QLineEdit>

namespace semblance::test {

class WindowSafekeepingTest : public QObject {
    Q_OBJECT

    static void showBook(const OpenWindow& open, const std::vector<PhotoId>& photos) {
        open.workspace().picks.addToAlbum("Book", photos);
        open.workspace().search.browse({.album = "Book"});
    }

private Q_SLOTS:
    void aMissingPhotoIsShownInItsAlbumAndLinkedByHand() {
        const IndexedFolder folder(2, 3);
        const OpenWindow open(folder.path());
        VERIFY_SOON(open.ready());
        showBook(open, {1, 2, 3});
        VERIFY_SOON(open.listed().size() == 3);
        for (const QString& path : open.listed().first(2)) {
            remove(folder / path.toStdString());
        }
        VERIFY_SOON(open.says("The files of 2 photos are missing"));
        auto& strip = open.get<ui::MissingStrip>("missing");
        VERIFY_SOON(!strip.findChild<QListWidget*>()->item(1)->icon().isNull());

        strip.linkTo(folder / "nowhere.jpg");
        VERIFY_SOON(open.says("is not in this library"));
        strip.linkTo(folder / "kind1/2.jpg");
        VERIFY_SOON(open.listed().size() == 2 && open.says("The file of 1 photo is missing"));
        QCOMPARE(open.listed().front(), "kind1/2.jpg");
        open.click("removeMissing");
        VERIFY_SOON(!strip.isVisible());
        open.workspace().picks.undo();
        VERIFY_SOON(strip.isVisible());
    }

    void anEditIsBackedUpWhileTheWindowStaysOpen() {
        const IndexedFolder folder(2, 2);
        const OpenWindow open(folder.path());
        VERIFY_SOON(open.ready());
        const std::filesystem::path library = folder.collection->library()->folder();
        const std::int64_t before = lastChangeBackedUp(library);
        showBook(open, {1});
        VERIFY_SOON(lastChangeBackedUp(library) > before);
    }

    void theCatalogueIsExportedAndImported() {
        const IndexedFolder folder(2, 2);
        const TemporaryFolder out;
        const OpenWindow open(folder.path());
        VERIFY_SOON(open.ready());
        showBook(open, {2, 1});
        open.workspace().exportCatalogue(out / "catalogue.json");
        open.workspace().picks.undo();
        VERIFY_SOON(open.says("Undone"));
        open.workspace().importCatalogue(out / "catalogue.json");
        VERIFY_SOON(open.says("Found 2 photos") && open.listed().size() == 2);
    }

    void aSelectionEndsWithItsSearch() {
        const IndexedFolder folder(2, 4);
        const OpenWindow open(folder.path());
        VERIFY_SOON(open.ready() && open.listed().size() == 8);
        open.grid().selectAll();
        QTest::keyClicks(&open.get<QLineEdit>("searchField"), "kind1");
        VERIFY_SOON(open.listed().size() == 4);
        QCOMPARE(open.grid().selectedPhotos()->size(), 0);
    }
};

SEMBLANCE_TEST(WindowSafekeepingTest)

} // namespace semblance::test

#include "safekeeping_test.moc"
