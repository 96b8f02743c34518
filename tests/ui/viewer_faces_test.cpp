#include "tests/ui/family_window.h"
#include "ui/shell/viewer/face_pane.h"

namespace semblance::test {

class ViewerFacesTest : public QObject {
    Q_OBJECT

    using Window = FamilyWindow;

    /// The photo of two, of whom the one on the left is Marta.
    static ui::FacePane& viewPair(const Window& open) {
        Window::type("Marta\n");
        [&] { VERIFY_SOON(open.photosOf("Marta") == 8); }();
        const auto catalogue = open.workspace().session.catalogue();
        const auto photo = std::ranges::find(catalogue->photos, "kind0/0.jpg",
                                             [](const Photo& own) { return own.file.path; });
        Q_EMIT open.workspace().viewerRequested(
            ui::PhotoList::of(catalogue, std::array{photo->key.id}), 0);
        QTest::qWait(20);
        return open.get<ui::FacePane>("pane0");
    }

    static QPoint middleOf(const ui::FacePane& pane, int face) {
        return pane.rectOf(pane.faces().at(face)->box).center().toPoint();
    }

    static void openMenuAt(ui::FacePane& pane, QPoint point) {
        QContextMenuEvent event(QContextMenuEvent::Mouse, point, pane.mapToGlobal(point));
        QApplication::sendEvent(&pane, &event);
    }

private Q_SLOTS:
    void outlinesFollowTheTurnAndTheZoom() {
        const FamilyFolder folder;
        const Window open(folder);
        ui::FacePane& pane = viewPair(open);
        const QImage calm = pane.grab().toImage();
        Window::press(Qt::Key_P);
        QVERIFY(pane.grab().toImage() != calm);
        Window::press(Qt::Key_P);
        QCOMPARE(pane.grab().toImage(), calm);

        const Region marta = pane.faces().front()->box;
        Window::press(Qt::Key_R);
        VERIFY_SOON(pane.rectOf({}).height() > pane.rectOf({}).width());
        const auto isAtTop = [&] {
            const QRectF whole = pane.rectOf({});
            const QPointF middle = pane.rectOf(marta).center() - whole.topLeft();
            return std::abs(middle.y() / whole.height() - 0.14) < 0.01 &&
                   std::abs(middle.x() / whole.width() - 0.575) < 0.01;
        };
        QVERIFY(isAtTop());
        // A double click on a face zooms in on it, and is no click.
        const QPoint point = pane.rectOf(marta).center().toPoint();
        pane.zoomTo(8, point);
        QVERIFY(isAtTop() && pane.faceAt(point) != nullptr && pane.faceAt(point)->box == marta);
        QTest::mouseClick(&pane, Qt::LeftButton, {}, point);
        QTest::mouseDClick(&pane, Qt::LeftButton, {}, point);
        QTest::qWait(QApplication::doubleClickInterval() + 100);
        QVERIFY(pane.isVisible());
    }

    void aClickNamesAFaceOrShowsItsPhotos() {
        const FamilyFolder folder;
        const Window open(folder);
        ui::FacePane& pane = viewPair(open);
        QTest::mouseClick(&pane, Qt::LeftButton, {}, middleOf(pane, 1));
        Window::chooseEntry("Name this person…");
        open.answerWith("Jo & Co");
        VERIFY_SOON(open.photosOf("Jo & Co") == 7);

        openMenuAt(pane, middleOf(pane, 1));
        Window::chooseEntry("Not Jo && Co");
        VERIFY_SOON(open.photosOf("Jo & Co") == 6);

        QTest::mouseClick(&pane, Qt::LeftButton, {}, middleOf(pane, 0));
        VERIFY_SOON(open.grid().isVisible() && open.listed().size() == 8);
    }

    void theKeyboardReachesEachFace() {
        const FamilyFolder folder;
        const Window open(folder);
        viewPair(open);
        Window::press(Qt::Key_P, Qt::ShiftModifier);
        Window::chooseEntry("Marta");
        Window::chooseEntry("Show all their faces");
        VERIFY_SOON(open.faces().isVisible() && open.faces().count() == 8);
    }

    void aMissedFaceIsMarkedByMouseAndByKey() {
        const FamilyFolder folder;
        const Window open(folder);
        ui::FacePane& pane = viewPair(open);
        Window::press(Qt::Key_R);
        VERIFY_SOON(pane.rectOf({}).height() > pane.rectOf({}).width());
        Window::press(Qt::Key_M);
        Window::press(Qt::Key_Escape);
        QVERIFY(pane.isVisible());

        const Region wanted{0.75F, 0.7F, 0.15F, 0.2F};
        const QRect drawn = pane.rectOf(wanted).toRect();
        Window::press(Qt::Key_M);
        QTest::mousePress(&pane, Qt::LeftButton, {}, drawn.bottomRight());
        QTest::mouseMove(&pane, drawn.topLeft());
        QTest::mouseRelease(&pane, Qt::LeftButton, {}, drawn.topLeft());
        open.answerWith("Ana");
        VERIFY_SOON(open.photosOf("Ana") == 1);
        const Region stored = open.known().find(personCalled("Ana"))->faces.front()->box;
        VERIFY_THAT(overlapOf(stored, wanted), >, 0.9);

        Window::press(Qt::Key_M);
        for (int step = 0; step < 20; ++step) {
            Window::press(Qt::Key_Right);
        }
        Window::press(Qt::Key_Minus);
        Window::press(Qt::Key_Return);
        open.answerWith("Ben");
        VERIFY_SOON(open.photosOf("Ben") == 1);
        VERIFY_THAT(open.known().find(personCalled("Ben"))->faces.front()->box.y, <, 0.05);
        Window::press(Qt::Key_Z, Qt::ControlModifier);
        VERIFY_SOON(pane.faces().size() == 3);
    }
};

SEMBLANCE_TEST(ViewerFacesTest)

} // namespace semblance::test

#include "viewer_faces_test.moc"
