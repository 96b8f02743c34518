#include "core/query/examples.h"
#include "tests/support/indexed.h"
#include "tests/support/unpacked_sample.h"
#include "tests/ui/open_window.h"
#include "tests/ui/pseudo_language.h"
#include "tests/ui/wording_faults.h"
#include "ui/pages/photos/photos_page.h"

namespace semblance::test {

class SampleWordingTest : public QObject {
    Q_OBJECT

    /// The strip has to leave most of a small window to the photos.
    static void verifyStrip(QWidget& strip) {
        constexpr int tallest = 100;
        VERIFY_SOON(strip.isVisible());
        VERIFY_WORDING(strip);
        VERIFY_THAT(strip.minimumSizeHint().width(), <=, 800);
        VERIFY_THAT(strip.heightForWidth(800), <=, tallest);
    }

private Q_SLOTS:
    void theOffersAndTheDialogAreTranslatedAndFit() {
        const UnpackedSample sample(12);
        const PseudoLanguage language;
        const OpenWindow open(sample.path());
        open.window().resize(1024, 640);
        VERIFY_SOON(open.ready());
        auto& offer = open.get<QWidget>("recognitionOffer");
        ui::Session& session = open.workspace().session;
        ui::SearchState& search = open.workspace().search;

        search.type("a fish among corals");
        verifyStrip(offer);
        search.clear();
        VERIFY_SOON(!offer.isVisible());
        search.begin({exampleFromImage(texturedImage(2, 8104))});
        verifyStrip(offer);
        VERIFY_WORDING(*open.window().findChild<ui::PhotosPage*>());
        search.clear();
        VERIFY_SOON(!offer.isVisible());

        Q_EMIT open.workspace().recognitionDialogRequested();
        QWidget& dialog = *open.get<QWidget>("applyRecognition").window();
        VERIFY_SOON(open.get<QLabel>("recognitionDownload").text().size() > 1);
        VERIFY_WORDING(dialog);
        dialog.close();

        // The sample's results also serve for a model of the kind that is offered the tree.
        session.changeModel([](Collection& collection, Job& job) {
            indexCollection(collection, {.settings = smallSettings({"descriptor=dinov2"})}, job);
        });
        verifyStrip(open.get<QWidget>("treeOffer"));
        verifyStrip(offer);
        open.click("declineRecognition");
        writeJpeg(sample.path() / "new.jpg", texturedImage(2, 8105));
        verifyStrip(offer);
    }
};

SEMBLANCE_TEST(SampleWordingTest)

} // namespace semblance::test

#include "sample_wording_test.moc"
