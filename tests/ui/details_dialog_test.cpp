#include "tests/ui/open_window.h"
#include "tests/ui/travel_folder.h"
#include "ui/pages/photos/region_picker.h"
#include "ui/widgets/zoom_view.h"

#include <QCheckBox>
#include <QCompleter>
#include <QDialog>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QSpinBox>
#include <QTreeWidget>

namespace semblance::test {

class DetailsDialogTest : public QObject {
    Q_OBJECT

    static void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {}) {
        QTest::keyClick(QApplication::focusWidget(), key, modifiers);
    }

    static int tileOf(const OpenWindow& open, const char* path) {
        return static_cast<int>(open.listed().indexOf(path));
    }

    static const Photo& photoAt(const OpenWindow& open, const char* path) {
        return *open.grid().photos()->tiles.at(tileOf(open, path)).photo;
    }

    static void select(const OpenWindow& open, std::initializer_list<const char*> paths) {
        open.window().activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&open.window()));
        open.grid().clearSelection();
        for (const char* path : paths) {
            open.grid().scrollTo(open.grid().model()->index(tileOf(open, path), 0), {});
            open.clickTile(tileOf(open, path), Qt::ControlModifier);
        }
    }

    static bool isEditing(const OpenWindow& open) {
        const auto* dialog = open.window().findChild<QDialog*>("details");
        return dialog != nullptr && dialog->isActiveWindow() && dialog->isVisible();
    }

    static bool isGone(const OpenWindow& open) {
        return open.window().findChild<QDialog*>("details") == nullptr;
    }

    static void retype(const OpenWindow& open, const char* field, const QString& text) {
        auto& edit = open.get<QLineEdit>(field);
        edit.setFocus();
        edit.selectAll();
        QTest::keyClicks(&edit, text);
    }

    static bool offers(const QLineEdit& field, const QString& text) {
        const QCompleter* completer = field.completer();
        return completer != nullptr && completer->popup()->isVisible() &&
               completer->completionModel()->index(0, 0).data() == text;
    }

private Q_SLOTS:
    void onlyWhatIsTouchedChanges() {
        const TravelFolder folder;
        const OpenWindow open(folder.path());
        VERIFY_SOON(open.ready() && open.listed().size() == 18);
        select(open, {"kind1/0.jpg", "kind0/0.jpg"});
        press(Qt::Key_E);
        VERIFY_SOON(isEditing(open));
        press(Qt::Key_Return);
        VERIFY_SOON(isGone(open));
        QVERIFY(open.workspace().picks.current().marks.empty());

        select(open, {"kind1/0.jpg", "kind0/0.jpg"});
        open.click("editDetails");
        VERIFY_SOON(isEditing(open) && open.says("Details of 2 photos"));
        QCOMPARE(open.get<QTreeWidget>("keywords").topLevelItem(0)->text(1), "1 of 2");
        retype(open, "newKeyword", "spring");
        press(Qt::Key_Return);
        QVERIFY(isEditing(open));
        press(Qt::Key_Return);
        VERIFY_SOON(photoAt(open, "kind0/0.jpg").corrected != nullptr);
        for (const char* path : {"kind1/0.jpg", "kind0/0.jpg"}) {
            Metadata expected = photoAt(open, path).fileMetadata();
            expected.keywords.emplace_back("spring");
            QVERIFY(photoAt(open, path).metadata() == expected);
        }
    }

    void allDetailsAreCorrectedAndTakenBack() {
        const TravelFolder folder;
        const OpenWindow open(folder.path());
        VERIFY_SOON(open.ready() && open.listed().size() == 18);
        const auto photo = [&]() -> const Photo& { return photoAt(open, "kind1/0.jpg"); };
        select(open, {"kind1/0.jpg"});
        VERIFY_SOON(open.get<QWidget>("inspector").isVisible());
        for (const char* fact :
             {"<b>Dawn", "Marta", "Its colour label is Red", "Venice, Veneto, Italy"}) {
            QVERIFY2(open.says(fact), fact);
        }
        press(Qt::Key_E);
        VERIFY_SOON(isEditing(open));
        QVERIFY(!open.get<QCheckBox>("resetDetails").isEnabled());
        open.get<QTreeWidget>("keywords").topLevelItem(0)->setCheckState(0, Qt::Unchecked);
        QTest::keyClicks(&open.get<QPlainTextEdit>("caption"), "<i>Gran");
        retype(open, "date", "soon");
        open.click("saveDetails");
        QVERIFY(open.says("'soon' is not a year"));
        retype(open, "date", "June 1984");
        retype(open, "place", "95, 10");
        open.click("saveDetails");
        VERIFY_SOON(open.says("A latitude is from"));
        retype(open, "place", "Lisbon");
        VERIFY_SOON(offers(open.get<QLineEdit>("place"), "Lisbon, Portugal"));
        open.get<QLineEdit>("place").completer()->popup()->hide();
        open.click("saveDetails");
        VERIFY_SOON(isGone(open) && photo().hasCorrectedDate());
        QVERIFY(photo().metadata().keywords.empty());
        QCOMPARE(photo().metadata().caption, "<i>Gran");
        QCOMPARE(open.grid().photos()->headings.at(17), "June 1984 · Lisbon · 1 photo");
        QVERIFY(open.says("June 1984, set by you"));

        select(open, {"kind1/0.jpg"});
        press(Qt::Key_E);
        VERIFY_SOON(isEditing(open));
        open.get<QCheckBox>("resetDetails").click();
        open.click("saveDetails");
        VERIFY_SOON(isGone(open) && photo().metadata() == photo().fileMetadata());
        open.workspace().picks.undo();
        VERIFY_SOON(photo().hasCorrectedDate());
    }

    void aClockIsShiftedAndKeywordsAreCompleted() {
        const TravelFolder folder;
        const OpenWindow open(folder.path());
        VERIFY_SOON(open.ready() && open.listed().size() == 18);
        select(open, {"kind2/5.jpg", "kind2/0.jpg"});
        press(Qt::Key_E);
        VERIFY_SOON(isEditing(open) && open.get<QLineEdit>("newKeyword").completer() != nullptr);
        retype(open, "newKeyword", "GON");
        VERIFY_SOON(offers(open.get<QLineEdit>("newKeyword"), "gondola"));
        QTest::keyClick(QApplication::activePopupWidget(), Qt::Key_Down);
        QTest::keyClick(QApplication::activePopupWidget(), Qt::Key_Return);
        QCOMPARE(open.get<QTreeWidget>("keywords").topLevelItemCount(), 1);
        QCOMPARE(open.get<QLineEdit>("newKeyword").text(), "");
        open.get<QSpinBox>("shiftHours").setValue(11);
        open.get<QWidget>("shiftDirection").findChildren<QAbstractButton*>().back()->click();
        VERIFY_SOON(open.says("The first one will be dated 10 Feb 2020, 23:05:00"));
        open.click("saveDetails");
        VERIFY_SOON(photoAt(open, "kind2/0.jpg").hasCorrectedDate());
        QCOMPARE(photoAt(open, "kind2/0.jpg").time().isoText(), "2020-02-09T23:00:00");
        QCOMPARE(photoAt(open, "kind2/5.jpg").time().isoText(), "2020-02-10T23:05:00");
        QCOMPARE(photoAt(open, "kind2/5.jpg").metadata().keywords,
                 std::vector<std::string>{"gondola"});
    }

    void aTurnShowsInTheGridTheInspectorAndTheViewer() {
        const TravelFolder folder;
        const OpenWindow open(folder.path());
        VERIFY_SOON(open.ready() && open.listed().size() == 18);
        const auto thumbnail = [&, id = open.grid().photos()->ids().front()] {
            return open.workspace().thumbnails.find(id, {200, 200});
        };
        const auto& inspected = open.get<ui::PictureView>("inspectedPicture");
        open.clickTile(0);
        VERIFY_SOON(thumbnail().width() >= 256 && !inspected.image().isNull());
        const QImage upright = thumbnail();
        press(Qt::Key_R);
        VERIFY_SOON(thumbnail().size() == upright.size().transposed());
        QCOMPARE(thumbnail().pixel(upright.height() - 1, 0), upright.pixel(0, 0));
        VERIFY_SOON(open.tileRect(0).height() > open.tileRect(0).width());
        VERIFY_SOON(inspected.image().height() > inspected.image().width());

        press(Qt::Key_Return);
        const auto& pane = open.get<ui::ZoomView>("pane0");
        QVERIFY(open.says("192 × 256"));
        const double turnedScale = pane.scale();
        press(Qt::Key_R, Qt::ShiftModifier);
        VERIFY_SOON(open.says("256 × 192"));
        VERIFY_THAT(pane.scale(), >, turnedScale);
        press(Qt::Key_E);
        VERIFY_SOON(isEditing(open));
    }

    void aZoomViewTurnsWhatIsNotTurnedYet() {
        const QImage image = ui::toQImage(texturedImage(0, 0, {60, 40}));
        ui::ZoomView view;
        view.resize(40, 60);
        view.setZoom({1.0});
        const QImage expected = image.transformed(QTransform().rotate(270));
        for (const int already : {0, 1, 3}) {
            view.setPicture(image.size(), {ui::turned(image, already)}, 3);
            QCOMPARE(view.grab().toImage().convertToFormat(expected.format()), expected);
        }
    }

    void aPartOfATurnedPhotoIsPickedInItsOwnCoordinates() {
        ui::RegionPicker picker;
        picker.setImage(ui::turned(ui::toQImage(texturedImage(0, 0, {200, 100})), 1));
        picker.setFixedSize(100, 200);
        Region picked;
        connect(&picker, &ui::RegionPicker::regionPicked, this,
                [&](const Region& region) { picked = region; });
        // What was at the top left is now at the top right.
        QTest::mousePress(&picker, Qt::LeftButton, {}, {50, 0});
        QTest::mouseMove(&picker, {100, 50});
        QTest::mouseRelease(&picker, Qt::LeftButton, {}, {100, 50});
        VERIFY_NEAR(picked.x, 0, 1e-6);
        VERIFY_NEAR(picked.y, 0, 1e-6);
        VERIFY_NEAR(picked.width, 0.25, 1e-6);
        VERIFY_NEAR(picked.height, 0.5, 1e-6);
    }

    void aColourLabelIsADotOnTheTile() {
        const TravelFolder folder;
        const OpenWindow open(folder.path());
        VERIFY_SOON(open.ready() && open.listed().size() == 18);
        const auto hasRedDot = [&](const char* path) {
            open.grid().scrollTo(open.grid().model()->index(tileOf(open, path), 0), {});
            const QPoint dot = open.tileRect(tileOf(open, path)).topRight() + QPoint(-11, 12);
            return open.grid().viewport()->grab().toImage().pixelColor(dot) == QColor(0xe5484d);
        };
        QVERIFY(hasRedDot("kind1/0.jpg"));
        QVERIFY(!hasRedDot("kind1/1.jpg"));
    }
};

SEMBLANCE_TEST(DetailsDialogTest)

} // namespace semblance::test

#include "details_dialog_test.moc"
