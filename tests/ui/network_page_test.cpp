#include "core/settings/presets.h"
#include "tests/support/indexed_folder.h"
#include "tests/support/real_weights.h"
#include "tests/ui/open_window.h"
#include "ui/pages/network/network_figure.h"
#include "ui/pages/tune/tune_page.h"
#include "ui/widgets/segments.h"

#include <QFileDialog>

namespace semblance::test {
namespace {

struct NetworkWindow : OpenWindow {
    explicit NetworkWindow(const std::filesystem::path& folder) : OpenWindow(folder) {
        window().collectionView()->showPage(ui::CollectionView::Page::Network);
    }

    [[nodiscard]] ui::NetworkFigure& figure() const {
        return get<ui::NetworkFigure>("networkFigure");
    }
    [[nodiscard]] const ui::NetworkScene& scene() const { return *figure().scene(); }
    [[nodiscard]] bool isDrawn() const {
        return figure().scene() && !figure().marks().results.empty();
    }
    void clickAt(const QRectF& area) const {
        QTest::mouseClick(&figure(), Qt::LeftButton, {}, area.center().toPoint());
    }
};

} // namespace

class NetworkPageTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aUnitIsLitAndSwitchedOffAndUpAndBack() {
        const IndexedFolder folder(3, 8);
        const NetworkWindow open(folder.path());
        VERIFY_SOON(open.isDrawn());
        QCOMPARE(open.scene().columns.size(), 3U);
        const Vector expected = open.scene().state.layers[0].reconstruction.expected;
        const std::vector<PhotoId> results = open.figure().marks().results;
        const ui::UnitPlace first{1, 0};

        QTest::keyClick(&open.figure(), Qt::Key_Down);
        QVERIFY(open.figure().marks().pointed == first);
        VERIFY_SOON(!open.figure().marks().lit.isNull());
        QTest::keyClick(&open.figure(), Qt::Key_Space);
        VERIFY_SOON(open.scene().unitAt(first).switchedUp == false &&
                    open.figure().marks().results != results);
        QVERIFY(open.scene().state.layers[0].reconstruction.expected != expected);
        open.clickAt(open.figure().parts().unit(first));
        VERIFY_SOON(open.scene().unitAt(first).switchedUp == true);
        open.clickAt(open.figure().parts().unit(first));
        VERIFY_SOON(open.scene().example.changes.empty() &&
                    open.figure().marks().results == results);
    }

    void itShowsADroppedPictureOrAClickedResultAndIsSaved() {
        const IndexedFolder folder(3, 4);
        const TemporaryFolder elsewhere;
        writeJpeg(elsewhere / "other.jpg", texturedImage(2, 50));
        const NetworkWindow open(folder.path());
        VERIFY_SOON(open.isDrawn());
        open.dropFiles({elsewhere / "other.jpg"});
        VERIFY_SOON(!std::holds_alternative<PhotoId>(open.scene().example.picture) &&
                    folder.kindOf(open.figure().marks().results.front()) == 2);
        QVERIFY(open.figure().isVisible());
        const PhotoId result = open.figure().marks().results.front();
        open.clickAt(open.figure().parts().result(0));
        VERIFY_SOON(open.scene().example.picture == Picture(result));

        const QImage reconstructions = open.figure().asImage();
        open.get<ui::Segments>("networkBand").setCurrent(1);
        QVERIFY(open.figure().asImage() != reconstructions);
        open.click("saveNetwork");
        auto* dialog = open.window().findChild<QFileDialog*>();
        dialog->selectFile(ui::toText(elsewhere / "network.png"));
        static_cast<QDialog*>(dialog)->accept();
        VERIFY_SOON(open.says("The file was saved"));
        QCOMPARE(QImage(ui::toText(elsewhere / "network.png")).size(), reconstructions.size());
    }

    void itFollowsARunOfAnyModel() {
        const IndexedFolder folder(3, 4);
        const NetworkWindow open(folder.path());
        VERIFY_SOON(open.isDrawn());
        ui::Tuner& tuner = open.window().findChild<ui::TunePage*>()->tuner();
        tuner.wake();
        VERIFY_SOON(tuner.runs().size() == 1 && tuner.state() == ui::Tuner::State::Idle);
        tuner.setSettings(smallSettings({"steps=100000"}));
        VERIFY_SOON(open.scene().columns.size() == 2);
        const Vector early = open.scene().state.layers[0].activations;
        VERIFY_SOON(open.scene().state.layers[0].activations != early);

        tuner.setSettings(smallSettings({"model=lda", "words=32"}));
        VERIFY_SOON(open.scene().model->snapshot->settings->model.kind == ModelKind::Lda);
        QVERIFY(open.get<QWidget>("trialNote").isVisible());
        open.get<ui::Segments>("networkSource").setCurrent(0);
        VERIFY_SOON(open.scene().model->snapshot == open.workspace().session.snapshot());
        QVERIFY(!open.get<QWidget>("trialNote").isVisible());
    }

    void aLibraryWithoutTheTreeIsOfferedIt() {
        REQUIRE_WEIGHTS_OF(dinov2Network());
        const IndexedFolder folder(3, 7, smallSettings({"descriptor=dinov2"}));
        const OpenWindow open(folder.path());
        VERIFY_SOON(open.ready() && open.get<QWidget>("treeOffer").isVisible());
        open.click("acceptTree");
        VERIFY_SOON(open.workspace().session.snapshot()->vectors.hasPictureWords());
        QVERIFY(!open.get<QWidget>("treeOffer").isVisible());
    }
};

SEMBLANCE_TEST(NetworkPageTest)

} // namespace semblance::test

#include "network_page_test.moc"
