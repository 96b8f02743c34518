#include "tests/support/indexed_folder.h"
#include "tests/ui/open_window.h"
#include "tests/ui/pseudo_language.h"
#include "tests/ui/wording_faults.h"
#include "ui/pages/map/map_page.h"
#include "ui/pages/map/map_view.h"
#include "ui/pages/network/network_figure.h"
#include "ui/pages/network/network_page.h"
#include "ui/pages/tune/tune_page.h"
#include "ui/widgets/details/details_dialog.h"
#include "ui/widgets/notice.h"
#include "ui/widgets/segments.h"

#include <QComboBox>
#include <QTableWidget>

namespace semblance::test {

class ModelWordingTest : public QObject {
    Q_OBJECT

    using Page = ui::CollectionView::Page;

    static void show(const OpenWindow& open, Page page) {
        open.window().resize(1024, 640);
        open.window().collectionView()->showPage(page);
    }

    /// The page is no wider than the room beside the sidebar, and nothing in it is cut off.
    static void verifyPage(QWidget& page, const QStringList& data = {}) {
        VERIFY_WORDING(page, data);
        VERIFY_THAT(page.minimumSizeHint().width(), <=, 800);
        VERIFY_THAT(page.minimumSizeHint().height(), <=, 600);
    }

    /// Topics are named by a person, and their names alone may be shortened.
    static QStringList nameTopics(const OpenWindow& open) {
        ui::TopicsModel& topics = open.workspace().topics;
        const auto cards = topics.cards();
        for (int layer = 0; layer < topics.insights()->snapshot->vectors.layerCount(); ++layer) {
            for (const std::vector<int>& card : cards->shown(layer)) {
                topics.rename({layer, card.front()},
                              QString("Zoo %1.%2").arg(layer).arg(card.front()));
            }
        }
        return {"Zoo"};
    }

private Q_SLOTS:
    void tune() {
        const PseudoLanguage language;
        const IndexedFolder folder(3, 4);
        const OpenWindow open(folder.path());
        show(open, Page::Tune);
        auto& page = *open.window().findChild<ui::TunePage*>();
        ui::Tuner& tuner = page.tuner();
        const auto restsWith = [&](std::size_t runs) {
            return tuner.state() == ui::Tuner::State::Idle && tuner.runs().size() == runs;
        };
        QStringList data;
        for (const Setting& setting : settingsTable()) {
            data << QString::fromUtf8(setting.name);
        }
        verifyPage(page, data);
        VERIFY_SOON(restsWith(1));
        open.get<QPushButton>("moreSettings").click();
        auto* field = open.get<QWidget>("sparsity").findChild<QLineEdit*>();
        QTest::keyClicks(field, "x\r");
        verifyPage(page, data);

        tuner.setSettings(smallSettings({"sparsity=0.3", "upper_nonnegativity=2"}));
        VERIFY_SOON(restsWith(2));
        verifyPage(page, data);
        tuner.setSettings(smallSettings({"input=raw", "optimiser=sgd", "learning_rate=10"}));
        VERIFY_SOON(restsWith(3));
        open.get<ui::Segments>("tuneSide").setCurrent(1);
        verifyPage(page, data);
        open.click("goBack");
        open.click("autoTune");
        VERIFY_SOON(!tuner.lastSweep().trials.empty());
        verifyPage(page, data);
        open.click("autoTune");
        open.get<QTableWidget>("runs").selectAll();
        verifyPage(page, data);
    }

    void networkAndSimilarity() {
        const PseudoLanguage language;
        const IndexedFolder folder(3, 4, smallSettings({"layers=24,16,8"}));
        const OpenWindow open(folder.path());
        show(open, Page::Network);
        VERIFY_SOON(open.ready());
        const QStringList data = nameTopics(open);
        auto& network = *open.window().findChild<ui::NetworkPage*>();
        auto& figure = open.get<ui::NetworkFigure>("networkFigure");
        VERIFY_SOON(figure.scene() &&
                    figure.scene()->unitAt({3, 0}).label.startsWith(data.front()));
        verifyPage(network, data);
        QTest::keyClick(&figure, Qt::Key_Down);
        QTest::keyClick(&figure, Qt::Key_Space);
        VERIFY_SOON(!figure.scene()->example.changes.empty());
        open.get<ui::Segments>("networkBand").setCurrent(1);
        open.get<QWidget>("networkSource").show();
        open.get<QWidget>("trialNote").show();
        verifyPage(network, data);

        show(open, Page::Similarity);
        auto& similarity = *open.window().findChild<ui::MapPage*>();
        auto& map = open.get<ui::MapView>("map");
        VERIFY_SOON(map.isVisible());
        verifyPage(similarity, data);
        QTest::keyClick(&map, Qt::Key_A, Qt::ControlModifier);
        verifyPage(similarity, data);
    }

    void compare() {
        const PseudoLanguage language;
        const IndexedFolder folder(3, 4);
        const OpenWindow open(folder.path());
        show(open, Page::Compare);
        VERIFY_SOON(open.ready());
        auto& page = open.get<QWidget>("comparePage");
        verifyPage(page);
        for (const char* model : {"orsm", "rsm", "rap", "pam"}) {
            open.get<QCheckBox>(QString("compare_") + model).setChecked(false);
        }
        open.get<QComboBox>("folds").setCurrentIndex(1);
        open.click("startComparison");
        verifyPage(page);
        VERIFY_SOON(open.get<QTableWidget>("comparison").rowCount() == 2);
        verifyPage(page);

        open.get<ui::Segments>("studyTabs").setCurrent(1);
        auto& hashing = open.get<QWidget>("hashingPage");
        verifyPage(hashing);
        Q_EMIT hashing.findChild<ui::NoticeOr*>()->actionChosen();
        const QString path = ui::toText(folder.path());
        VERIFY_SOON(open.says(path));
        verifyPage(hashing, {path});
    }

    void binaryCodes() {
        const PseudoLanguage language;
        const IndexedFolder folder(3, 8);
        const OpenWindow open(folder.path());
        show(open, Page::Compare);
        VERIFY_SOON(open.ready());
        open.get<ui::Segments>("studyTabs").setCurrent(1);
        auto& page = open.get<QWidget>("hashingPage");
        Q_EMIT page.findChild<ui::NoticeOr*>()->actionChosen();
        const auto& table = open.get<QTableWidget>("hashingTable");
        QTRY_VERIFY_WITH_TIMEOUT(table.isVisible(), 600'000);
        QStringList methods;
        for (int row = 0; row < table.rowCount(); ++row) {
            methods << table.item(row, 0)->text();
        }
        verifyPage(page, methods);
    }

    void pagesWithoutPhotos() {
        const PseudoLanguage language;
        const TemporaryFolder empty;
        const OpenWindow open(empty.path());
        VERIFY_SOON(open.workspace().session.state() == ui::Session::State::Ready);
        const auto verifyEmpty = [&](Page page, QWidget* widget) {
            show(open, page);
            VERIFY_SOON(open.says(QObject::tr("No photos here")));
            verifyPage(*widget);
        };
        verifyEmpty(Page::Network, open.window().findChild<ui::NetworkPage*>());
        verifyEmpty(Page::Tune, open.window().findChild<ui::TunePage*>());
        verifyEmpty(Page::Compare, &open.get<QWidget>("comparePage"));
        verifyEmpty(Page::Similarity, open.window().findChild<ui::MapPage*>());
    }

    void details() {
        const PseudoLanguage language;
        const IndexedFolder folder(2, 2);
        const OpenWindow open(folder.path());
        VERIFY_SOON(open.ready());
        std::vector<PhotoId> photos;
        for (const Photo& photo : open.workspace().session.catalogue()->photos) {
            photos.push_back(photo.key.id);
        }
        auto* dialog = new ui::DetailsDialog(open.workspace(), photos, &open.window());
        VERIFY_SOON(dialog->isVisible());
        VERIFY_WORDING(*dialog);
        QTest::keyClicks(&open.get<QLineEdit>("date"), "1984");
        VERIFY_SOON(open.says("1984"));
        VERIFY_WORDING(*dialog);
        QTest::keyClicks(&open.get<QLineEdit>("date"), "-99");
        open.click("saveDetails");
        QVERIFY(open.get<QWidget>("detailsProblem").isVisible());
        VERIFY_WORDING(*dialog);
        dialog->close();
    }
};

SEMBLANCE_TEST(ModelWordingTest)

} // namespace semblance::test

#include "model_wording_test.moc"
