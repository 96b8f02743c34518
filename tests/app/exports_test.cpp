#include "tests/support/exiftool.h"
#include "tests/support/photos.h"
#include "tests/support/program.h"
#include "tests/support/test.h"

namespace semblance::test {

/// What leaves Semblance is whole, tells no more than it has to, and replaces nothing.
class ExportsTest : public QObject {
    Q_OBJECT

    using Path = std::filesystem::path;

    static void exportAlbum(const TemporaryFolder& folder, const TemporaryFolder& out,
                            const Arguments& photos) {
        Arguments command{"album", folder.path(), "Book", "--export", out.path(), "--json"};
        for (const std::string& photo : photos) {
            command.insert(command.end(), {"--add", photo});
        }
        std::ignore = runProgram(command).json();
    }

    static QString namesIn(const TemporaryFolder& folder) {
        QStringList names;
        for (const Path& file : std::filesystem::directory_iterator(folder.path())) {
            names << file.filename().c_str();
        }
        names.sort();
        return names.join(", ");
    }

    static std::string tagsOf(const Path& file, const QStringList& tags) {
        return exiftool(QStringList{"-T"} + tags + QStringList{file.c_str()});
    }

private Q_SLOTS:
    void aLivePhotoKeepsItsVideoUnderAnyName() {
        const PhotoFolder folder(3, 1);
        writeBytes(folder / "kind1/0.MOV", asBytes("the second one's video"));
        writeBytes(folder / "kind1/0.AAE", asBytes("its edits"));
        const TemporaryFolder out;
        for (int round = 0; round < 2; ++round) {
            exportAlbum(folder, out, {"kind0/0.jpg", "kind1/0.jpg", "kind2/0.jpg"});
            QCOMPARE(namesIn(out), "0 (2).AAE, 0 (2).MOV, 0 (2).jpg, 0 (2).jpg.xmp, 0 (3).jpg, "
                                   "0 (3).jpg.xmp, 0.jpg, 0.jpg.xmp");
        }
        QVERIFY(hashOfFile(out / "0 (2).jpg") == hashOfFile(folder / "kind1/0.jpg"));

        const TemporaryFolder results;
        QCOMPARE(runProgram(withSmallModel({"index", folder.path()})).exitCode, 0);
        runProgram({"search", folder.path(), folder / "kind1/0.jpg", "--top", "1", "--copy-to",
                    results.path()});
        QCOMPARE(namesIn(results), "01 0.MOV, 01 0.jpg");
    }

    void keywordsReachEveryListAndOtherAlbumsNone() {
        const PhotoFolder folder(1, 3);
        tagWithExiftool(folder / "kind0/0.xmp", {"-Subject=Grandma", "-Subject=AC/DC"});
        tagWithExiftool(folder / "kind0/1.jpg",
                        {"-Subject=Heron", "-Subject=Birds", "-Subject=Dawn",
                         "-HierarchicalSubject=Nature|Birds|Heron"});
        tagWithExiftool(folder / "kind0/2.jpg.xmp", {"-TagsList=Places/Venice"});
        runProgram({"album", folder.path(), "Secret", "--add", "kind0/0.jpg"});
        const TemporaryFolder out;
        const QStringList lists{"-HierarchicalSubject", "-TagsList", "-Subject"};
        for (int round = 0; round < 2; ++round) {
            exportAlbum(folder, out, {"kind0/0.jpg", "kind0/1.jpg", "kind0/2.jpg"});
            QCOMPARE(
                tagsOf(out / "0.jpg.xmp", lists),
                "Grandma, AC/DC, Albums|Book\tGrandma, AC-DC, Albums/Book\tGrandma, AC/DC, Book\n");
            QCOMPARE(tagsOf(out / "1.jpg.xmp", lists),
                     "Nature|Birds|Heron, Dawn, Albums|Book\tNature/Birds/Heron, Dawn, "
                     "Albums/Book\tHeron, Birds, Dawn, Book\n");
            QCOMPARE(tagsOf(out / "2.jpg.xmp", lists),
                     "Places|Venice, Albums|Book\tPlaces/Venice, Albums/Book\tVenice, Book\n");
        }
    }

    void aRawsSidecarIsUpdatedAndKeepsItsDevelopSettings() {
        const PhotoFolder folder(1, 2);
        rename(folder / "kind0/0.jpg", folder / "a.dng");
        tagWithExiftool(folder / "a.xmp",
                        {"-XMP-crs:Exposure2012=0.7", "-XMP-crs:Contrast2012=9",
                         "-XMP-crs:ToneCurvePV2012=0, 0", "-XMP-crs:ToneCurvePV2012=9, 7"});
        tagWithExiftool(folder / "a.dng.xmp", {"-Subject=Grandma"});
        const TemporaryFolder out;
        const QStringList tags{"-Exposure2012", "-Contrast2012", "-ToneCurvePV2012", "-Rating",
                               "-Subject"};
        exportAlbum(folder, out, {"a.dng"});
        QCOMPARE(tagsOf(out / "a.xmp", tags), "0.7\t9\t0, 0, 9, 7\t-\tGrandma, Book\n");
        tagWithExiftool(out / "a.xmp", {"-XMP-crs:Exposure2012=1.5"});
        runProgram({"rate", folder.path(), "a.dng", "--stars", "4"});
        exportAlbum(folder, out, {});
        QCOMPARE(tagsOf(out / "a.xmp", tags), "1.5\t9\t0, 0, 9, 7\t4\tGrandma, Book\n");
    }

    void noOutputReplacesAPhoto() {
        const PhotoFolder folder(1, 3);
        const TemporaryFolder out;
        const std::string source = folder / "kind0/0.jpg";
        QCOMPARE(runProgram(withSmallModel({"index", folder.path()})).exitCode, 0);
        for (const char* name : {"photo.png", "no extension", "clip.mov"}) {
            copy(folder / "kind0/1.jpg", out / name);
            for (const Arguments& command :
                 {Arguments{"preview", source, "--out", out / name},
                  {"explain", folder.path(), source, "--out", out / name},
                  {"search", folder.path(), source, "--export", out / name}}) {
                VERIFY_CONTAINS(runProgram(command).errors, "never replaces");
            }
            QVERIFY(hashOfFile(out / name) == hashOfFile(folder / "kind0/1.jpg"));
        }
        QCOMPARE(runProgram({"preview", source, "--out", folder / "new.png"}).exitCode, 2);
        for (int round = 0; round < 2; ++round) {
            QCOMPARE(runProgram({"preview", source, "--out", out / "preview.png"}).exitCode, 0);
        }
    }
};

SEMBLANCE_TEST(ExportsTest)

} // namespace semblance::test

#include "exports_test.moc"
