#include "core/base/random.h"
#include "tests/support/indexed_folder.h"
#include "tests/ui/open_window.h"
#include "ui/pages/tune/pinned_strip.h"
#include "ui/pages/tune/run_display.h"
#include "ui/pages/tune/setting_row.h"
#include "ui/pages/tune/tune_page.h"
#include "ui/widgets/card_grid.h"
#include "ui/widgets/plot.h"
#include "ui/widgets/segments.h"
#include "ui/widgets/theme.h"

#include <QCheckBox>
#include <QTableWidget>

namespace semblance::test {

struct TuneWindow : OpenWindow {
    explicit TuneWindow(const std::filesystem::path& folder) : OpenWindow(folder) {
        window().collectionView()->showPage(ui::CollectionView::Page::Tune);
    }

    [[nodiscard]] ui::Tuner& tuner() const { return window().findChild<ui::TunePage*>()->tuner(); }
    [[nodiscard]] bool restsWith(std::size_t runs) const {
        return tuner().state() == ui::Tuner::State::Idle && tuner().runs().size() == runs;
    }
    [[nodiscard]] int stepShown() const {
        const auto& live = tuner().live();
        return live && !live->run.curve.empty() ? live->run.curve.back().step : 0;
    }

    template <typename Control>
    [[nodiscard]] Control* control(const QString& setting, const QString& name = {}) const {
        return get<ui::SettingRow>(setting).findChild<Control*>(name);
    }

    void type(const QString& setting, const QString& text) const {
        auto* field = control<QLineEdit>(setting);
        field->selectAll();
        QTest::keyClicks(field, text);
        QTest::keyClick(field, Qt::Key_Return);
    }
};

class TunePageTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void thePlotsFollowTheLook() {
        const IndexedFolder folder(3, 8);
        const TuneWindow open(folder.path());
        const auto& plot = open.get<ui::Plot>("Reconstruction error");
        VERIFY_SOON(!plot.series().empty());
        for (const auto look : {ui::Appearance::Dark, ui::Appearance::Light}) {
            ui::applyAppearance(look);
            QCOMPARE(plot.series().front().colour, ui::colours().accent);
        }
    }

    void aMovedControlMakesARunThatCanBeComparedAppliedAndUndone() {
        const IndexedFolder folder(3, 8);
        const ModelId original = folder.collection->snapshot()->model.id;
        {
            const TuneWindow open(folder.path());
            VERIFY_SOON(open.restsWith(1));
            QTest::keyClick(open.control<QSlider>("sparsity"), Qt::Key_Left);
            VERIFY_SOON(open.restsWith(2));
            QCOMPARE(open.tuner().runs()[1].settings.topics.first.sparsity, 0.4F);
            QCOMPARE(open.get<ui::Plot>("Held-out perplexity").series().size(), 2U);
            VERIFY_SOON(!open.get<ui::CardGrid>("formingCards").cards().empty());
            VERIFY_SOON(open.window().findChild<ui::PinnedStrip*>()->results().size() == 5);
            VERIFY_SOON(open.says("the model in use scores 0.") &&
                        open.window().findChildren<ui::PinnedStrip*>().back()->results().size() ==
                            5);
            QCOMPARE(open.get<ui::Plot>("Dead topics").accessibleDescription().count("·"), 1);
            QCOMPARE(open.workspace().session.snapshot()->model.id, original);

            open.click("apply");
            VERIFY_SOON(open.workspace().session.snapshot()->model.id ==
                        open.tuner().runs()[1].model);
            VERIFY_SOON(open.get<QWidget>("undo").isEnabled());
            QVERIFY(open.says("This is the model in use."));
            open.click("undo");
            VERIFY_SOON(open.workspace().session.snapshot()->model.id == original);
        }
        const TuneWindow open(folder.path());
        VERIFY_SOON(open.restsWith(2));
        open.get<ui::Segments>("tuneSide").setCurrent(1);
        auto& runs = open.get<QTableWidget>("runs");
        runs.selectAll();
        QVERIFY(open.says("Run 2 is"));
        for (const ui::PinnedStrip* strip : open.window().findChildren<ui::PinnedStrip*>()) {
            VERIFY_SOON(strip->isVisible() && strip->results().size() == 5);
        }
        open.get<QCheckBox>("categories").click();
        VERIFY_SOON(open.says("The score is mAP"));
        VERIFY_NEAR(runs.item(0, 1)->text().toDouble(),
                    open.tuner().runs()[1].categoryScore.value_or(-1), 1e-3);
    }

    void goingBackEndsAChangeAndRestoresTheForm() {
        const IndexedFolder folder(3, 4);
        const TuneWindow open(folder.path());
        VERIFY_SOON(open.restsWith(1) && open.says("This is the model in use."));
        const QString steps = open.control<QLineEdit>("steps")->text();
        open.type("steps", "100000");
        VERIFY_SOON(open.says("“Training length” is 100000 instead of " + steps));
        QVERIFY(!open.get<QWidget>("apply").isEnabled());
        open.click("goBack");
        QVERIFY(open.restsWith(1) && open.says("This is the model in use."));
        QCOMPARE(open.control<QLineEdit>("steps")->text(), steps);
    }

    void aWrongValueIsRefusedWithItsRange() {
        const IndexedFolder folder(2, 4);
        const TuneWindow open(folder.path());
        VERIFY_SOON(open.restsWith(1));
        open.type("sparsity", "-3");
        QVERIFY(open.says("from 0 to 20"));
        open.type("layers", "4096,4096,4096,4096");
        QVERIFY(open.says("GB of memory"));
        QCOMPARE(open.control<QLineEdit>("layers")->text(), "32,24");
        QVERIFY(open.restsWith(1));

        open.control<QToolButton>("words", "reset")->click();
        QCOMPARE(open.tuner().settings().vocabulary.textureWords,
                 Settings().vocabulary.textureWords);
        QCOMPARE(open.window().findChildren<ui::SettingRow*>().size(), std::ssize(settingsTable()));
    }

    void aRunCanBeSteppedPausedAndStoppedWhileSearchGoesOn() {
        const IndexedFolder folder(3, 4);
        const TuneWindow open(folder.path());
        VERIFY_SOON(open.restsWith(1));
        open.type("steps", "100000");
        VERIFY_SOON(open.stepShown() > 0);
        open.click("pause");
        open.dropFiles({folder / photoName(1, 0)});
        VERIFY_SOON(open.answered());
        QVERIFY(leadsWith(open.listed(), 1, 4));
        open.window().collectionView()->showPage(ui::CollectionView::Page::Tune);

        const auto stepOnce = [&] {
            const int before = open.stepShown();
            open.click("step");
            return QTest::qWaitFor([&] { return open.stepShown() > before; }, 60'000)
                       ? open.stepShown()
                       : -1;
        };
        const int first = stepOnce();
        QCOMPARE(stepOnce(), first + 1);
        open.click("play");
        VERIFY_SOON(open.stepShown() > first + 2);
        open.click("stop");
        QVERIFY(open.restsWith(1));
    }

    void aStormOfChangesEndsInARunOfTheLastSettings() {
        const IndexedFolder folder(3, 6);
        const TuneWindow open(folder.path());
        VERIFY_SOON(open.restsWith(1));
        const QStringList settings{"sparsity", "nonnegativity",  "words",
                                   "layers",   "upper_sparsity", "colour_weight"};
        const QStringList buttons{"pause", "step", "stop", "play"};
        Random random(4);
        for (int change = 0; change < 150; ++change) {
            QTest::keyClick(open.control<QSlider>(settings[random.below(settings.size())]),
                            random.below(2) == 0 ? Qt::Key_Left : Qt::Key_Right);
            if (random.below(4) == 0) {
                open.click(buttons[random.below(buttons.size())]);
            }
            QTest::qWait(random.below(12));
        }
        open.type("seed", "77777");
        VERIFY_SOON(open.tuner().runs().back().settings.seed == 77777);
        QVERIFY(!firstOutdatedStage(open.tuner().runs().back().settings, open.tuner().settings()));
        QVERIFY(!open.get<QWidget>("toast").isVisible());
    }

    void aDivergedRunSaysSoAndCannotBeApplied() {
        const IndexedFolder folder(3, 4);
        const TuneWindow open(folder.path());
        VERIFY_SOON(open.restsWith(1));
        open.control<QComboBox>("input")->setCurrentText("Raw counts");
        VERIFY_SOON(open.restsWith(2));
        open.control<QComboBox>("optimiser")->setCurrentText("Plain descent");
        VERIFY_SOON(open.restsWith(3));
        open.type("learning_rate", "10");
        VERIFY_SOON(open.says("Lower the learning rate") && open.restsWith(4));
        QVERIFY(!open.get<QWidget>("apply").isEnabled());
    }

    void autoTunePlotsItsTrialsAndOffersTheBest() {
        const IndexedFolder folder(3, 4);
        const TuneWindow open(folder.path());
        VERIFY_SOON(open.restsWith(1));
        open.click("autoTune");
        VERIFY_SOON(open.tuner().lastSweep().trials.size() >= 4);
        open.click("autoTune");
        for (const ui::Plot::Series& series : open.get<ui::Plot>("sweep").series()) {
            QVERIFY(series.points.size() >= 2);
        }
        const Run best = open.tuner().lastSweep().best(RunMetric::Kin)->run;
        open.click("applyBest");
        VERIFY_SOON(open.workspace().session.snapshot()->model.id == best.model);
    }
};

SEMBLANCE_TEST(TunePageTest)

} // namespace semblance::test

#include "tune_page_test.moc"
