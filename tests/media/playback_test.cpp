#include "core/media/playback/playback.h"
#include "core/media/playback/sound_reader.h"
#include "core/platform/sound_output.h"
#include "tests/support/made_video.h"
#include "tests/support/photos.h"
#include "tests/support/temporary_folder.h"
#include "tests/support/test.h"

#include <condition_variable>
#include <csignal>
#include <fstream>
#include <unistd.h>

namespace semblance::test {
namespace {

/// All that a Playback has told its listener.
class Audience {
public:
    struct Seen {
        std::optional<double> duration;
        bool hasSound = false;
        std::vector<double> seconds;
        Image frame;
        int ends = 0;
        std::string failure;
    };

    Playback::Listener listener() {
        return {.onOpened =
                    [this](double duration, bool hasSound) {
                        note([&] {
                            seen_.duration = duration;
                            seen_.hasSound = hasSound;
                        });
                    },
                .onFrame =
                    [this](Image frame, double second) {
                        note([&] {
                            seen_.frame = std::move(frame);
                            seen_.seconds.push_back(second);
                        });
                    },
                .onEnd = [this] { note([&] { ++seen_.ends; }); },
                .onFailure =
                    [this](std::string cause) { note([&] { seen_.failure = std::move(cause); }); }};
    }

    /// A failure ends the wait too.
    Seen until(const std::function<bool(const Seen&)>& isDone) {
        std::unique_lock lock(mutex_);
        changed_.wait_for(lock, std::chrono::minutes(1),
                          [&] { return isDone(seen_) || !seen_.failure.empty(); });
        return seen_;
    }

    Seen untilFrameAt(double second) {
        return until([=](const Seen& seen) {
            return !seen.seconds.empty() && seen.seconds.back() == second;
        });
    }

    Seen untilEnd(int ends = 1) {
        return until([=](const Seen& seen) { return seen.ends >= ends; });
    }

private:
    void note(const std::function<void()>& change) {
        const std::scoped_lock lock(mutex_);
        change();
        changed_.notify_all();
    }

    std::mutex mutex_;
    std::condition_variable changed_;
    Seen seen_;
};

constexpr Size roomyBounds{1000, 1000};
constexpr int greyStep = 6;

/// Each frame is a grey that tells its number.
void writeNumberedVideo(const std::filesystem::path& file, int frames,
                        const std::vector<std::string>& options = {}) {
    std::vector<Scene> scenes;
    for (int number = 0; number < frames; ++number) {
        scenes.push_back({Image({128, 96}), 0.1});
        std::ranges::fill(scenes.back().image.pixels, number * greyStep);
    }
    writeVideo(file, scenes, options);
}

long numberOnFrame(const Image& frame) {
    if (frame.pixels.empty()) {
        return -1;
    }
    const std::uint8_t green = frame.at(frame.size.width / 2, frame.size.height / 2)[1];
    return std::lround(static_cast<double>(green) / greyStep);
}

std::vector<pid_t> ownPlayerProcesses() {
    std::vector<pid_t> players;
    for (const auto& entry : std::filesystem::directory_iterator("/proc")) {
        pid_t process = 0;
        pid_t parent = 0;
        std::string name;
        char state = 0;
        if (std::ifstream status(entry.path() / "stat");
            status >> process >> name >> state >> parent && parent == getpid() &&
            name.starts_with("(semblance-play")) {
            players.push_back(process);
        }
    }
    return players;
}

/// The left channel, from `second` to the end.
std::vector<float> soundFrom(SoundReader& reader, double second) {
    reader.seek(second);
    std::vector<float> left;
    while (!reader.atEnd()) {
        const std::vector<float> samples = reader.take(4096);
        for (std::size_t i = 0; i < samples.size(); i += SoundOutput::channels) {
            left.push_back(samples[i]);
        }
    }
    return left;
}

double pitchOf(std::span<const float> samples) {
    int rises = 0;
    for (std::size_t i = 1; i < samples.size(); ++i) {
        rises += samples[i - 1] < 0 && samples[i] >= 0 ? 1 : 0;
    }
    return rises * double{SoundOutput::rate} / static_cast<double>(samples.size());
}

} // namespace

class PlaybackTest : public QObject {
    Q_OBJECT

    TemporaryFolder folder_;

private Q_SLOTS:
    void seeksToTheFrameOfThatSecond_data() {
        QTest::addColumn<QString>("extension");
        for (const char* extension : {"mp4", "mkv", "webm", "avi", "mts"}) {
            QTest::newRow(extension) << extension;
        }
    }

    void seeksToTheFrameOfThatSecond() {
        QFETCH(const QString, extension);
        const auto file = folder_ / ("numbered." + extension.toStdString());
        writeNumberedVideo(file, 40, {"-g", "12"});
        Audience audience;
        Playback playback(file, 2.55, {64, 64}, audience.listener());
        const Audience::Seen first = audience.untilFrameAt(2.55);
        QCOMPARE(first.failure, "");
        VERIFY_NEAR(first.duration.value_or(0), 4, 0.11);
        QVERIFY(!first.hasSound);
        QCOMPARE(first.frame.size, Size({64, 48}));
        QCOMPARE(numberOnFrame(first.frame), 25);
        for (const auto& [second, number] :
             {std::pair(0.0, 0), {1.19, 11}, {1.2, 12}, {3.95, 39}, {0.7, 7}}) {
            playback.seek(second);
            QCOMPARE(numberOnFrame(audience.untilFrameAt(second).frame), number);
        }
        for (const double second : {3.0, 0.2, 2.0, 1.55}) {
            playback.seek(second);
        }
        QCOMPARE(numberOnFrame(audience.untilFrameAt(1.55).frame), 15);
    }

    void seeksIntoAFrameThatLasts() {
        const auto file = folder_ / "variable.mkv";
        writeNumberedVideo(file, 40, {"-vf", "select='not(between(n,6,29))'", "-fps_mode", "vfr"});
        Audience audience;
        Playback playback(file, 2.9, roomyBounds, audience.listener());
        QCOMPARE(numberOnFrame(audience.untilFrameAt(2.9).frame), 5);
        playback.seek(3.1);
        QCOMPARE(numberOnFrame(audience.untilFrameAt(3.1).frame), 31);
    }

    void playsToTheEndAndThenFromTheBeginning() {
        const auto file = folder_ / "short.mp4";
        writeNumberedVideo(file, 5, {"-f", "lavfi", "-i", "sine=d=0.5"});
        Audience audience;
        Playback playback(file, 0.25, roomyBounds, audience.listener());
        playback.play();
        const Audience::Seen once = audience.untilEnd();
        QCOMPARE(once.ends, 1);
        QVERIFY(once.hasSound);
        QCOMPARE(once.seconds.front(), 0.25);
        QCOMPARE(numberOnFrame(once.frame), 4);

        playback.play();
        const Audience::Seen twice = audience.untilEnd(2);
        QCOMPARE(twice.ends, 2);
        QCOMPARE(twice.seconds.at(once.seconds.size()), 0.0);
    }

    void showsTheFrameAgainForAPauseOrOtherBounds() {
        const auto file = folder_ / "paused.mp4";
        writeNumberedVideo(file, 10);
        Audience audience;
        Playback playback(file, 0.55, roomyBounds, audience.listener());
        QCOMPARE(audience.untilFrameAt(0.55).frame.size, Size({128, 96}));
        playback.pause();
        QCOMPARE(audience.until([](const auto& seen) { return seen.seconds.size() > 1; }).seconds,
                 std::vector({0.55, 0.55}));
        playback.setBounds({32, 32});
        const Image small =
            audience.until([](const auto& seen) { return seen.seconds.size() > 2; }).frame;
        QCOMPARE(small.size, Size({32, 24}));
        QCOMPARE(numberOnFrame(small), 5);
    }

    void playsWhatIsLeftOfADamagedFile() {
        const auto file = folder_ / "damaged.mp4";
        writeNumberedVideo(file, 40, {"-g", "1", "-movflags", "+faststart"});
        Bytes bytes = readFile(file, 1 << 20);
        // The frames are alike in length, and come last.
        const auto frameBytes = std::stol(runFfmpeg(
            {"-read_intervals", "2%+#1", "-show_entries", "packet=size", "-of", "csv=p=0", file},
            "ffprobe"));
        std::fill_n(bytes.end() - 25 * frameBytes, 2 * frameBytes, 0xFF);
        bytes.resize(bytes.size() - 20 * frameBytes);
        writeBytes(file, bytes);

        Audience audience;
        Playback playback(file, 1.3, roomyBounds, audience.listener());
        playback.play();
        const Audience::Seen seen = audience.untilEnd();
        QCOMPARE(seen.failure, "");
        QCOMPARE(seen.ends, 1);
        VERIFY_NEAR(numberOnFrame(seen.frame), 19, 1);
    }

    void playsTheVideoInAPhoto() {
        writeNumberedVideo(folder_ / "motion.mp4", 10);
        runFfmpeg({"-i", folder_ / "motion.mp4", "-frames:v", "1", folder_ / "motion.jpg"});
        std::ofstream(folder_ / "motion.jpg", std::ios::app)
            << std::ifstream(folder_ / "motion.mp4").rdbuf();
        Audience audience;
        const Playback playback(folder_ / "motion.jpg", 0.85, roomyBounds, audience.listener());
        QCOMPARE(numberOnFrame(audience.untilFrameAt(0.85).frame), 8);
    }

    void failsOnGarbage() {
        writeBytes(folder_ / "garbage.mp4", asBytes(std::string(5000, 'x')));
        Audience audience;
        const Playback playback(folder_ / "garbage.mp4", 0, roomyBounds, audience.listener());
        const Audience::Seen seen = audience.untilEnd();
        VERIFY_CONTAINS(seen.failure, "not a video");
        QVERIFY(!seen.duration);
    }

    void failsWhenItsProcessIsKilled() {
        QTRY_VERIFY_WITH_TIMEOUT(ownPlayerProcesses().empty(), 60'000);
        writeNumberedVideo(folder_ / "killed.mp4", 10);
        Audience audience;
        const Playback playback(folder_ / "killed.mp4", 0, roomyBounds, audience.listener());
        QCOMPARE(numberOnFrame(audience.untilFrameAt(0).frame), 0);
        const std::vector<pid_t> players = ownPlayerProcesses();
        QCOMPARE(players.size(), 1U);
        kill(players.front(), SIGKILL);
        VERIFY_CONTAINS(audience.untilEnd().failure, "stopped from outside");
    }

    void endsItsProcessAndFallsSilentWhenItGoes() {
        writeNumberedVideo(folder_ / "left.mp4", 40);
        Audience audience;
        std::optional<Playback> playback(std::in_place, folder_ / "left.mp4", 0, roomyBounds,
                                         audience.listener());
        playback->play();
        VERIFY_THAT(
            audience.until([](const auto& seen) { return seen.seconds.size() > 1; }).seconds.size(),
            >, 1);
        playback.reset();
        const Audience::Seen atOnce = audience.untilEnd(0);
        QTRY_VERIFY_WITH_TIMEOUT(ownPlayerProcesses().empty(), 60'000);
        QCOMPARE(audience.untilEnd(0).seconds, atOnce.seconds);
        QCOMPARE(audience.untilEnd(0).failure, "");
    }

    void decodesSoundAtItsPitchAndTime_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("options");
        QTest::newRow("mono") << "mono.mp4" << "-ar 44100";
        QTest::newRow("surround") << "surround.mts" << "-ac 6 -c:a ac3";
        QTest::newRow("telephone") << "telephone.avi" << "-ar 8000 -c:a pcm_u8";
        QTest::newRow("unnamed channels")
            << "unnamed.mkv" << "-af pan=9C|c0=c0|c1=c0|c2=c0|c3=c0 -ar 96000 -c:a pcm_s16le";
    }

    void decodesSoundAtItsPitchAndTime() {
        QFETCH(const QString, name);
        QFETCH(const QString, options);
        std::vector<std::string> arguments{"-f", "lavfi", "-i",
                                           "aevalsrc='0.8*gte(t,2)*sin(2*PI*440*t)':d=3"};
        for (const QString& option : options.split(' ')) {
            arguments.push_back(option.toStdString());
        }
        writeNumberedVideo(folder_ / name.toStdString(), 30, arguments);
        SoundReader reader(folder_ / name.toStdString());
        for (const double second : {1.5, 0.0}) {
            const std::vector<float> sound = soundFrom(reader, second);
            const auto onset =
                std::ranges::find_if(sound, [](float sample) { return sample > 0.1F; });
            VERIFY_NEAR(second + static_cast<double>(onset - sound.begin()) / SoundOutput::rate, 2,
                        0.01);
            VERIFY_NEAR(pitchOf({onset, onset + SoundOutput::rate / 2}), 440, 3);
        }
    }
};

SEMBLANCE_TEST(PlaybackTest)

} // namespace semblance::test

#include "playback_test.moc"
