#include "core/media/video/black_bars.h"
#include "core/media/video/frame_converter.h"
#include "core/media/video/frame_reader.h"
#include "core/media/video/visit_plan.h"
#include "tests/media/videos.h"
#include "tests/support/photos.h"
#include "tests/support/test.h"

using namespace semblance;
using namespace semblance::test;

class VideoKeyframesTest : public QObject {
    Q_OBJECT

    TemporaryFolder folder_;

    /// A black second, and then pictures that are shown for one or two.
    static std::vector<Scene> slideShow(int count) {
        std::vector<Scene> scenes{{Image({160, 96}), 1}};
        for (int i = 0; i < count; ++i) {
            scenes.push_back({patchwork(1000 * testSeed() + i), 1.0 + i % 2});
        }
        return scenes;
    }

    static void verifyOneForEachSlide(const std::filesystem::path& file,
                                      std::span<const Scene> scenes) {
        const ReadPhoto read = readPictureApart(file);
        const VideoFacts& facts = *read.working.facts.video;
        QCOMPARE(facts.keyframes.size(), scenes.size() - 1);
        double start = scenes.front().seconds;
        for (std::size_t i = 0; i < facts.keyframes.size(); ++i) {
            const auto& [image, seconds] = scenes[i + 1];
            const auto [second, picture] = facts.keyframes[i];
            VERIFY_NEAR(second, start + seconds / 2, seconds / 2 - 0.15);
            QCOMPARE(picture, hashOf(jpegOfKeyframe(read, i)));
            VERIFY_THAT(levelsBetween(decodeJpeg(jpegOfKeyframe(read, i)), image), <, 12);
            start += seconds;
        }
        VERIFY_NEAR(facts.duration, start, 0.15);
        QVERIFY(!read.working.facts.truncated);
        QCOMPARE(read.fileHash, hashOfFile(file));
    }

    static void addCodings() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("options");
        for (const auto& [name, options] :
             {std::pair{"usual.mp4", ""},
              {"one-key.MOV", "-g 999 -sc_threshold 0"},
              {"open-groups.mkv", "-g 7 -x264-params open-gop=1"},
              {"vp9.webm", "-g 15"},
              {"live.webm", "-g 15 -live 1"},
              {"mpeg4.avi", "-bf 2"},
              {"h264.avi", "-c:v libx264 -crf 20 -g 12"},
              {"camcorder.mts", "-g 12"},
              {"phone.3gp", "-g 12"},
              {"dvd.mpg", "-bf 2"},
              {"windows.wmv", ""},
              {"fragments.m4v", "-g 12 -bf 0 -movflags frag_keyframe+empty_moov"}}) {
            QTest::newRow(name) << name << options;
        }
    }

    std::vector<Keyframe> keyframesAfter(const QString& filters, const std::vector<Scene>& scenes) {
        writeVideo(folder_ / "filtered.mp4", scenes, {"-vf", filters.toStdString()});
        return readPictureApart(folder_ / "filtered.mp4").working.facts.video->keyframes;
    }

    /// 1080p at 30 frames a second, with sizes as moving footage has them.
    static std::vector<CodedFrame> footageOf(int seconds, int keyInterval) {
        std::mt19937 random(testSeed());
        std::vector<CodedFrame> frames;
        for (int i = 0; i < 30 * seconds; ++i) {
            const bool isKey = i % keyInterval == 0;
            const int between = i % 4 == 0 ? 40'000 : 8'000;
            const int bytes = isKey ? 200'000 : between;
            frames.push_back({i / 30.0, bytes + static_cast<int>(random() % (bytes / 5)), isKey});
        }
        return frames;
    }

private Q_SLOTS:
    void findsEachSlide_data() {
        addCodings();
        QTest::newRow("one frame a second") << "slow.mp4" << "-vf fps=1";
    }

    void findsEachSlide() {
        QFETCH(const QString, name);
        QFETCH(const QString, options);
        const std::vector<Scene> scenes = slideShow(5);
        writeVideo(folder_ / name.toStdString(), scenes, optionsIn(options));
        verifyOneForEachSlide(folder_ / name.toStdString(), scenes);
    }

    void findsCutsByPacketsInALargeVideo() {
        const std::vector<Scene> scenes = slideShow(16);
        writeVideo(folder_ / "large.mkv", scenes,
                   optionsIn("-vf scale=1920:1152:flags=neighbor,fps=30 -preset ultrafast -g 200"));
        VideoInput input(folder_ / "large.mkv");
        VERIFY_THAT(planVisits(FrameIndex::of(input)).visits.size(), >, 1);
        verifyOneForEachSlide(folder_ / "large.mkv", scenes);
    }

    void seeksToTheVeryFrame_data() { addCodings(); }

    void seeksToTheVeryFrame() {
        QFETCH(const QString, name);
        QFETCH(const QString, options);
        std::vector<Scene> frames;
        // Each has a block of its own, and is otherwise like the rest, so that it is predicted.
        for (int i = 0; i < 40; ++i) {
            Image image = patchwork(1);
            for (int y = 0; y < 16; ++y) {
                std::fill_n(image.at(i % 10 * 16, i / 10 * 16 + y), 16 * Image::channels, 0);
            }
            frames.push_back({image, 0.1});
        }
        const std::filesystem::path file = folder_ / name.toStdString();
        writeVideo(file, frames, optionsIn(options));
        const auto nearestTo = [&](const Image& image) {
            return std::ranges::min_element(
                       frames, {},
                       [&](const Scene& own) { return levelsBetween(image, own.image); }) -
                   frames.begin();
        };
        VideoInput input(file);
        const FrameIndex index = FrameIndex::of(input);
        FrameReader reader(input);
        FrameConverter converter(input.video());
        for (const int frame : {31, 0, 12, 11, 25, 3}) {
            const double second = 0.1 * frame + 0.045;
            QCOMPARE(nearestTo(frameAt(file, second)), frame);
            const int place = index.shownAt(second);
            reader.startAt(index.frames()[index.keyFor(place)].second);
            // An AVI's index may name a key frame that comes a little too late.
            const double found = reader.advanceTo(index.frames()[place].second).value_or(-1);
            VERIFY_NEAR(found, second, 0.2);
            QCOMPARE(converter.convert(reader.frame(), {160, 96}).pixels,
                     frameAt(file, found + 0.01).pixels);
        }
        QCOMPARE(nearestTo(frameAt(file, 1000)), 39);
    }

    void hasOneForASteadyClipAndAFewForAPan() {
        const Image wide = patchwork(testSeed(), {960, 128}, 32);
        QCOMPARE(keyframesAfter("crop=160:96:8+6*sin(n):8+5*cos(n/2)", {{wide, 10}}).size(), 1U);
        QCOMPARE(keyframesAfter("crop=160:96:n*4:0", {{wide, 3}}).size(), 1U);
        VERIFY_NEAR(std::ssize(keyframesAfter("crop=160:96:n*4:0", {{wide, 10}})), 3, 1);
    }

    void avoidsFadesAndBlur() {
        const std::vector<Scene> still{{patchwork(testSeed()), 6}};
        for (const char* filters :
             {"fade=in:0:25,fade=out:40:20", "fade=in:0:25:c=white,fade=out:40:20:c=white",
              "gblur=sigma=4:enable='not(between(t,2.5,4))'"}) {
            const std::vector<Keyframe> keyframes = keyframesAfter(filters, still);
            QVERIFY2(keyframes.size() == 1, filters);
            VERIFY_NEAR(keyframes.front().second, 3.25, 0.85);
        }
    }

    void takesNoFrameOfADissolve() {
        const std::vector<Keyframe> keyframes =
            keyframesAfter("tmix=8", {{patchwork(testSeed() + 1), 2},
                                      {patchwork(testSeed() + 2), 2},
                                      {patchwork(testSeed() + 3), 2}});
        QCOMPARE(keyframes.size(), 3U);
        VERIFY_THAT(keyframes[0].second, <, 2);
        VERIFY_NEAR(keyframes[1].second, 3.35, 0.65);
        VERIFY_THAT(keyframes[2].second, >, 4.7);
    }

    void mergesAViewThatReturnsAndCoversWithTheLongest() {
        const Image main = patchwork(1);
        writeVideo(folder_ / "a.mp4",
                   {{{patchwork(2), 3}, {main, 2}, {patchwork(3), 1}, {main, 2}}});
        const ReadPhoto read = readPictureApart(folder_ / "a.mp4");
        QCOMPARE(read.working.facts.video->keyframes.size(), 3U);
        VERIFY_THAT(levelsBetween(decodeJpeg(read.working.jpeg), main), <, 12);
        VERIFY_THAT(levelsBetween(frameAt(folder_ / "a.mp4", std::nullopt), main), <, 12);
    }

    void givesABlackVideoOneKeyframe() {
        QCOMPARE(keyframesAfter("null", {{Image({160, 96}), 2}}).size(), 1U);
    }

    void boundsTheirNumberAndSpreadsThem() {
        std::vector<Scene> scenes(3 * mostKeyframes / 2);
        std::ranges::generate(
            scenes, [seed = 0U]() mutable { return Scene{patchwork(++seed, {64, 48}, 8), 1}; });
        const std::vector<Keyframe> keyframes = keyframesAfter("fps=1", scenes);
        QCOMPARE(std::ssize(keyframes), mostKeyframes);
        for (std::size_t i = 1; i < keyframes.size(); ++i) {
            VERIFY_NEAR(keyframes[i].second - keyframes[i - 1].second, 2.5, 2);
        }
    }

    void tellsVideosWithOneCoverApart() {
        std::vector<ReadPhoto> reads;
        for (const unsigned last : {2, 3}) {
            writeVideo(folder_ / "a.mp4", {{{patchwork(1), 4}, {patchwork(last), 1}}},
                       {"-qp", "0"});
            reads.push_back(readPictureApart(folder_ / "a.mp4"));
        }
        QCOMPARE(decodeJpeg(reads[0].working.jpeg).pixels,
                 decodeJpeg(reads[1].working.jpeg).pixels);
        QVERIFY(hashOf(reads[0].working.jpeg) != hashOf(reads[1].working.jpeg));
        // Tags are no part of the picture.
        runFfmpeg(
            {"-i", folder_ / "a.mp4", "-c", "copy", "-metadata", "title=A", folder_ / "b.mp4"});
        QCOMPARE(readPictureApart(folder_ / "b.mp4").working.jpeg, reads[1].working.jpeg);
    }

    void trimsBarsFromTheWorkingImageOnly() {
        const Image upright = patchwork(5, {64, 96});
        writeVideo(folder_ / "bars.mp4", {{{Image({160, 96}), 1}, {upright, 2}}});
        const ReadPhoto read = readPictureApart(folder_ / "bars.mp4");
        const Image working = decodeJpeg(read.working.jpeg);
        QVERIFY(working.size == workingSize(upright.size));
        VERIFY_THAT(levelsBetween(working, upright), <, 12);
        QVERIFY(read.working.facts.size == Size(160, 96));
        QVERIFY(frameAt(folder_ / "bars.mp4", 2).size == Size(160, 96));
    }

    void takesNoDarkSurroundingsForBars() {
        Image moon({400, 300});
        for (int y = 0; y < 300; ++y) {
            for (int x = 0; x < 400; ++x) {
                std::fill_n(moon.at(x, y), 3, std::hypot(x - 200, y - 150) < 100 ? 200 : 0);
            }
        }
        const Rect inside = insideBlackBars(moon);
        QVERIFY(Size(inside.width, inside.height) == moon.size);
    }

    void plansLittleWorkForOrdinaryFootage() {
        for (const int keyInterval : {1, 15, 30, 60, 250}) {
            const FrameIndex index(footageOf(60, keyInterval), 1920L * 1080, 60);
            double work = 0;
            const std::vector<Visit> visits = planVisits(index).visits;
            for (const Visit& visit : visits) {
                work += index.workFor(index.shownAt(visit.second + visit.length));
            }
            VERIFY_THAT(work, <, index.wholeWork() / 5);
            VERIFY_THAT(visits.back().second, >, 50);
        }
    }

    void boundsTheWorkForHoursOfFootage() {
        constexpr int seconds = 5 * 3600;
        std::vector<CodedFrame> frames = footageOf(seconds, 250);
        // Every fifth key frame is black, and so is cheap but of no use.
        constexpr int blackBytes = 500;
        for (std::size_t i = 0; i < frames.size(); i += 1250) {
            frames[i].bytes = blackBytes;
        }
        const FrameIndex index(frames, 1920L * 1080, seconds);
        const std::vector<Visit> visits = planVisits(index).visits;
        double work = 0;
        for (const Visit& visit : visits) {
            work += index.workFor(index.shownAt(visit.second + visit.length));
        }
        VERIFY_THAT(work, <=, mostVideoWork);
        const auto isLit = [&](const Visit& visit) {
            return frames[index.shownAt(visit.second)].bytes > blackBytes;
        };
        VERIFY_THAT(std::ranges::count_if(visits, isLit), >=, mostKeyframes);
        VERIFY_THAT(visits.back().second, >, 0.98 * seconds);
    }
};

SEMBLANCE_TEST(VideoKeyframesTest)
#include "video_keyframes_test.moc"
