#include "tests/ui/sending_window.h"
#include "ui/shell/viewer/viewer.h"

#include <QElapsedTimer>

namespace semblance::test {

class SlideshowTest : public QObject {
    Q_OBJECT

    using Window = SendingWindow;

private Q_SLOTS:
    void itStartsFromAGridAndIsSteeredByKeys() {
        const IndexedFolder folder(2, 3);
        const Window open(folder);
        const ui::Slideshow& show = open.slideshow();
        open.clickTile(1);
        Window::press(Qt::Key_S, Qt::ShiftModifier);
        QVERIFY(open.window().isFullScreen() && show.isVisible() && show.position() == 1);
        Window::press(Qt::Key_Minus);
        QCOMPARE(open.workspace().preferences->value("slideshow_seconds").toInt(), 2);
        VERIFY_SOON(show.position() >= 2);
        VERIFY_SOON(!open.get<QWidget>("slideshowControls").isVisible());
        QCOMPARE(show.size(), open.window().size());

        Window::press(Qt::Key_Space);
        const int paused = show.position();
        Window::press(Qt::Key_Left);
        Window::press(Qt::Key_Left);
        Window::press(Qt::Key_Right);
        Window::press(Qt::Key_H);
        QTest::qWait(2500);
        QCOMPARE(show.position(), paused - 1);
        QVERIFY(open.workspace().picks.current().marks.empty());

        Window::press(Qt::Key_Escape);
        QVERIFY(!open.window().isFullScreen() && open.grid().isVisible());
        QCOMPARE(open.grid().currentIndex().row(), paused - 1);
    }

    void fromTheViewerItReturnsThere() {
        const IndexedFolder folder(1, 3);
        const Window open(folder);
        open.view(open.listed().front());
        Window::press(Qt::Key_E, Qt::ControlModifier);
        QVERIFY(open.exportDialog() != nullptr);
        open.exportDialog()->reject();
        open.window().activateWindow();
        VERIFY_SOON(open.window().isActiveWindow() && QApplication::focusWidget() != nullptr);
        Window::press(Qt::Key_S, Qt::ShiftModifier);
        QVERIFY(open.slideshow().isVisible());
        Window::press(Qt::Key_Right);
        Window::press(Qt::Key_Escape);
        const auto& viewer = *open.window().findChild<ui::Viewer*>();
        QVERIFY(viewer.hasFocus() && !open.window().isFullScreen() &&
                !open.slideshow().isVisible());
        QCOMPARE(viewer.position(), 1);
    }

    void aVideoPlaysThroughAndBrokenFilesArePassedOver() {
        const IndexedFolder folder(1, 3);
        writeVideo(folder / "film.mp4", std::array{Scene{texturedImage(1, 21), 3}});
        writeVideo(folder / "broken.mp4", std::array{Scene{texturedImage(2, 22), 1}});
        folder.index(smallSettings());
        const Window open(folder);
        open.workspace().session.stop();
        writeBytes(folder / "broken.mp4", Bytes(2000, 7));
        remove(folder / "kind0/0.jpg");
        open.get<QComboBox>("slideshowPace").setCurrentIndex(0);
        Q_EMIT open.workspace().slideshowRequested(
            open.listOf({"kind0/0.jpg", "broken.mp4", "film.mp4"}), 0);
        QElapsedTimer clock;
        clock.start();
        VERIFY_SOON(open.grid().isVisible());
        // The pace alone would have cut the video at two seconds.
        VERIFY_THAT(clock.elapsed(), >, 2700);
        QCOMPARE(open.told, "The slideshow left out 2 files that could not be read.");
    }
};

SEMBLANCE_TEST(SlideshowTest)

} // namespace semblance::test

#include "slideshow_test.moc"
