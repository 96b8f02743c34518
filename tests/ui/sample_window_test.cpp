#include "tests/support/indexed_folder.h"
#include "tests/support/mock_hub.h"
#include "tests/support/photos.h"
#include "tests/support/real_weights.h"
#include "tests/support/unpacked_sample.h"
#include "tests/ui/open_window.h"

namespace semblance::test {

class SampleWindowTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theDownloadIsOfferedOnlyWhenSomethingNeedsIt() {
        const UnpackedSample sample(12);
        const MockHub hub({{.status = "404 Not Found"}});
        const OpenWindow open;
        open.window().openSample();
        VERIFY_SOON(open.ready());
        const QWidget& offer = open.get<QWidget>("recognitionOffer");
        ui::SearchState& search = open.workspace().search;
        search.type("fish");
        VERIFY_SOON(open.answered());
        QCOMPARE(open.listed().front(), "007.jpg");
        QVERIFY(!offer.isVisible());

        search.type("a fish among corals");
        VERIFY_SOON(open.says("Searching by description needs a download"));
        open.click("declineRecognition");
        QVERIFY(!offer.isVisible());

        const TemporaryFolder outside;
        writeJpeg(outside / "new.jpg", texturedImage(2, 8102));
        open.dropFiles({outside / "new.jpg"});
        VERIFY_SOON(open.says("Searching with a new picture"));
        VERIFY_SOON(open.says("This search needs a download first"));
        open.window().collectionView()->showPage(ui::CollectionView::Page::Network);
        VERIFY_SOON(open.get<QWidget>("anotherPhoto").isVisible());
        open.window().collectionView()->showPage(ui::CollectionView::Page::Photos);
        search.clear();
        VERIFY_SOON(!offer.isVisible());

        copy_file(outside / "new.jpg", sample.path() / "new.jpg");
        VERIFY_SOON(open.says("Recognising the new photos") && open.listed().size() == 13);
        QVERIFY(hub.requests().empty());
        open.click("acceptRecognition");
        VERIFY_SOON(!hub.requests().empty());
    }

    void theWayBackInTuneSaysIfItTurnsRecognitionOff() {
        const UnpackedSample sample(12);
        const OpenWindow open(sample.path());
        VERIFY_SOON(open.ready());
        ui::Session& session = open.workspace().session;
        session.changeModel([](Collection& collection, Job& job) {
            indexCollection(collection, {.settings = smallSettings()}, job);
        });
        VERIFY_SOON(session.recognition() == Recognition::None && open.ready());
        open.window().collectionView()->showPage(ui::CollectionView::Page::Tune);
        const auto& undo = open.get<QAbstractButton>("undo");
        VERIFY_SOON(undo.isVisible() && undo.text() == "Bring back the previous model");
        open.click("undo");
        VERIFY_SOON(session.recognition() == Recognition::ObjectsAndText);
        VERIFY_SOON(undo.isVisible() && undo.text() == "Turn recognition off again");
    }

    void whatHasWaitedGoesOnOnceTheNetworksAreThere() {
        const UnpackedSample sample(12);
        const OpenWindow open(sample.path());
        VERIFY_SOON(open.ready());
        open.workspace().search.type("a fish among corals");
        VERIFY_SOON(open.says("Searching by description needs a download"));
        writeJpeg(sample.path() / "new.jpg", texturedImage(2, 8103));
        VERIFY_SOON(open.says("Recognising the new photos"));

        REQUIRE_BOTH_NETWORKS();
        open.click("acceptRecognition");
        QTRY_VERIFY_WITH_TIMEOUT(open.ready() && open.answered() && open.listed().size() == 13,
                                 200'000);
        QCOMPARE(open.listed().front(), "007.jpg");
        VERIFY_SOON(!open.get<QWidget>("recognitionOffer").isVisible());
    }
};

SEMBLANCE_TEST(SampleWindowTest)

} // namespace semblance::test

#include "sample_window_test.moc"
