#include "core/media/video/embedded_video.h"
#include "core/media/video/video_input.h"
#include "core/media/video/video_tags.h"
#include "tests/media/videos.h"
#include "tests/support/exiftool.h"
#include "tests/support/photos.h"
#include "tests/support/shared_data.h"

using namespace semblance;
using namespace semblance::test;
using namespace std::string_literals;

class VideoMetadataTest : public QObject {
    Q_OBJECT

    TemporaryFolder folder_;

    /// `tags` are such as "title=Boats".
    std::filesystem::path videoWith(const std::string& name, const std::vector<std::string>& tags,
                                    std::vector<std::string> options = {}) {
        for (const std::string& tag : tags) {
            options.insert(options.end(), {"-metadata", tag});
        }
        writeVideo(folder_ / name, {{{patchwork(1), 0.5}}}, options);
        return folder_ / name;
    }

    /// With the keys that phones write.
    std::filesystem::path phoneVideoWith(const std::vector<std::string>& tags) {
        return videoWith("phone.mov", tags, {"-movflags", "use_metadata_tags"});
    }

    static std::string dateOf(const std::filesystem::path& file,
                              const std::vector<std::filesystem::path>& sidecars = {}) {
        const std::optional<CaptureTime> taken = readMetadata(file, sidecars).metadata.taken;
        return taken ? taken->xmpText() : "";
    }

    static std::string contentOf(const std::filesystem::path& file) {
        return std::string(asText(readFile(file, maxPhotoBytes)));
    }

private Q_SLOTS:
    void showsUtcOnTheClocksOfThePlace() {
        for (const char* name : {"a.mp4", "a.mov", "a.mkv"}) {
            const auto file = videoWith(
                name, {"creation_time=2019-07-14T22:30:00Z", "location=+35.6895+139.6917/"});
            QCOMPARE(dateOf(file), "2019-07-15T07:30:00+09:00");
            QCOMPARE(readMetadata(file, {}).metadata.place.town, "Tokyo");
        }
    }

    void showsUtcOnThisComputersClockWithoutAPlace() {
        QCOMPARE(dateOf(videoWith("a.mp4", {"creation_time=2019-07-14T22:30:00Z"})),
                 CaptureTime::at(1'563'143'400, std::nullopt).xmpText());
    }

    void prefersThePhonesOwnZone() {
        const std::string made = "creation_time=2019-07-14T22:30:00Z";
        QCOMPARE(dateOf(phoneVideoWith(
                     {made, "com.apple.quicktime.creationdate=2019-07-10T08:00:05-0430"})),
                 "2019-07-10T08:00:05-04:30");
        QCOMPARE(dateOf(phoneVideoWith({made, "com.samsung.android.utc_offset=-0800"})),
                 "2019-07-14T14:30:00-08:00");
    }

    void takesTheNameWhereTheClockIsAtZero() {
        QCOMPARE(dateOf(videoWith("clip.mp4", {})), "");
        QCOMPARE(
            dateOf(videoWith("VID_20190714_183000.mp4", {"creation_time=1970-01-01T00:00:09Z"})),
            "2019-07-14T18:30:00");
        writeBytes(folder_ / "VID_20190714_183000.mp4", asBytes("no video"));
        QCOMPARE(dateOf(folder_ / "VID_20190714_183000.mp4"), "2019-07-14T18:30:00");
    }

    void readsAnAvisOwnClock() {
        // FFmpeg leaves room in the header, and writes no such chunk itself.
        std::string avi = contentOf(videoWith("a.avi", {}));
        const std::size_t room = avi.rfind("JUNK", avi.find("movi"));
        const auto size = static_cast<std::uint8_t>(avi[room + 4]) +
                          256U * static_cast<std::uint8_t>(avi[room + 5]) - 34;
        avi.replace(room, 42,
                    "IDIT\x1A\0\0\0Sun Jul 14 18:30:00 2019\n\0JUNK"s +
                        static_cast<char>(size % 256) + static_cast<char>(size / 256) + "\0\0"s);
        writeBytes(folder_ / "a.avi", asBytes(avi));
        QCOMPARE(exiftool({"-s3", "-DateTimeOriginal", (folder_ / "a.avi").c_str()}),
                 "2019:07:14 18:30:00\n");
        QCOMPARE(dateOf(folder_ / "a.avi"), "2019-07-14T18:30:00");
    }

    void readsACamcordersClock() {
        std::string stream = contentOf(videoWith("a.h264", {}, {"-bf", "0"}));
        // A message of 31 bytes, in the place of the one in which x264 names itself.
        const std::size_t first = stream.find("\0\0\1\6"s);
        stream.replace(
            first, stream.find("\0\0\1"s, first + 3) - first,
            "\0\0\1\6\5\x1F\x17\xEE\x8C\x60\xF8\x4D\x11\xD9\x8C\xD6\x08\x00\x20\x0C\x9A\x66MDPM"
            "\2\x18\x2B\x20\x19\x07\x19\x14\0\0\3\0\x80"s);
        writeBytes(folder_ / "a.h264", asBytes(stream));
        runFfmpeg({"-i", folder_ / "a.h264", "-c", "copy", "-bsf:v", "setts=ts=N*9000",
                   folder_ / "a.mts"});
        QCOMPARE(exiftool({"-s3", "-DateTimeOriginal", (folder_ / "a.mts").c_str()}),
                 "2019:07:14 00:00:00-05:30\n");
        QCOMPARE(dateOf(folder_ / "a.mts"), "2019-07-14T00:00:00-05:30");
    }

    void readsEachFormOfPosition() {
        for (const char* text : {"-33.85+151.21/", "-3351+15112.6+020.1/", "-335100.0+1511236/"}) {
            const Position at = positionInIso6709(text).value_or(Position());
            VERIFY_NEAR(at.latitude, -33.85, 1e-9);
            VERIFY_NEAR(at.longitude, 151.21, 1e-9);
        }
        for (const char* text :
             {"", "+00.0000+000.0000/", "+95.0+010.0/", "+48.1", "Paris", "+-"}) {
            QVERIFY2(!positionInIso6709(text), text);
        }
    }

    void readsCameraAndWords() {
        const Metadata metadata =
            readMetadata(phoneVideoWith({"com.apple.quicktime.make=Apple",
                                         "com.apple.quicktime.model=iPhone 12",
                                         "com.apple.quicktime.title=Regatta",
                                         "com.apple.quicktime.description=The last leg",
                                         "com.apple.quicktime.keywords=boats, Kiel",
                                         "com.apple.quicktime.content.identifier=AB-12"}),
                         {})
                .metadata;
        QCOMPARE(metadata.camera, "Apple iPhone 12");
        QCOMPARE(metadata.title, "Regatta");
        QCOMPARE(metadata.caption, "The last leg");
        QCOMPARE(metadata.keywords, (std::vector{"boats"s, "Kiel"s}));
        QCOMPARE(metadata.livePhotoId, "AB-12");
    }

    void readsXmpInsideAndBeside() {
        for (const char* name : {"a.mp4", "a.mov"}) {
            const auto file = videoWith(name, {"creation_time=2019-07-14T22:30:00Z"});
            tagWithExiftool(file, {"-XMP:Subject=heron", "-XMP:Rating=2"});
            QCOMPARE(readMetadata(file, {}).metadata.keywords, std::vector{"heron"s});
            const std::vector sidecars{folder_ / "a.xmp"};
            writeBytes(sidecars.front(), asBytes(sidecarWith("1999-12-24T18:00:00", 5)));
            QCOMPARE(dateOf(file, sidecars), "1999-12-24T18:00:00");
            QCOMPARE(readMetadata(file, sidecars).metadata.rating, 5);
        }
    }

    void takesTheZoneFromTakeoutsPosition() {
        const auto file = videoWith("a.mp4", {"creation_time=2019-07-14T22:30:00Z"});
        writeBytes(folder_ / "a.mp4.json",
                   asBytes(R"({"title": "a.mp4", "photoTakenTime": {"timestamp": "1563143400"},)"
                           R"("geoData": {"latitude": 35.6895, "longitude": 139.6917}})"));
        QCOMPARE(dateOf(file, {folder_ / "a.mp4.json"}), "2019-07-15T07:30:00+09:00");
    }

    void readsTheIdentifierOfALivePhoto() {
        const std::string id = "0A1B2C3D-0000-4000-8000-0123456789AB";
        const std::filesystem::path file = folder_ / "live.jpg";
        writeJpeg(file, patchwork(1));
        tagWithExiftool(file, {"-Make=Apple"});
        writeBytes(
            folder_ / "note",
            asBytes("Apple iOS\0\0\1MM\0\1\0\x11\0\2\0\0\0\x25\0\0\0\x20\0\0\0\0"s + id + '\0'));
        tagWithExiftool(file, {("-MakerNoteApple<=" + (folder_ / "note").string()).c_str()});
        VERIFY_CONTAINS(exiftool({"-Apple:all", file.c_str()}), id);
        const Metadata metadata = readMetadata(file, {}).metadata;
        QCOMPARE(metadata.livePhotoId, id);
        QVERIFY(!metadata.hasMotion);
    }

    void findsMotionOnlyWhereThereIsAVideo() {
        const std::filesystem::path file = folder_ / "motion.jpg";
        const std::string video = contentOf(videoWith("a.mp4", {}));
        writeJpeg(file, patchwork(2));
        tagWithExiftool(file, {"-XMP-GCamera:MicroVideo=1", "-Comment=ftyp moov mdat"});
        const std::string still = contentOf(file);
        // Google appends the video, after any gain map. Samsung wraps it in a trailer.
        for (const auto& [before, after] :
             {std::pair{""s, ""s},
              {still, ""},
              {"\0\0\x30\x0A\x10\0\0\0MotionPhoto_Data"s, "SEFHk\0\0\0\1\0\0\0SEFT"s}}) {
            const std::string whole = std::string(still).append(before).append(video).append(after);
            writeBytes(file, asBytes(whole));
            QVERIFY(readMetadata(file, {}).metadata.hasMotion);
            QCOMPARE(asText(embeddedVideoIn(asBytes(whole))), video);
            VERIFY_NEAR(VideoInput(file).duration(), 0.5, 0.01);
        }
        for (const std::string& rest : {""s, still, video.substr(0, video.size() / 2)}) {
            writeBytes(file, asBytes(still + rest));
            QVERIFY(!readMetadata(file, {}).metadata.hasMotion);
        }
    }

    void findsMotionInPhonesPhotos() {
        REQUIRE_SHARED_DATA("phone");
        for (const char* name :
             {"sample_MP.heic", "samsung-one-ui-6.heic", "ultraHDR.jpg", "ios18.heic"}) {
            const std::filesystem::path file = sharedData("phone") / name;
            const std::string video = exiftool({"-b", "-MotionPhotoVideo", file.c_str()});
            QCOMPARE(readMetadata(file, {}).metadata.hasMotion, !video.empty());
            QVERIFY(asText(embeddedVideoIn(asBytes(contentOf(file)))).starts_with(video));
        }
    }

    void storesMotionAndReadsTheVersionBefore() {
        const Metadata live{.keywords = {"a"}, .hasMotion = true, .livePhotoId = "AB-12"};
        QVERIFY(Metadata::fromBlob(live.toBlob()) == live);
        const Metadata plain{.camera = "Leica"};
        // Version 3 lacks the flag and the identifier's length.
        Bytes blob = plain.toBlob();
        blob.resize(blob.size() - 5);
        blob.front() = 3;
        QVERIFY(Metadata::fromBlob(blob) == plain);
    }
};

SEMBLANCE_TEST(VideoMetadataTest)
#include "video_metadata_test.moc"
