#include "core/platform/files.h"
#include "tests/support/exiftool.h"
#include "tests/support/photos.h"
#include "tests/support/program.h"
#include "tests/support/test.h"

namespace semblance::test {

class PicksCommandsTest : public QObject {
    Q_OBJECT

    static QString pathsOf(Arguments arguments) {
        arguments.emplace_back("--json");
        const nlohmann::json output = runProgram(arguments).json();
        QStringList paths;
        for (const auto& photo : output.at(output.contains("results") ? "results" : "photos")) {
            paths << QString::fromStdString(photo["path"]);
        }
        return paths.join(' ');
    }

private Q_SLOTS:
    void filtersCombineWithEachOtherAndWithASearch() {
        const PhotoFolder folder(2, 3);
        const std::string photos = folder.path();
        rename(folder / "kind1/2.jpg", folder / "kind1/E\u0301te\u0301.jpg");
        tagWithExiftool(folder / "kind0/0.jpg",
                        {"-DateTimeOriginal=2019:07:31 23:59:59", "-OffsetTimeOriginal=-08:00",
                         "-Model=X100V", "-XMP:Subject=Straße", "-GPSLatitude=45.46",
                         "-GPSLatitudeRef=N", "-GPSLongitude=9.19", "-GPSLongitudeRef=E"});
        writeBytes(folder / "kind1/0.xmp", asBytes(sidecarWith("2019-07-01T10:00:00.9", 4)));
        writeBytes(folder / "kind1/1.jpg.xmp", asBytes(sidecarWith("2019-07-01T10:00:00.1", 2)));
        QCOMPARE(runProgram(withSmallModel({"index", photos})).exitCode, 0);

        QCOMPARE(pathsOf({"photos", photos, "--taken", "2019-07", "--order", "oldest"}),
                 "kind1/1.jpg kind1/0.jpg kind0/0.jpg");
        QCOMPARE(pathsOf({"photos", photos, "--taken", "2018..2019-07-30", "--rating", "3"}),
                 "kind1/0.jpg");
        QCOMPARE(pathsOf({"photos", photos, "--camera", "x100", "--keyword", "STRASSE", "--near",
                          "45.5,9.2,10", "--place", "italy"}),
                 "kind0/0.jpg");
        QCOMPARE(pathsOf({"photos", photos, "--near", "45.5,9.2,1"}), "");
        QCOMPARE(pathsOf({"photos", photos, "--name", "éT?.*"}), "kind1/E\u0301te\u0301.jpg");
        QCOMPARE(pathsOf({"search", photos, folder / "kind0/1.jpg", "--rating", "4"}),
                 "kind1/0.jpg");
        QCOMPARE(pathsOf({"search", photos, "--names", "--text", "x100v July 2019"}),
                 "kind0/0.jpg");
        QCOMPARE(runProgram({"photos", photos, "--taken", "2019-13"}).exitCode, 2);

        writeBytes(folder / "kind1/1.jpg.xmp", asBytes(sidecarWith("2020-01-01", 5)));
        remove(folder / "kind1/0.xmp");
        QVERIFY(runProgram({"index", photos, "--json"}).json()["decoded"] == 0);
        QCOMPARE(pathsOf({"photos", photos, "--rating", "1"}), "kind1/1.jpg");
    }

    void anAlbumIsWholeWhateverHappensToItsFiles() {
        const PhotoFolder folder(2, 4);
        const std::string photos = folder.path();
        QCOMPARE(runProgram(withSmallModel({"index", photos})).exitCode, 0);
        QCOMPARE(pathsOf({"album", photos, "Été", "--add", "kind1/2.jpg", "--add", "kind0/0.jpg"}),
                 "kind1/2.jpg kind0/0.jpg");
        QCOMPARE(
            pathsOf({"album", photos, "éTÉ", "--add", "kind0/1.jpg", "--before", "kind0/0.jpg"}),
            "kind1/2.jpg kind0/1.jpg kind0/0.jpg");
        QCOMPARE(runProgram({"rate", photos, "kind1/2.jpg", "--stars", "5"}).exitCode, 0);
        QCOMPARE(runProgram({"album", photos, "Été", "--add", "nosuch.jpg"}).exitCode, 2);

        rename(folder / "kind1/2.jpg", folder / "moved.jpg");
        tagJpeg(folder / "kind0/1.jpg", "sea");
        writeJpeg(folder / "kind0/0.jpg", cropped(texturedImage(0, 0), {8, 6, 240, 180}));
        const QString whole = "moved.jpg kind0/1.jpg kind0/0.jpg";
        QCOMPARE(pathsOf({"album", photos, "Été"}), whole);

        std::filesystem::rename(photos, photos + "-away");
        const QString offline = pathsOf({"photos", photos, "--album", "Été"});
        std::filesystem::rename(photos + "-away", photos);
        QCOMPARE(offline, whole);

        QCOMPARE(runProgram({"index", photos, "--rebuild"}).exitCode, 0);
        QCOMPARE(pathsOf({"album", photos, "Été"}), whole);
        QCOMPARE(pathsOf({"photos", photos, "--rating", "5"}), "moved.jpg");
        QVERIFY(
            pathsOf({"search", photos, "--like-album", "Été", "--top", "3"}).contains("moved.jpg"));
    }

    void anExportRepeatsNothingAndLeavesThePhotoFolderAlone() {
        const PhotoFolder folder(2, 2);
        const std::string photos = folder.path();
        writeBytes(folder / "kind0/0.xmp", asBytes(sidecarWith("2019-07-01", 2)));
        QCOMPARE(runProgram(withSmallModel({"index", photos})).exitCode, 0);
        runProgram({"album", photos, "Book", "--add", "kind0/0.jpg", "--add", "kind1/0.jpg"});
        runProgram({"rate", photos, "kind0/0.jpg", "--stars", "4"});
        const TemporaryFolder out;
        const Arguments command{"album", photos, "Book", "--export", out.path(), "--json"};
        QVERIFY(runProgram(command).json()["copied"] == 2);
        QVERIFY(runProgram(command).json()["already_there"] == 2);
        QVERIFY(hashOfFile(out / "0 (2).jpg") == hashOfFile(folder / "kind1/0.jpg"));
        QCOMPARE(
            exiftool({"-T", "-Rating", "-TagsList", "-DateCreated", (out / "0.jpg.xmp").c_str()}),
            "4\tAlbums/Book\t2019:07:01\n");

        QVERIFY(runProgram({"album", photos, "Book", "--export", folder / "out"}).exitCode != 0);
        QCOMPARE(std::distance(std::filesystem::recursive_directory_iterator(photos), {}), 7);
    }
};

SEMBLANCE_TEST(PicksCommandsTest)

} // namespace semblance::test

#include "picks_commands_test.moc"
