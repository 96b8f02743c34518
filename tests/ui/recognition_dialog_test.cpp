#include "tests/support/indexed_folder.h"
#include "tests/support/mock_hub.h"
#include "tests/support/real_weights.h"
#include "tests/support/test.h"
#include "tests/ui/open_window.h"

#include <QAction>
#include <QRadioButton>

namespace semblance::test {

class RecognitionDialogTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aFailedDownloadIsShownAndCanBeTriedAgain() {
        const MockHub hub("503 Service Unavailable", "");
        const IndexedFolder folder(2, 3);
        const OpenWindow open(folder.path());
        VERIFY_SOON(open.ready());
        open.window().findChild<QAction*>("editRecognition")->trigger();
        open.get<QRadioButton>("recogniseObjects").click();
        QCOMPARE(hub.requests(), 0);
        open.click("applyRecognition");
        VERIFY_SOON(open.says("cannot download"));
        open.dropFiles({folder / photoName(1, 0)});
        VERIFY_SOON(open.answered());

        REQUIRE_REAL_WEIGHTS();
        open.click("stopOrGoOn");
        VERIFY_SOON(open.workspace().session.snapshot()->settings.descriptor.usesNetwork());
        VERIFY_SOON(open.ready() && open.answered());
        QVERIFY(leadsWith(open.listed(), 1, 3));
    }
};

SEMBLANCE_TEST(RecognitionDialogTest)

} // namespace semblance::test

#include "recognition_dialog_test.moc"
