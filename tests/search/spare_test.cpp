#include "core/base/checksum.h"
#include "core/media/file_traits.h"
#include "core/query/duplicates/clean_up.h"
#include "core/query/duplicates/duplicates.h"
#include "core/store/library.h"
#include "tests/media/pictures.h"
#include "tests/search/drawn_scenes.h"
#include "tests/search/indexed_photos.h"
#include "tests/search/spare_files.h"
#include "tests/support/exiftool.h"
#include "tests/support/shared_data.h"

#include <QRegularExpression>
#include <fmt/format.h>
#include <sys/xattr.h>

namespace semblance::test {

/// A file is spare only if the one that is kept has all that it has.
class SpareTest : public QObject, SpareFiles {
    Q_OBJECT

    /// A line for each copy, which begins with whether it is spare.
    static QString verdictsOn(IndexedPhotos& photos) {
        QStringList lines;
        for (const DuplicateGroup& group : duplicatesIn(photos).groups) {
            for (const Duplicate& copy : group.copies) {
                lines << QString::fromStdString(fmt::format(
                    "{} {} beside {}: {}", copy.isSpare() ? "spare" : "judge",
                    photos.pathOf(copy.photo), photos.pathOf(group.kept), copy.inWords()));
            }
        }
        return lines.join('\n');
    }

    static QString verdictsOn(const TemporaryFolder& folder) {
        IndexedPhotos photos(folder);
        return verdictsOn(photos);
    }

private Q_SLOTS:
    void whatOnlyACopyHoldsIsNamed() {
        const PhotoFolder folder(1, 2);
        const std::string stereo(asText(encodeJpeg(clutter(1), 50)));
        const auto tag = [](const QStringList& tags) {
            return [tags](const Path& file) { tagWithExiftool(file, tags); };
        };
        const auto trail = [](const std::string& bytes) {
            return [bytes](const Path& file) { append(file, bytes); };
        };
        const auto putBeside = [](const char* ending) {
            return [ending](Path file) {
                writeBytes(file.replace_extension(ending), asBytes(sidecarWith("", 1)));
            };
        };
        const std::vector<std::tuple<const char*, std::function<void(const Path&)>, std::string>>
            cases{{".jpg", trail(videoOf("frames")), "a video"},
                  {".jpg", trail(stereo), "further pictures"},
                  {".jpg", trail(stereo + "hdrgm:Version"), "a gain map"},
                  {".png", trail("more"), "unexplained data"},
                  {".webp[Q=90]", trail("more"), "unexplained data"},
                  {".avif", trail(box("mpvd", videoOf("frames"))), "a video"},
                  {".jpg", tag({"-GPSLatitude=45.4"}), "a position"},
                  {".jpg", tag({"-IPTC:Keywords=Marta"}), "keywords"},
                  {".png", tag({"-XMP:Description=At the lake"}), "a caption"},
                  {".avif", tag({"-XMP:Rating=3"}), "a rating"},
                  {".jpg", tag({"-DateTimeOriginal=2019:07:01 10:00:00"}), "a date"},
                  {".jpg", tag({"-Copyright=Marta"}), "other metadata"},
                  {".jpg", putBeside(".MOV"), "a video"},
                  {".jpg", putBeside(".jpg.pp3"), "a sidecar"},
                  {".tif", [](const Path&) {}, "perhaps more than the picture"}};
        QStringList expected;
        for (int number = 10; const auto& [format, add, words] : cases) {
            const std::string place = std::to_string(number);
            const std::string name =
                place + "/small" + std::string(format, std::strcspn(format, "["));
            writeJpeg(folder / place / "large.jpg", clutter(number));
            writeBytes(folder / name,
                       saved(asVips(resized(clutter(number++), {360, 270})), format));
            add(folder / name);
            expected << QString::fromStdString(fmt::format(
                "judge {} beside {}/large.jpg: smaller; only here: {}", name, place, words));
        }
        QCOMPARE(verdictsOn(folder).split('\n'), expected);
    }

    void ofEqualFilesTheOneWithMoreIsKept() {
        const PhotoFolder folder(1, 2);
        for (int number = 0;
             const char* place : {"album", "edits", "live", "motion", "raw", "tags"}) {
            writeJpeg(folder / place / "a.jpg", clutter(++number));
            copy(folder / place / "a.jpg", folder / place / "b.jpg");
        }
        writeBytes(folder / "edits/b.jpg.xmp", asBytes(sidecarWith("", 1)));
        writeBytes(folder / "live/B.MOV", asBytes(videoOf("frames")));
        append(folder / "motion/b.jpg", videoOf("frames"));
        writeBytes(folder / "raw/b.dng", encodeJpeg(clutter(5), 99));
        tagJpeg(folder / "tags/b.jpg", "Marta");
        IndexedPhotos photos(folder);
        photos.collection().editPicks([&](Picks& picks) {
            picks.addToAlbum("Book", std::array{photos.idOf("album/b.jpg")});
        });
        QCOMPARE(verdictsOn(photos), "spare album/a.jpg beside album/b.jpg: identical\n"
                                     "spare edits/a.jpg beside edits/b.jpg: identical\n"
                                     "spare live/a.jpg beside live/b.jpg: identical\n"
                                     "spare motion/a.jpg beside motion/b.jpg: same-pixels\n"
                                     "spare raw/a.jpg beside raw/b.jpg: identical\n"
                                     "spare tags/a.jpg beside tags/b.jpg: same-pixels");
    }

    void aFaintEditIsNotSpareAndAPoorCopyIs() {
        const PhotoFolder folder(1, 2);
        for (int number = 0; const cv::Matx33f& mix :
                             {cv::Matx33f::diag({1.04F, 1, 0.96F}), cv::Matx33f::eye() * 1.03F,
                              cv::Matx33f::eye() * 1.09F - cv::Matx33f::all(0.03F)}) {
            const Path place = folder / std::to_string(++number);
            Image edit = clutter(number);
            writeJpeg(place / "a.jpg", edit);
            writeBytes(place / "poor.jpg", encodeJpeg(edit, 40));
            cv::transform(asMat(edit), asMat(edit), mix);
            writeBytes(place / "edit.jpg", encodeJpeg(edit, 88));
        }
        const QStringList verdicts = verdictsOn(folder).split('\n');
        QCOMPARE(verdicts.filter(QRegularExpression("^spare")).size(), 3);
        QCOMPARE(verdicts.filter(QRegularExpression("^spare ./poor.jpg beside ./a.jpg")).size(), 3);
    }

    void anOriginalIsNotSpareBesideWhatWasMadeFromIt() {
        const PhotoFolder folder(1, 2);
        for (int number = 0; const char* format : {".webp[Q=97]", ".heic", ".jpg[Q=96]"}) {
            const Path place = folder / std::to_string(++number);
            const Bytes original = saved(asVips(clutter(number)).gaussblur(1), ".jpg[Q=75]");
            writeBytes(place / "original.jpg", original);
            last_write_time(place / "original.jpg",
                            std::filesystem::file_time_type::clock::now() - std::chrono::hours(1));
            writeBytes(place / ("made" + std::string(format, std::strcspn(format, "["))),
                       saved(asVips(decodeWhole(original).image), format));
        }
        const QString verdicts = verdictsOn(folder);
        QVERIFY2(verdicts.count("beside") == 3 &&
                     !verdicts.contains(QRegularExpression("spare ./original")),
                 qPrintable(verdicts));
    }

    void eachProgramsOwnNamesForSidecarsAreKnown() {
        const TemporaryFolder folder;
        for (const auto& [photo, sidecar] : {std::pair("IMG_0002.JPG", "IMG_O0002.AAE"),
                                             {"a(1).jpg", "a.jpg(1).json"},
                                             {"b.jpg", "b_01.jpg.xmp"},
                                             {"c.jpg", "CaptureOne/Settings153/c.jpg.cos"},
                                             {"d.jpg", ".picasa.ini"},
                                             {"PXL_1.MP.jpg", "PXL_1.MP"}}) {
            writeBytes(folder / sidecar, asBytes("[D.jpg]\nstar=yes"));
            QCOMPARE(FilesBeside().of(folder / photo), std::vector{folder / sidecar});
        }
        for (const char* name : {"e.png", "e.png.xmp", "e_01.jpg", "e_01.jpg.xmp", "eel.xmp"}) {
            writeBytes(folder / name, {});
        }
        QVERIFY(FilesBeside().of(folder / "e.jpg").empty());
    }

    void aFileManagersCommentCounts() {
        const PhotoFolder folder(1, 2);
        writeJpeg(folder / "a.jpg", clutter(1));
        copy(folder / "a.jpg", folder / "b.jpg");
        if (setxattr((folder / "b.jpg").c_str(), "user.xdg.comment", "Marta", 5, 0) != 0) {
            QSKIP("This file system has no extended attributes");
        }
        QCOMPARE(verdictsOn(folder), "spare a.jpg beside b.jpg: identical");
    }

    void framesOfAFixedCameraAreASeries() {
        const PhotoFolder folder(1, 2);
        Random random(testSeed());
        for (const char* date : {"2022-05-01T10:00", "2022-05-01T10:15", "2022-05-02T10:00"}) {
            writeJpeg(folder / fmt::format("{}.jpg", random.next()),
                      withNoise(clutter(40), random));
            writeJpeg(folder / date / "frame.jpg", withNoise(clutter(41), random));
            writeBytes(folder / date / "frame.xmp", asBytes(sidecarWith(date, 0)));
        }
        const QString verdicts = verdictsOn(folder);
        QVERIFY2(!verdicts.contains("frame") && !verdicts.contains("spare"), qPrintable(verdicts));
    }

    void aFileThatOthersDependOnIsNotSpare() {
        const PhotoFolder folder(1, 2);
        const TemporaryFolder elsewhere;
        writeJpeg(folder / "Photos.photoslibrary/1.jpg", clutter(1));
        writeJpeg(folder / "own/1.jpg", clutter(1));
        writeJpeg(elsewhere / "2.jpg", clutter(2));
        writeJpeg(folder / "own/2.jpg", clutter(2));
        writeJpeg(elsewhere / "3.jpg", clutter(3));
        writeJpeg(folder / "own/3.jpg", resized(clutter(3), {240, 180}));
        create_directory_symlink(elsewhere.path(), folder / "x");
        QCOMPARE(verdictsOn(folder),
                 "judge Photos.photoslibrary/1.jpg beside own/1.jpg: identical; another program’s "
                 "library depends on it\n"
                 "spare x/2.jpg beside own/2.jpg: identical\n"
                 "judge own/3.jpg beside x/3.jpg: smaller; the one to keep is outside the folder, "
                 "and only linked to");
    }

    void theOnlyRawNeverGoesAlong() {
        const PhotoFolder folder(1, 2);
        for (const char* name : {"a/1.jpg", "b/1.jpg", "c/1.jpg", "d/1.jpg"}) {
            writeJpeg(folder / name, clutter(1));
        }
        writeBytes(folder / "a/1.dng", encodeJpeg(clutter(1), 99));
        copy(folder / "a/1.dng", folder / "b/1.dng");
        writeBytes(folder / "c/1.dng", encodeJpeg(clutter(1), 98));
        const IndexedPhotos photos(folder);
        const auto filesWith = [&](const char* going, const char* kept) {
            return filesToTrash(std::array{Removal{photos.idOf(going), photos.idOf(kept)}},
                                {.raws = true}, photos.catalogue())[0]
                .size();
        };
        QCOMPARE(filesWith("b/1.jpg", "a/1.jpg"), 2U);
        QCOMPARE(filesWith("c/1.jpg", "a/1.jpg"), 1U);
        QCOMPARE(filesWith("a/1.jpg", "d/1.jpg"), 1U);
    }

    void nothingIsSpareBesideAFileThatIsAwayOrZeroed() {
        const PhotoFolder folder(1, 2);
        for (const int number : {1, 2}) {
            writeJpeg(folder / fmt::format("a{}.jpg", number), clutter(number));
            writeJpeg(folder / fmt::format("b{}.jpg", number),
                      resized(clutter(number), {240, 180}));
        }
        IndexedPhotos photos(folder);
        QCOMPARE(verdictsOn(photos).count("spare"), 2);
        const auto time = last_write_time(folder / "a1.jpg");
        writeBytes(folder / "a1.jpg", Bytes(file_size(folder / "a1.jpg")));
        last_write_time(folder / "a1.jpg", time);
        remove(folder / "a2.jpg");
        QCOMPARE(verdictsOn(photos), "");
    }

    void verdictsOfEarlierRulesAreMadeAgain() {
        const PhotoFolder folder(1, 2);
        writeJpeg(folder / "a.jpg", clutter(1));
        copy(folder / "a.jpg", folder / "b.jpg");
        append(folder / "b.jpg", videoOf("frames"));
        IndexedPhotos photos(folder);
        const QString right = verdictsOn(photos);
        // The same pixels, and no more said.
        photos.collection().library()->cache().run(
            "UPDATE verdicts SET version = version - 1, data = ?",
            {withChecksum(CopyVerdict{CopyVerdict::Kind::SamePixels}.toBlob())});
        QCOMPARE(verdictsOn(photos), right);
        VERIFY_CONTAINS(right.toStdString(), "spare a.jpg");
    }

    void aPhotoshopFileIsKnownToHaveLayers() {
        using namespace std::string_literals;
        const std::string start = "8BPS\0\1"s + std::string(28, '\0');
        for (const bool layered : {false, true}) {
            const std::string file =
                start + (layered ? "\0\0\0\x10\0\0\0\x8"s : std::string(8, '\0'));
            QCOMPARE(onlyIn(traitsOf(asBytes(file)).inventory, {}).has(Extra::Layers), layered);
        }
    }

    void realPhonesFilesAreKnownToHoldMore() {
        REQUIRE_SHARED_DATA("phone");
        for (const auto& [name, extra] : {std::pair("sample_MP.heic", Extra::Video),
                                          {"samsung-one-ui-6.heic", Extra::Video},
                                          {"ultraHDR.jpg", Extra::GainMap}}) {
            const Bytes file = readFile(sharedData("phone") / name, maxPhotoBytes);
            QVERIFY2(onlyIn(traitsOf(file).inventory, {}).has(extra), name);
        }
    }
};

SEMBLANCE_TEST(SpareTest)

} // namespace semblance::test

#include "spare_test.moc"
