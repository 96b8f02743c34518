#include "core/analysers/table.h"
#include "core/collection/writing_index.h"
#include "core/store/library.h"
#include "tests/support/fresh_data_home.h"
#include "tests/support/mock_hub.h"
#include "tests/ui/video_window.h"

#include <QClipboard>
#include <QPlainTextEdit>

namespace semblance::test {

class WrittenWordsTest : public QObject {
    Q_OBJECT

    using Window = ViewingWindow;

    static WrittenWord wordAt(const char* text, float x, float y) {
        return {text, {{{x, y}, {x + 0.2F, y}, {x + 0.2F, y + 0.1F}, {x, y + 0.1F}}}};
    }

    /// Every photo has been read, and only "kind1/1.jpg" says anything.
    static void plantWriting(const IndexedFolder& folder) {
        const Writing sign{{{wordAt("<b>Old", 0.1F, 0.1F), wordAt("Bakery", 0.6F, 0.1F)},
                            {wordAt("open", 0.1F, 0.5F)}}};
        for (const Photo& photo : folder.collection->catalogue()->photos) {
            const Writing writing = photo.file.path == "kind1/1.jpg" ? sign : Writing();
            folder.collection->library()->results().add(std::array{
                ResultStore::Result{writingAnalyser.kind, photo.key.picture, writing.toBlob()}});
        }
        turnWriting(*folder.collection, true);
    }

    static bool findsByWriting(const Window& open) {
        const auto& headings = open.grid().photos()->headings;
        return !headings.empty() && headings.begin()->second == "Written in the photo · 1" &&
               open.listed().front() == "kind1/1.jpg";
    }

private Q_SLOTS:
    void aTypedWordIsLitUnderZoomAndTurns() {
        const IndexedFolder folder(2, 3);
        plantWriting(folder);
        const Window open(folder);
        open.workspace().search.type("bakery");
        VERIFY_SOON(findsByWriting(open));
        open.view("kind1/1.jpg");
        ui::ViewerPane& pane = open.pane();
        VERIFY_SOON(pane.litOutlines().size() == 1);
        const auto liesAt = [&](QPointF wanted) {
            const QRectF whole = pane.rectOf({});
            const QPointF middle =
                pane.litOutlines().front().boundingRect().center() - whole.topLeft();
            return (QPointF(middle.x() / whole.width(), middle.y() / whole.height()) - wanted)
                       .manhattanLength() < 0.01;
        };
        QVERIFY(liesAt({0.7, 0.15}));
        Window::press(Qt::Key_R);
        VERIFY_SOON(liesAt({0.85, 0.7}));
        pane.zoomTo(8, {30, 30});
        QVERIFY(liesAt({0.85, 0.7}));
    }

    void theTextIsShownPlainAndCopied() {
        const IndexedFolder folder(2, 3);
        plantWriting(folder);
        const Window open(folder);
        open.view("kind1/1.jpg");
        Window::press(Qt::Key_T);
        auto& text = open.get<QPlainTextEdit>("writtenText");
        VERIFY_SOON(text.isVisible() && text.toPlainText() == "<b>Old Bakery\nopen");
        QVERIFY(open.pane().litOutlines().empty());
        Window::press(Qt::Key_C, Qt::ControlModifier | Qt::ShiftModifier);
        QCOMPARE(QApplication::clipboard()->text(), "<b>Old Bakery\nopen");

        text.setFocus();
        Window::press(Qt::Key_End, Qt::ShiftModifier);
        Window::press(Qt::Key_C, Qt::ControlModifier);
        QCOMPARE(QApplication::clipboard()->text(), "<b>Old Bakery");
        Window::press(Qt::Key_Right);
        VERIFY_SOON(open.says("No writing was found in this photo."));
        Window::press(Qt::Key_Escape);
        open.view("kind1/1.jpg");
        QVERIFY(!open.get<QWidget>("writingPanel").isVisible());
    }

    void turningItOffEndsItsFinds() {
        const IndexedFolder folder(2, 3);
        plantWriting(folder);
        const Window open(folder);
        open.workspace().search.type("bakery");
        VERIFY_SOON(findsByWriting(open));
        open.window().findChild<QAction*>("editWriting")->trigger();
        open.click("turnWritingOff");
        VERIFY_SOON(!open.workspace().session.shown().writing && !findsByWriting(open));
    }

    void itIsOfferedAndDownloadsOnlyWhenAsked() {
        const FreshDataHome home;
        const MockHub hub({{.status = "404 Not Found"}});
        const IndexedFolder folder(2, 3);
        const Window open(folder);
        open.workspace().search.type("bakery");
        VERIFY_SOON(open.get<QWidget>("offerWriting").isVisible());
        open.click("offerWriting");
        VERIFY_SOON(open.says("Reading is off") && open.says("It takes one download of"));
        QVERIFY(hub.requests().empty() && !open.get<QWidget>("offerWriting").isVisible());
        open.click("acceptWriting");
        VERIFY_SOON(open.says("Cannot download"));
        open.click("acceptWriting");
        QVERIFY(open.get<QWidget>("stopWriting").isVisible());
        open.click("stopWriting");
        QVERIFY(open.get<QWidget>("acceptWriting").isVisible() &&
                !open.workspace().session.shown().writing);
    }
};

SEMBLANCE_TEST(WrittenWordsTest)

} // namespace semblance::test

#include "written_words_test.moc"
