#include "core/query/examples.h"
#include "tests/ui/video_window.h"
#include "ui/shell/viewer/seek_bar.h"

namespace semblance::test {

class ViewerVideoTest : public QObject {
    Q_OBJECT

    using Window = ViewingWindow;

    /// Which of the film's three scenes the picture is nearest to in colour, or -1 for no picture.
    static int sceneIn(const QImage& picture) {
        if (picture.isNull()) {
            return -1;
        }
        const auto colourOf = [](const QImage& image) {
            return image.scaled(1, 1, Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
                .pixelColor(0, 0);
        };
        const auto distanceTo = [own = colourOf(picture), &colourOf](int kind) {
            const QColor other = colourOf(ui::toQImage(texturedImage(kind, 20 + kind)));
            return std::hypot(own.red() - other.red(), own.green() - other.green(),
                              own.blue() - other.blue());
        };
        return std::ranges::min({0, 1, 2}, {}, distanceTo);
    }

    static int sceneOnShow(const Window& open) {
        return sceneIn(open.pane().grab(open.pane().rectOf({}).toRect()).toImage());
    }

private Q_SLOTS:
    void itOpensAtTheMatchAndIsSteeredByKeys() {
        const VideoFolder folder;
        const Window open(folder);
        open.workspace().search.begin({exampleFromImage(texturedImage(1, 21))});
        VERIFY_SOON(open.answered());
        const double match = open.tileOf("film.mp4").keyframe()->second;
        open.view("film.mp4");
        const ui::VideoPlayer& player = open.player();
        QVERIFY(!player.isPlaying() && player.second() == match && match >= 4 && match < 8);
        VERIFY_SOON(sceneOnShow(open) == 1);

        Window::press(Qt::Key_J);
        Window::press(Qt::Key_J);
        VERIFY_SOON(player.second() == 0 && sceneOnShow(open) == 0);
        QVERIFY(open.says("0:00 / 0:12") && !open.pane().showsPhoto());
        Window::press(Qt::Key_G);
        VERIFY_SOON(sceneOnShow(open) == 1);

        const double start = player.second();
        Window::press(Qt::Key_Space);
        VERIFY_SOON(player.second() > start);
        Window::press(Qt::Key_S);
        Window::press(Qt::Key_Space);
        QVERIFY(player.isMuted() && !player.isPlaying() && open.pane().isVisible());

        Window::press(Qt::Key_R);
        VERIFY_SOON(open.pane().rectOf({}).height() > open.pane().rectOf({}).width());
        QVERIFY(!player.frame().isNull());
    }

    void theBarSeeksAndTheFrameIsSearchedBy() {
        const VideoFolder folder;
        const Window open(folder);
        open.view("film.mp4");
        auto& bar = open.get<ui::SeekBar>("seekBar");
        const auto at = [&](double second) { return QPoint(qRound(bar.xOf(second)), 12); };
        QTest::mousePress(&bar, Qt::LeftButton, {}, at(6));
        VERIFY_SOON(sceneIn(open.player().frame()) == 1);
        QTest::mouseMove(&bar, at(10));
        QTest::mouseRelease(&bar, Qt::LeftButton, {}, at(10));
        VERIFY_SOON(sceneIn(open.player().frame()) == 2);
        bar.setFocus();
        Window::press(Qt::Key_Left);
        VERIFY_THAT(std::abs(open.player().second() - 9), <, 0.1);

        Window::press(Qt::Key_F);
        VERIFY_SOON(open.answered() && open.grid().isVisible());
        QStringList photos = open.listed();
        photos.removeAll("film.mp4");
        QVERIFY(leadsWith(photos, 2, 2));
    }

    void leavingStopsIt() {
        const VideoFolder folder;
        const Window open(folder);
        for (const Qt::Key key :
             {Qt::Key_Escape, open.positionOf("film.mp4") > 0 ? Qt::Key_Left : Qt::Key_Right}) {
            open.view("film.mp4");
            open.click("playVideo");
            VERIFY_SOON(open.player().isPlaying() && !open.player().frame().isNull());
            Window::press(key);
            QVERIFY(!open.player().isPlaying() && open.player().frame().isNull());
        }
        QVERIFY(open.pane().isVisible() && !open.get<QWidget>("playerBar").isVisible());
        Window::press(Qt::Key_Space);
        QVERIFY(open.grid().isVisible());
    }

    void aFailureNamesTheFileAndCanBeTriedAgain() {
        const VideoFolder folder;
        const Window open(folder);
        open.workspace().session.stop();
        open.view("film.mp4");
        const Bytes sound = readFile(folder / "film.mp4", 10'000'000);
        writeBytes(folder / "film.mp4", Bytes(2000, 7));
        Window::press(Qt::Key_K);
        VERIFY_SOON(open.says("film.mp4 cannot be played: "));
        QVERIFY(!open.player().isPlaying() && open.pane().isVisible());
        writeBytes(folder / "film.mp4", sound);
        Window::press(Qt::Key_K);
        VERIFY_SOON(!open.player().frame().isNull());
        QVERIFY(!open.says("cannot be played"));
    }

    void aLivePhotoPlaysOnRequestAndReturnsToItsStill() {
        const VideoFolder folder;
        folder.addLiveVideo();
        const Window open(folder);
        open.view("kind0/0.jpg");
        QVERIFY(!open.player().isPlaying() && !open.get<QWidget>("playerBar").isVisible());
        std::set<int> played;
        const QObject listener;
        connect(&open.player(), &ui::VideoPlayer::changed, &listener,
                [&] { played.insert(sceneIn(open.player().frame())); });
        open.click("playMotion");
        QVERIFY(open.player().isPlaying());
        VERIFY_SOON(!open.player().isPlaying());
        QVERIFY(played.contains(2) && open.pane().showsPhoto());
        QCOMPARE(sceneOnShow(open), 0);
    }
};

SEMBLANCE_TEST(ViewerVideoTest)

} // namespace semblance::test

#include "viewer_video_test.moc"
