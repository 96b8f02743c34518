#include "core/media/video/colour_cube.h"
#include "tests/media/videos.h"
#include "tests/support/exiftool.h"
#include "tests/support/photos.h"
#include "tests/support/shared_data.h"

using namespace semblance;
using namespace semblance::test;

class VideoFilesTest : public QObject {
    Q_OBJECT

    TemporaryFolder folder_;
    std::vector<Scene> scenes_{{patchwork(1), 2}, {patchwork(2), 2}, {patchwork(3), 2}};

    Bytes bytesOfMade(const char* name, const QString& options = "") {
        writeVideo(folder_ / name, scenes_, optionsIn(options));
        return readFile(folder_ / name, maxPhotoBytes);
    }

    /// Empty unless it is skipped until it changes.
    std::string lastingReasonOf(const char* name) {
        const ReadOutcome outcome = readPhoto(folder_ / name, ReadMode::Alone);
        const auto* failure = std::get_if<ReadFailure>(&outcome);
        return failure != nullptr && failure->lasting ? failure->reason : "";
    }

    static Image firstFrameByFfmpeg(const std::filesystem::path& file, Size size) {
        const std::string pixels =
            runFfmpeg({"-i", file, "-frames:v", "1", "-f", "rawvideo", "-pix_fmt", "rgb24", "-"});
        Image image(size);
        std::ranges::copy(asBytes(pixels).first(std::min(pixels.size(), image.pixels.size())),
                          image.pixels.begin());
        return image;
    }

private Q_SLOTS:
    void recordingsThatWereJoinedAreRefusedWithARemedy() {
        const Bytes part = bytesOfMade("part.mts");
        Bytes both = part;
        both.insert(both.end(), part.begin(), part.end());
        writeBytes(folder_ / "joined.mts", both);
        VERIFY_CONTAINS(lastingReasonOf("joined.mts"), "-c copy");
        runFfmpeg({"-i", folder_ / "joined.mts", "-c", "copy", folder_ / "mended.mkv"});
        VERIFY_NEAR(readPictureApart(folder_ / "mended.mkv").working.facts.video->duration, 12,
                    0.5);
    }

    void turnsAndMirrorsAsItsMatrixSays() {
        Bytes file = bytesOfMade("turned.mp4");
        const std::size_t matrix = asText(file).find("tkhd") + 44;
        const Image& stored = scenes_.front().image;
        // Each takes (x, y) to (a x + c y, b x + d y).
        for (const auto& [a, b, c, d] : std::vector<std::array<int, 4>>{{0, 1, -1, 0},
                                                                        {0, -1, 1, 0},
                                                                        {-1, 0, 0, -1},
                                                                        {-1, 0, 0, 1},
                                                                        {1, 0, 0, -1},
                                                                        {0, 1, 1, 0},
                                                                        {0, -1, -1, 0}}) {
            for (const auto& [offset, value] : {std::pair{0, a}, {4, b}, {12, c}, {16, d}}) {
                file[matrix + offset] = value < 0 ? 0xFF : 0;
                file[matrix + offset + 1] = static_cast<std::uint8_t>(value);
            }
            writeBytes(folder_ / "turned.mp4", file);
            Image expected(a == 0 ? Size{96, 160} : Size{160, 96});
            const int left = a + c < 0 ? expected.size.width - 1 : 0;
            const int top = b + d < 0 ? expected.size.height - 1 : 0;
            for (int i = 0; i < 160 * 96; ++i) {
                const auto [y, x] = std::div(i, 160);
                std::copy_n(stored.at(x, y), 3,
                            expected.at(left + a * x + c * y, top + b * x + d * y));
            }
            QVERIFY(readPictureApart(folder_ / "turned.mp4").working.facts.size == expected.size);
            VERIFY_THAT(levelsBetween(frameAt(folder_ / "turned.mp4", 0), expected), <, 8);
        }
    }

    void showsColoursAndShapeAsTheyWere_data() {
        QTest::addColumn<QString>("options");
        QTest::newRow("narrow pixels") << "-vf scale=80:96,setsar=2 -crf 10";
        QTest::newRow("BT.709") << "-vf scale=out_color_matrix=bt709 -colorspace bt709 -crf 10";
        QTest::newRow("full range") << "-pix_fmt yuvj420p -crf 10";
        QTest::newRow("ten bits") << "-pix_fmt yuv444p10le -crf 10";
    }

    void showsColoursAndShapeAsTheyWere() {
        QFETCH(const QString, options);
        const Image image = patchwork(1, {160, 96}, 48);
        writeVideo(folder_ / "a.mkv", {{{image, 1}}}, optionsIn(options));
        const Image frame = frameAt(folder_ / "a.mkv", 0);
        QVERIFY(frame.size == image.size);
        VERIFY_THAT(levelsBetween(frame, image), <, 2.5);
    }

    void showsOneFieldOfInterlacedVideo() {
        writeVideo(
            folder_ / "a.mts", {{{patchwork(1), 0.1}, {patchwork(2), 0.3}}},
            optionsIn("-vf tinterlace=interleave_top -flags +ildct+ilme -pix_fmt yuv422p -crf 10"));
        VERIFY_THAT(levelsBetween(frameAt(folder_ / "a.mts", 0), patchwork(1)), <, 8);
    }

    void mapsHdrAsForPhotos() {
        for (const auto& [name, transfer] : {std::pair{"smpte2084", 16}, {"arib-std-b67", 18}}) {
            const CodedColour colour{9, transfer};
            const Image coded = patchwork(testSeed(), {160, 96}, 8);
            Image expected(coded.size);
            const CodedColourConverter converter(colour, 8);
            for (std::size_t i = 0; i < coded.pixels.size(); i += 3) {
                converter.convert(std::array<std::uint16_t, 3>{coded.pixels[i], coded.pixels[i + 1],
                                                               coded.pixels[i + 2]},
                                  std::span(expected.pixels).subspan(i).first<3>());
            }
            Image byCube = coded;
            ColourCube(colour).apply(byCube);
            VERIFY_THAT(levelsBetween(byCube, expected), <, 1);
            writeVideo(
                folder_ / "hdr.mp4", {{{coded, 0.2}}},
                optionsIn(QString("-vf "
                                  "scale=out_color_matrix=bt2020,setparams=color_primaries=bt2020:"
                                  "color_trc=%1 -pix_fmt yuv444p10le -qp 0 "
                                  "-colorspace bt2020nc -color_primaries bt2020 -color_trc %1")
                              .arg(name)));
            VERIFY_THAT(levelsBetween(frameAt(folder_ / "hdr.mp4", 0), expected), <, 3);
        }
    }

    void readsACutFileAsFarAsItGoes() {
        for (const auto& [name, options] : {std::pair{"cut.mp4", "-g 1 -movflags faststart"},
                                            {"cut.mkv", "-g 1"},
                                            {"cut.avi", "-g 1"}}) {
            const Bytes whole = bytesOfMade(name, options);
            writeBytes(folder_ / name, ByteView(whole).first(whole.size() * 6 / 10));
            const PhotoFacts facts = readPictureApart(folder_ / name).working.facts;
            QVERIFY2(facts.truncated, name);
            VERIFY_NEAR(facts.video->duration, 3.2, 0.8);
            QCOMPARE(facts.video->keyframes.size(), 2U);
        }
    }

    void takesLongerSoundForNoCut() {
        for (const char* name : {"sound.mp4", "sound.mkv", "sound.avi"}) {
            bytesOfMade(name, "-f lavfi -i sine=d=8:r=22050");
            const PhotoFacts facts = readPictureApart(folder_ / name).working.facts;
            QVERIFY2(!facts.truncated, name);
            VERIFY_NEAR(facts.video->duration, 8, 0.2);
        }
    }

    void saysWhyItSkipsAFile() {
        Bytes whole = bytesOfMade("a.mp4");
        writeBytes(folder_ / "a.mp4", ByteView(whole).first(asText(whole).find("moov") - 4));
        VERIFY_CONTAINS(lastingReasonOf("a.mp4"), "its index is missing");
        writeBytes(folder_ / "a.mp4", {});
        QCOMPARE(lastingReasonOf("a.mp4"), "the file is empty");
        writeBytes(folder_ / "a.mp4", patchwork(1).pixels);
        VERIFY_CONTAINS(lastingReasonOf("a.mp4"), "not a video");

        writeJpeg(folder_ / "cover.jpg", patchwork(1));
        runFfmpeg({"-f", "lavfi", "-i", "sine=d=1", "-i", folder_ / "cover.jpg", "-map", "0",
                   "-map", "1", "-c:v", "copy", "-disposition:v", "attached_pic",
                   folder_ / "song.mp4"});
        QCOMPARE(lastingReasonOf("song.mp4"), "it has sound but no picture");

        // These are the sides in the description of the samples.
        const std::size_t sides = asText(whole).rfind("avc1") + 28;
        std::ranges::copy(Bytes{0x40, 0, 0x40, 0}, &whole[sides]);
        writeBytes(folder_ / "a.mp4", whole);
        VERIFY_CONTAINS(lastingReasonOf("a.mp4"), "16384 × 16384 pixels is past the limit");

        QVERIFY(!std::get<ReadFailure>(readPhoto(folder_ / "gone.mp4", ReadMode::Alone)).lasting);
    }

    void followsNoPlaylist() {
        bytesOfMade("real.mts");
        const std::string real = folder_ / "real.mts";
        for (const std::string& list :
             {std::string("ffconcat version 1.0\nfile real.mts\n"),
              "#EXTM3U\n#EXT-X-TARGETDURATION:6\n#EXTINF:6,\n" + real + "\n#EXT-X-ENDLIST\n"}) {
            writeBytes(folder_ / "list.mp4", asBytes(list));
            VERIFY_CONTAINS(lastingReasonOf("list.mp4"), "not a video");
        }
    }

    void survivesDamage() {
        std::mt19937 random(testSeed());
        for (const char* name : {"a.mp4", "a.mkv", "a.avi", "a.mts"}) {
            const Bytes whole = bytesOfMade(name, "-t 3");
            for (int round = 0; round < 15; ++round) {
                Bytes damaged = whole;
                for (int flips = 0; flips < 10; ++flips) {
                    damaged[random() % damaged.size()] = static_cast<std::uint8_t>(random());
                }
                writeBytes(folder_ / name, damaged);
                const ReadOutcome outcome = readPhoto(folder_ / name, ReadMode::Alone);
                if (const auto* read = std::get_if<ReadPhoto>(&outcome)) {
                    const VideoFacts& facts = *read->working.facts.video;
                    QVERIFY(VideoFacts::fromBlob(facts.toBlob()) == facts);
                    QVERIFY(std::ranges::is_sorted(facts.keyframes, {}, &Keyframe::second));
                } else {
                    QVERIFY(!std::get<ReadFailure>(outcome).reason.empty());
                }
            }
        }
    }

    void refusesToTreatAVideoAsAPhoto() {
        bytesOfMade("a.mp4");
        VERIFY_CONTAINS(messageOf<Error>([&] { return traitsApart(folder_ / "a.mp4", Job()); }),
                        "it is a video");
        VERIFY_CONTAINS(messageOf<Error>([&] {
                            return pixelHashApart(folder_ / "a.mp4", Backdrop::White, Job());
                        }),
                        "it is a video");
    }

    void agreesWithItsPeersOnPhonesVideos() {
        REQUIRE_SHARED_DATA("phone");
        for (const char* name :
             {"dolbyVision-hdr.MOV", "hlg10-color-test.mp4", "quicktime-hvc1.mov"}) {
            const std::filesystem::path file = sharedData("phone") / name;
            const nlohmann::json tags =
                nlohmann::json::parse(exiftool({"-j", "-n", file.c_str()}))[0];
            const PhotoFacts facts = readPictureApart(file).working.facts;
            const Size stored{tags["ImageWidth"], tags["ImageHeight"]};
            QVERIFY(facts.size ==
                    (tags["Rotation"] == 90 ? Size{stored.height, stored.width} : stored));
            VERIFY_NEAR(
                facts.video->duration,
                std::stod(runFfmpeg({"-show_entries", "format=duration", "-of", "csv=p=0", file},
                                    "ffprobe")),
                0.001);
            const Metadata metadata = readMetadata(file, {}).metadata;
            VERIFY_NEAR(metadata.position.value_or(Position()).latitude,
                        tags["GPSLatitude"].get<double>(), 1e-6);
            VERIFY_NEAR(metadata.position.value_or(Position()).longitude,
                        tags["GPSLongitude"].get<double>(), 1e-6);
            // The one without Apple's date is from London in winter.
            std::string date =
                tags.value("CreationDate", tags["CreateDate"].get<std::string>() + "+00:00");
            date.replace(4, 1, "-").replace(7, 1, "-").replace(10, 1, "T");
            QCOMPARE(metadata.taken.value_or(CaptureTime()).xmpText(), date);
        }
        const std::filesystem::path turned = sharedData("phone") / "quicktime-hvc1.mov";
        VERIFY_THAT(levelsBetween(frameAt(turned, 0), firstFrameByFfmpeg(turned, {720, 1280})), <,
                    3);
    }
};

SEMBLANCE_TEST(VideoFilesTest)
#include "video_files_test.moc"
