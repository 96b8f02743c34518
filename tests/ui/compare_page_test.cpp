#include "core/base/json.h"
#include "tests/support/indexed_folder.h"
#include "tests/ui/open_window.h"
#include "ui/pages/compare/compare_page.h"
#include "ui/pages/compare/plan_form.h"
#include "ui/widgets/notice.h"
#include "ui/widgets/plot.h"
#include "ui/widgets/segments.h"

#include <QAbstractButton>
#include <QPushButton>
#include <QTableWidget>

namespace semblance::test {

struct CompareWindow : OpenWindow {
    explicit CompareWindow(const std::filesystem::path& folder) : OpenWindow(folder) {
        window().collectionView()->showPage(ui::CollectionView::Page::Compare);
        for (const char* model : {"orsm", "rap", "pam", "lda"}) {
            get<QCheckBox>(QString("compare_") + model).setChecked(false);
        }
    }

    [[nodiscard]] ui::ComparePage& page() const { return get<ui::ComparePage>("comparePage"); }
    [[nodiscard]] bool rests() const {
        return get<QPushButton>("startComparison").text() == "Compare";
    }
};

class ComparePageTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void showsTheCurvesOfEachHashingMethod() {
        const IndexedFolder folder(3, 8);
        const CompareWindow app(folder.path());
        VERIFY_SOON(app.ready());
        app.get<ui::Segments>("studyTabs").choice(1)->click();
        Q_EMIT app.get<QWidget>("hashingPage").findChild<ui::NoticeOr*>()->actionChosen();
        QTRY_VERIFY_WITH_TIMEOUT(app.get<QWidget>("hashingTable").isVisible(), 600'000);
        QCOMPARE(app.get<QTableWidget>("hashingTable").rowCount(), 12);
        const std::vector<ui::Plot::Series>& curves = app.get<ui::Plot>("codes64").series();
        QCOMPARE(curves.size(), 6U);
        QCOMPARE(curves.front().name, "HetDH");
        VERIFY_THAT(curves.front().points.at(5).y(), >, 0.9);
    }

    void resultsOutlastARestartAndSayWhatTheyAreOf() {
        const IndexedFolder folder(3, 4);
        QString figure;
        {
            const CompareWindow app(folder.path());
            VERIFY_SOON(app.ready());
            app.click("startComparison");
            VERIFY_SOON(app.rests());
            QVERIFY(app.says("the model in use") &&
                    app.says("Sub-folders are taken as the right answers"));
            figure = app.get<QTableWidget>("comparison").item(1, 0)->text();
        }
        folder.index(smallSettings({"steps=150"}));
        const CompareWindow app(folder.path());
        VERIFY_SOON(app.says("an earlier model"));
        QCOMPARE(app.get<QTableWidget>("comparison").item(1, 0)->text(), figure);
    }

    void showsAndSavesTheTableAndTheCurves() {
        const IndexedFolder folder(3, 4);
        const CompareWindow app(folder.path());
        VERIFY_SOON(app.ready());
        const auto model = app.workspace().session.snapshot()->model.id;
        app.get<QSpinBox>("seeds").setValue(2);
        app.get<QComboBox>("folds").setCurrentIndex(1);
        app.click("startComparison");
        QVERIFY(!app.rests());
        VERIFY_SOON(app.rests());

        const auto& table = app.get<QTableWidget>("comparison");
        QVERIFY(table.isVisible());
        QCOMPARE(table.rowCount(), 2);
        QVERIFY(app.says("has the best mAP"));
        QCOMPARE(table.verticalHeaderItem(1)->text(), "Replicated Softmax");
        VERIFY_THAT(table.item(1, 0)->text().section(" ± ", 0, 0).toDouble(), >, 0.9);
        QCOMPARE(app.get<ui::Plot>("precisionCurves").series().at(1).points.size(), 11);
        QCOMPARE(app.get<ui::Plot>("perplexityCurves").series().size(), 2U);
        QCOMPARE(app.workspace().session.collection()->snapshot()->model.id, model);

        const TemporaryFolder out;
        app.page().savePlots(out / "plots.png");
        VERIFY_SOON(exists(out / "plots.png"));
        const QImage plots(ui::toText(out / "plots.png"));
        QVERIFY(plots.width() > 600 && !plots.allGray());
        app.page().saveTable(out / "table.csv");
        VERIFY_SOON(exists(out / "table.csv"));
        VERIFY_CONTAINS(asText(readFile(out / "table.csv", 100'000)), "\"rsm\",topics,2,12,");
        app.page().saveTable(out / "TABLE.JSON");
        VERIFY_SOON(exists(out / "TABLE.JSON"));
        QVERIFY(Json::accept(readFile(out / "TABLE.JSON", 1'000'000)));
        app.page().saveTable(folder / "table.csv");
        VERIFY_SOON(app.says("photo folder"));
        QVERIFY(!exists(folder / "table.csv"));
    }

    void stopsAndReadsGroundTruthFromAFile() {
        const IndexedFolder folder(2, 3);
        const CompareWindow app(folder.path());
        VERIFY_SOON(app.ready());
        app.click("startComparison");
        app.click("startComparison");
        QVERIFY(app.rests() && app.says("You stopped"));

        const TemporaryFolder files;
        const std::u16string labels = u"\ufeffkind0/0.jpg\tx\r\nkind1/0.jpg\tx\r\ngone.jpg\tx\r\n";
        writeBytes(files / "labels.txt",
                   {reinterpret_cast<const std::uint8_t*>(labels.data()), 2 * labels.size()});
        app.page().form().chooseTruthFile(files / "labels.txt");
        app.click("startComparison");
        VERIFY_SOON(app.says("labels.txt: line 3"));
        app.get<QCheckBox>("skipMissing").setChecked(true);
        app.click("startComparison");
        VERIFY_SOON(app.rests() && app.says("over 2 queries"));
    }

    void theTunePageShowsOnlyTheChosenModelsSettings() {
        const IndexedFolder folder(2, 3);
        const OpenWindow app(folder.path());
        app.window().collectionView()->showPage(ui::CollectionView::Page::Tune);
        VERIFY_SOON(app.ready());
        QVERIFY(app.get<QWidget>("sparsity").isVisible());
        QVERIFY(!app.get<QWidget>("lda_alpha").isVisible());
        app.get<QWidget>("model").findChild<QComboBox*>()->setCurrentText(
            "Latent Dirichlet allocation");
        QVERIFY(!app.get<QWidget>("sparsity").isVisible());
        QVERIFY(app.get<QWidget>("lda_alpha").isVisible());
    }
};

SEMBLANCE_TEST(ComparePageTest)

} // namespace semblance::test

#include "compare_page_test.moc"
