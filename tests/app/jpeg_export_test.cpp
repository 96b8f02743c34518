#include "core/media/decode.h"
#include "tests/support/exiftool.h"
#include "tests/support/photos.h"
#include "tests/support/program.h"
#include "tests/support/test.h"

#include <QDir>

namespace semblance::test {

/// An album leaves in its order, and its JPEGs tell no more than was asked for.
class JpegExportTest : public QObject {
    Q_OBJECT

    using Path = std::filesystem::path;

    static auto exportBook(const TemporaryFolder& folder, const Path& out,
                           const Arguments& further) {
        Arguments command{"album", folder.path(), "Book", "--export", out, "--json"};
        command.insert(command.end(), further.begin(), further.end());
        return runProgram(command).json();
    }

    static QString namesIn(const Path& folder) {
        return QDir(folder.c_str()).entryList(QDir::Files | QDir::Hidden, QDir::Name).join(", ");
    }

    static std::string tagsOf(const Path& file, const QStringList& tags) {
        return exiftool(QStringList{"-T", "-n"} + tags + QStringList{file.c_str()});
    }

    static Image pixelsOf(const Path& file) {
        return decodePhoto(readFile(file, 1'000'000), std::identity()).image;
    }

private Q_SLOTS:
    void aJpegKeepsItsDateAndCaptionAndNoTraceOfItsPlace() {
        const PhotoFolder folder(1, 2);
        const Path source = folder / "kind0/0.jpg";
        tagWithExiftool(folder / "kind0/1.jpg", {"-Comment=Atlantis"});
        tagWithExiftool(source,
                        {"-GPSLatitude*=-33.5", "-GPSLongitude*=-70.25", "-XMP:City=Atlantis",
                         "-IPTC:Sub-location=Atlantis", "-Subject=Atlantis", "-Comment=Atlantis",
                         "-UserComment=Atlantis", "-DateTimeOriginal=2019:07:14 18:30:05",
                         "-OffsetTimeOriginal=+02:00", "-XMP:Description=Zoë & <Tom>",
                         "-ThumbnailImage<=" + QString((folder / "kind0/1.jpg").c_str())});
        Bytes withTrailer = readFile(source, 1'000'000);
        std::ranges::copy(std::string_view("ftypmp42 Atlantis"), std::back_inserter(withTrailer));
        writeBytes(source, withTrailer);
        tagWithExiftool(folder / "kind0/0.jpg.xmp", {"-XMP:State=Atlantis", "-XMP:City=Atlantis"});
        writeBytes(folder / "kind0/0.MOV", asBytes("Atlantis"));

        const TemporaryFolder out;
        exportBook(folder, out / "plain", {"--add", "kind0/0.jpg", "--jpeg", "--size", "4000"});
        QCOMPARE(namesIn(out / "plain"), "0.jpg");
        const Path plain = out / "plain/0.jpg";
        QCOMPARE(tagsOf(plain, {"-ImageSize", "-ColorSpace", "-SubSecDateTimeOriginal",
                                "-EXIF:ImageDescription", "-XMP:Description", "-Validate"}),
                 "256 192\t1\t2019:07:14 18:30:05+02:00\tZoë & <Tom>\tZoë & <Tom>\t0 0 0\n");
        QCOMPARE(exiftool({"-a", "-ee", "-location:all", "-gps*", "-makernotes:all", "-iptc:all",
                           "-preview:all", plain.c_str()}),
                 "");
        QVERIFY(asText(readFile(plain, 1'000'000)).find("Atlantis") == std::string_view::npos);

        exportBook(folder, out / "placed", {"--jpeg", "--with-position"});
        QCOMPARE(tagsOf(out / "placed/0.jpg", {"-GPSPosition", "-City", "-Validate"}),
                 "-33.5 -70.25\tAtlantis\t0 0 0\n");
    }

    void aJpegIsShrunkAndUprightWithThePersonsTurn() {
        const PhotoFolder folder(1, 1);
        Image whiteOnTop({400, 200});
        std::fill_n(whiteOnTop.pixels.begin(), whiteOnTop.pixels.size() / 2, 255);
        writeJpeg(folder / "a.jpg", whiteOnTop);
        tagWithExiftool(folder / "a.jpg", {"-Orientation#=3"});
        QCOMPARE(runProgram({"tag", folder.path(), "a.jpg", "--turn", "90"}).exitCode, 0);
        const TemporaryFolder out;
        exportBook(folder, out.path(), {"--add", "a.jpg", "--jpeg", "--size", "100"});
        QCOMPARE(tagsOf(out / "a.jpg", {"-ImageSize", "-Orientation", "-Validate"}),
                 "50 100\t-\t0 0 0\n");
        const Image image = pixelsOf(out / "a.jpg");
        QVERIFY(*image.at(5, 50) > 240 && *image.at(45, 50) < 15);
    }

    void exportingAgainReplacesAndRenamesNothing() {
        const PhotoFolder folder(1, 3);
        writeBytes(folder / "kind0/2.MOV", asBytes("its video"));
        const TemporaryFolder out;
        writeBytes(out / "jpegs/02 0.jpg", asBytes("my own"));
        exportBook(folder, out / "jpegs",
                   {"--add", "kind0/0.jpg", "--add", "kind0/1.jpg", "--add", "kind0/2.jpg",
                    "--numbered", "--jpeg"});
        exportBook(folder, out / "originals", {"--numbered"});

        QCOMPARE(namesIn(out / "originals"), "01 0.jpg, 01 0.jpg.xmp, 02 1.jpg, 02 1.jpg.xmp, "
                                             "03 2.MOV, 03 2.jpg, 03 2.jpg.xmp");

        const auto again =
            exportBook(folder, out / "jpegs",
                       {"--add", "kind0/2.jpg", "--before", "kind0/1.jpg", "--numbered", "--jpeg"});
        QVERIFY(again["copied"] == 2 && again["already_there"] == 1);
        QCOMPARE(namesIn(out / "jpegs"),
                 "01 0.jpg, 02 0.jpg, 02 1.jpg, 02 2.jpg, 03 1.jpg, 03 2.jpg");
        QCOMPARE(asText(readFile(out / "jpegs/02 0.jpg", 100)), "my own");
        VERIFY_CONTAINS(runProgram({"album", folder.path(), "Book", "--export", out / "jpegs",
                                    "--jpeg", "--numbered"})
                            .errors,
                        "also has 3 other photos");

        // A person's own copy only looks as if it had been numbered.
        create_directory(out / "own");
        copy_file(folder / "kind0/0.jpg", out / "own/2019 0 at the beach.jpg");
        exportBook(folder, out / "own", {"--numbered"});
        QVERIFY(exists(out / "own/2019 0 at the beach.jpg") && exists(out / "own/01 0.jpg"));
        exportBook(folder, folder / "made/../.." / out.path().filename() / "around", {"--jpeg"});
        QVERIFY(!exists(folder / "made") && exists(out / "around/0.jpg"));
        exportBook(folder, out / "bare", {"--no-sidecars"});
        QCOMPARE(namesIn(out / "bare"), "0.jpg, 1.jpg, 2.MOV, 2.jpg");
    }

    void aLongNameStillGetsItsNumber() {
        const PhotoFolder folder(1, 1);
        const std::string name = QString(125, u'é').toStdString() + ".jpg";
        rename(folder / "kind0/0.jpg", folder / name);
        const TemporaryFolder out;
        exportBook(folder, out.path(), {"--add", name, "--numbered", "--jpeg"});
        QVERIFY(namesIn(out.path()).startsWith("01 é") && namesIn(out.path()).endsWith("é.jpg"));
    }
};

SEMBLANCE_TEST(JpegExportTest)

} // namespace semblance::test

#include "jpeg_export_test.moc"
