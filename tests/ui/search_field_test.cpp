#include "tests/support/fresh_data_home.h"
#include "tests/support/indexed.h"
#include "tests/support/indexed_folder.h"
#include "tests/support/mock_hub.h"
#include "tests/support/real_weights.h"
#include "tests/support/sample_folder.h"
#include "tests/support/test.h"
#include "tests/ui/open_window.h"

#include <QLineEdit>
#include <QTreeWidget>

namespace semblance::test {

class SearchFieldTest : public QObject {
    Q_OBJECT

    static QStringList headingsOf(const OpenWindow& open) {
        QStringList headings;
        for (const auto& [position, heading] : open.grid().photos()->headings) {
            headings << heading;
        }
        return headings;
    }

private Q_SLOTS:
    void withNoNetworkItFindsNamesAndSaysSo() {
        const FreshDataHome home;
        const MockHub hub({{.status = "404 Not Found"}});
        const IndexedFolder folder(3, 4);
        const OpenWindow open(folder.path());
        VERIFY_SOON(open.ready() && open.says("one download of 901.7 MB"));
        open.click("declineRecognition");
        QVERIFY(!open.get<QWidget>("recognitionOffer").isVisible());

        auto& field = open.get<QLineEdit>("searchField");
        QTest::keyClick(&open.window(), Qt::Key_F, Qt::ControlModifier);
        QTest::keyClicks(QApplication::focusWidget(), "kind2");
        VERIFY_SOON(open.answered());
        QVERIFY(open.listed().size() == 4 && leadsWith(open.listed(), 2, 4));
        QCOMPARE(headingsOf(open), QStringList{"In the folder’s name · 4"});
        QVERIFY(open.says("Only names, keywords and captions are searched"));

        // All that was typed is one step.
        open.workspace().search.goBack();
        QVERIFY(field.text().isEmpty() && !open.workspace().search.canGoBack());
        open.workspace().search.goForward();
        QCOMPARE(field.text(), "kind2");
        QTest::keyClick(&field, Qt::Key_Escape);
        VERIFY_SOON(field.text().isEmpty() && open.listed().size() == 12);
        QVERIFY(hub.requests().empty());
    }

    void aSentenceGivesChipsAndSuggestions() {
        const IndexedFolder folder(3, 4);
        const OpenWindow open(folder.path());
        VERIFY_SOON(open.ready());
        open.workspace().picks.correct("the place", {1, 2, 3}, {.place = "Venice"});
        open.workspace().picks.correct("the keywords", {3, 4}, {.keywords = {"<b>Zoë"}});
        VERIFY_SOON(open.workspace().session.catalogue()->find(4)->corrected != nullptr);
        auto& field = open.get<QLineEdit>("searchField");
        QTest::keyClick(&open.window(), Qt::Key_F, Qt::ControlModifier);
        QTest::keyClicks(&field, "in venezia");
        VERIFY_SOON(open.answered() && open.listed().size() == 3);
        QCOMPARE(open.get<QAbstractButton>("typedFilter").text(), "Venice, Italy");
        open.click("asWords");
        VERIFY_SOON(field.text() == "in \"venezia\"" && open.answered() && open.listed().empty());
        open.workspace().search.goBack();
        VERIFY_SOON(open.answered() && open.listed().size() == 3);
        VERIFY_SOON(open.get<QWidget>("typedFilter").isVisible());
        open.click("typedFilter");
        VERIFY_SOON(field.text().isEmpty() && open.listed().size() == 12);

        QTest::keyClicks(&field, "Venice b z");
        const auto& list = open.get<QTreeWidget>("suggestions");
        VERIFY_SOON(list.isVisible() && list.topLevelItem(0)->text(0) == "<b>Zoë");
        QCOMPARE(list.topLevelItem(0)->text(2), "1");
        VERIFY_SOON(open.answered() && open.get<QWidget>("typedFilter").isVisible());
        const auto& chip = open.get<QWidget>("typedFilter");
        VERIFY_SOON(chip.mapTo(&open.window(), chip.rect().bottomLeft()).y() < list.y());
        QTest::keyClick(&field, Qt::Key_Down);
        QTest::keyClick(&field, Qt::Key_Return);
        VERIFY_SOON(open.answered() && open.listed().size() == 1 &&
                    open.grid().photos()->ids()[0] == 3);
        QVERIFY(field.text() == "Venice " && !list.isVisible());
    }

    void theOfferLeadsToSearchByTextThoughTheWindowIsClosedBetween() {
        const FreshDataHome home;
        const SampleFolder folder;
        {
            Collection collection(folder.path());
            indexSmall(collection);
        }
        {
            const MockHub hub({{.status = "404 Not Found"}});
            const OpenWindow open(folder.path());
            VERIFY_SOON(open.says("one download of"));
            open.click("acceptRecognition");
            VERIFY_SOON(open.says("has no such file"));
        }
        REQUIRE_BOTH_NETWORKS();
        const OpenWindow open(folder.path());
        VERIFY_SOON(open.workspace().session.catalogue()->photos.size() == 5);
        QVERIFY(!open.get<QWidget>("recognitionOffer").isVisible());
        QTest::keyClicks(&open.get<QLineEdit>("searchField"), "boats at sunset");
        QTRY_VERIFY_WITH_TIMEOUT(open.ready() && open.answered() && open.listed().size() == 5,
                                 200'000);
        QCOMPARE(open.listed().front(), SampleFolder::boats);
        QCOMPARE(headingsOf(open), (QStringList{"Likely to show it · 1", "Less likely"}));
        QVERIFY(!open.says("so far"));

        open.clickTile(1);
        QTest::keyClick(&open.grid(), Qt::Key_Up);
        QCOMPARE(open.grid().currentIndex().row(), 0);
        QTest::keyClick(&open.grid(), Qt::Key_Minus);
        VERIFY_SOON(open.workspace().search.query().unlike.size() == 1 && open.answered());
        QCOMPARE(open.get<QLineEdit>("searchField").text(), "boats at sunset");
    }
};

SEMBLANCE_TEST(SearchFieldTest)

} // namespace semblance::test

#include "search_field_test.moc"
