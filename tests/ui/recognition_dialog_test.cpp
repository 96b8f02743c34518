#include "tests/support/fresh_data_home.h"
#include "tests/support/indexed_folder.h"
#include "tests/support/mock_hub.h"
#include "tests/support/real_weights.h"
#include "tests/support/test.h"
#include "tests/ui/open_window.h"

#include <QAction>
#include <QPlainTextEdit>
#include <QRadioButton>

namespace semblance::test {

class RecognitionDialogTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aChangeOfModelOutlastsAnEditOfTheIgnoreList() {
        const IndexedFolder folder(3, 4);
        const OpenWindow open(folder.path());
        VERIFY_SOON(open.ready());
        ui::Session& session = open.workspace().session;
        // Its first attempt lasts until it is interrupted.
        const auto attempts = std::make_shared<std::atomic<int>>();
        session.changeModel([attempts](Collection& collection, Job& job) {
            for (++*attempts; *attempts == 1;) {
                job.checkpoint();
                QThread::msleep(2);
            }
            indexCollection(collection, {.settings = smallSettings({"words=48"})}, job);
        });
        VERIFY_SOON(*attempts == 1);

        open.window().findChild<QAction*>("editIgnored")->trigger();
        VERIFY_SOON(open.get<QPlainTextEdit>("ignored").toPlainText().contains("@eaDir"));
        open.get<QPlainTextEdit>("ignored").appendPlainText("kind1");
        open.click("saveIgnored");
        VERIFY_SOON(session.snapshot()->settings->vocabulary.textureWords == 48);
        VERIFY_SOON(open.listed().size() == 8);
    }

    void aFailedDownloadLeavesANewLibraryAModel() {
        const FreshDataHome home;
        const MockHub hub({{.status = "404 Not Found"}});
        const PhotoFolder folder(2, 3);
        {
            Collection collection(folder.path());
            collection.setSettings(smallSettings());
            Job job;
            askForRecognition(collection, Recognition::ObjectsAndText, std::nullopt, job);
        }
        const OpenWindow open(folder.path());
        const ui::Session& session = open.workspace().session;
        VERIFY_SOON(session.state() == ui::Session::State::Failed);
        QVERIFY(session.snapshot() && session.failure().contains("no such file"));
    }

    void aFailedDownloadIsShownAndCanBeTriedAgain() {
        const FreshDataHome home;
        const MockHub hub({{.status = "404 Not Found"}});
        const IndexedFolder folder(2, 3);
        const OpenWindow open(folder.path());
        VERIFY_SOON(open.ready());
        open.window().findChild<QAction*>("editRecognition")->trigger();
        QVERIFY(open.get<QRadioButton>("recogniseText").isChecked());
        open.get<QRadioButton>("recogniseObjects").click();
        QVERIFY(hub.requests().empty());
        open.click("applyRecognition");
        VERIFY_SOON(open.says("Cannot download"));
        open.dropFiles({folder / photoName(1, 0)});
        VERIFY_SOON(open.answered());

        // Other work in between does not make it forgotten.
        writeJpeg(folder / photoName(1, 7), texturedImage(1, 7));
        open.workspace().session.update();
        VERIFY_SOON(open.listed().size() == 7 && open.says("Cannot download"));

        REQUIRE_WEIGHTS_OF(dinov2Network());
        open.click("stopOrGoOn");
        // The network runs at the lowest priority, so other work on the machine can hold it up.
        QTRY_VERIFY_WITH_TIMEOUT(
            open.workspace().session.snapshot()->settings->descriptor.usesNetwork(), 200'000);
        VERIFY_SOON(open.ready() && open.answered());
        QVERIFY(leadsWith(open.listed(), 1, 3));
    }
};

SEMBLANCE_TEST(RecognitionDialogTest)

} // namespace semblance::test

#include "recognition_dialog_test.moc"
