#include "core/query/examples.h"
#include "tests/support/exiftool.h"
#include "tests/ui/copies_folder.h"
#include "tests/ui/sending_window.h"
#include "ui/widgets/grid/tile_painter.h"

#include <QCheckBox>
#include <QRadioButton>
#include <QSpinBox>

namespace semblance::test {

/// Filling an album, and getting its photos out.
class SendingTest : public QObject {
    Q_OBJECT

    using Window = SendingWindow;

    static QString namesIn(const std::filesystem::path& folder) {
        return QDir(ui::toText(folder))
            .entryList(QDir::Files | QDir::Hidden, QDir::Name)
            .join(", ");
    }

    /// Where a tile has its album's tick and its score.
    static QImage cornerOf(const Window& open, int position) {
        const QRect tile = open.tileRect(position);
        return open.grid().viewport()->grab({tile.left(), tile.bottom() - 30, 70, 30}).toImage();
    }

    static bool hasThumbnail(const Window& open, int position) {
        const PhotoId photo = open.grid().photos()->tiles.at(position).match.photo;
        return open.workspace().thumbnails.find(photo, open.tileRect(position).size()).width() >=
               200;
    }

private Q_SLOTS:
    void aPhotoShowsThatItIsInTheAlbumBeingFilled() {
        const IndexedFolder folder(1, 3);
        const Window open(folder);
        ui::PicksModel& picks = open.workspace().picks;
        const auto count = [&] { return picks.current().albums.at("Book").size(); };
        VERIFY_SOON(hasThumbnail(open, 0));
        const QImage plain = cornerOf(open, 0);
        picks.addToAlbum("Book", {open.grid().photos()->ids().front()});
        VERIFY_SOON(open.told.startsWith("1 photo was put in “Book”."));
        QVERIFY(cornerOf(open, 0) != plain);
        QVERIFY(open.spokenNameOf(open.listed()[0]).endsWith("In the album “Book”"));
        QVERIFY(!open.spokenNameOf(open.listed()[1]).contains("Book"));

        open.clickTile(0);
        open.clickTile(1, Qt::ControlModifier);
        Window::press(Qt::Key_B);
        VERIFY_SOON(count() == 2);
        Window::press(Qt::Key_B);
        VERIFY_SOON(count() == 0);

        open.view(open.listed()[0]);
        QVERIFY(open.pane().accessibleDescription().isEmpty());
        open.click("viewerAlbum");
        VERIFY_SOON(open.pane().accessibleDescription() == "In the album “Book”");
        QCOMPARE(open.get<QWidget>("viewerAlbum").accessibleName(), "Take out of “Book”");
        picks.setLastAlbum("");
        QVERIFY(open.pane().accessibleDescription().isEmpty() && count() == 1);
    }

    void scoresAppearOnRequest() {
        const IndexedFolder folder(2, 3);
        const Window open(folder);
        open.workspace().search.begin({exampleFromImage(texturedImage(1, 21))});
        VERIFY_SOON(open.answered() && hasThumbnail(open, 0));
        const QImage plain = cornerOf(open, 0);
        open.workspace().preferences->set(ui::showScoresKey, true);
        QVERIFY(cornerOf(open, 0) != plain);
        open.workspace().preferences->set(ui::showScoresKey, false);
        QCOMPARE(cornerOf(open, 0), plain);
    }

    void anAlbumGoesOutInOrderAndThePositionIsNeverRemembered() {
        const VideoFolder folder;
        tagWithExiftool(folder / "kind2/2.jpg", {"-GPSLatitude*=45.4", "-GPSLongitude*=12.3"});
        folder.index(smallSettings());
        Window open(folder);
        const TemporaryFolder out;
        const QStringList album{"kind2/2.jpg", "film.mp4", "kind0/1.jpg"};
        open.workspace().picks.addToAlbum("../Gift", open.listOf(album)->ids());
        open.workspace().picks.addToAlbum("Book", open.listOf(album)->ids());
        VERIFY_SOON(open.told.contains("“Book”"));
        open.askToExport(album, "Book");
        QVERIFY(open.says("1 video will be left out."));
        open.get<QComboBox>("exportSize").setCurrentText("Another size");
        open.get<QSpinBox>("exportSide").setValue(100);
        open.get<QCheckBox>("exportPosition").setChecked(true);
        open.exportTo(folder / "inside");
        VERIFY_SOON(open.says("That folder is among your photos"));
        QVERIFY(!exists(folder / "inside"));
        open.exportTo(out / "Book");
        VERIFY_SOON(open.told == "2 JPEGs were saved in " + ui::toText(out / "Book") +
                                     ". 1 video was left out.");
        QCOMPARE(namesIn(out / "Book"), "01 2.jpg, 02 1.jpg");
        const auto tagsOf = [](const std::filesystem::path& file) {
            return exiftool({"-T", "-n", "-ImageSize", "-GPSLatitude", file.c_str()});
        };
        QCOMPARE(tagsOf(out / "Book/01 2.jpg"), "100 75\t45.4\n");

        open.askToExport(album, "../Gift");
        open.click("startExport");
        VERIFY_SOON(open.told.contains("/-Gift"));
        QCOMPARE(tagsOf(out / "-Gift/01 2.jpg"), "100 75\t-\n");

        // The first export, with its positions, is not mixed with the next.
        open.askToExport(album, "Book");
        VERIFY_SOON(open.get<QLineEdit>("exportFolder").text() == ui::toText(out / "Book (2)"));
        delete open.exportDialog();

        open.askToExport({album.back()}, "Book");
        QVERIFY(!open.get<QCheckBox>("exportNumbered").isChecked());
        QCOMPARE(open.get<QLineEdit>("exportFolder").text(), ui::toText(out / "Exported photos"));
    }

    void aSmallCopyGoesOutWithThePixelsOfItsOriginalButAnEditDoesNot() {
        const CopiesFolder folder;
        Image hidden = resized(texturedImage(0, 2), {200, 150});
        for (int y = 40; y < 70; ++y) {
            std::fill_n(hidden.at(60, y), 30 * Image::channels, 0);
        }
        writeJpeg(folder / "hidden.jpg", hidden);
        tagWithExiftool(folder / "kind1/3.jpg", {"-Description=Private"});
        folder.index(smallSettings());
        Window open(folder);
        const TemporaryFolder out;
        const auto tagsOf = [&](const char* file) {
            return exiftool({"-T", "-n", "-ImageSize", "-Description", (out / file).c_str()});
        };

        open.askToExport({"backup/small.jpg", "hidden.jpg", "kind2/0.jpg"});
        open.exportTo(out / "sharp");
        VERIFY_SOON(open.told.startsWith("3 JPEGs were saved"));
        QVERIFY(open.told.endsWith(". 1 small copy was exported from a larger original."));
        QCOMPARE(tagsOf("sharp/small.jpg"), "256 192\t-\n");
        QCOMPARE(tagsOf("sharp/hidden.jpg"), "200 150\t-\n");

        open.askToExport({"backup/small.jpg"});
        open.get<QCheckBox>("exportFromOriginals").click();
        open.exportTo(out / "plain");
        VERIFY_SOON(open.told.startsWith("1 JPEG was saved"));
        QCOMPARE(tagsOf("plain/small.jpg"), "200 150\t-\n");
    }

    void aSelectionGoesOutAsOriginalsOrAsAList() {
        const IndexedFolder folder(1, 3);
        Window open(folder);
        const TemporaryFolder out;
        open.clickTile(open.positionOf("kind0/1.jpg"));
        Window::press(Qt::Key_E, Qt::ControlModifier);
        QVERIFY(open.exportDialog() != nullptr);
        open.get<QRadioButton>("exportOriginals").click();
        open.exportTo(out.path());
        VERIFY_SOON(open.told.startsWith("1 file was copied to "));
        QVERIFY(hashOfFile(out / "1.jpg") == hashOfFile(folder / "kind0/1.jpg"));

        writeBytes(out / "Exported photos.csv", asBytes("my own"));
        for (int round = 0; round < 2; ++round) {
            open.askToExport(open.listed());
            open.get<QRadioButton>("exportList").click();
            open.exportTo(out.path());
            VERIFY_SOON(open.told.startsWith("The list was saved as "));
            QCOMPARE(namesIn(out.path()), "1.jpg, Exported photos (2).csv, Exported photos.csv");
        }
        QCOMPARE(std::ranges::count(readFile(out / "Exported photos (2).csv", 10'000), '\n'), 4);
        QCOMPARE(asText(readFile(out / "Exported photos.csv", 100)), "my own");
    }

    void aStoppedExportSaysSoAndCanBeFinished() {
        const IndexedFolder folder(1, 3);
        Window open(folder);
        const TemporaryFolder out;
        const ui::Task& exporting = open.workspace().exporting;
        open.askToExport(open.listed());
        connect(open.exportDialog(), &QDialog::accepted, &exporting, &ui::Task::stop);
        open.exportTo(out.path());
        VERIFY_SOON(open.told.startsWith("The export was stopped."));

        open.askToExport(open.listed());
        open.exportTo(out.path());
        VERIFY_SOON(open.told.contains(ui::toText(out.path())));
        QCOMPARE(namesIn(out.path()), "0.jpg, 1.jpg, 2.jpg");
    }
};

SEMBLANCE_TEST(SendingTest)

} // namespace semblance::test

#include "sending_test.moc"
